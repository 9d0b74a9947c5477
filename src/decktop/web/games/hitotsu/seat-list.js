/** The set-up's seats: how many, their names, and which are computers, of which level. */

import { h, popup } from "../../common/dom.js";
import { tr } from "./i18n.js";
import { lastLevel, levelOptions } from "./levels.js";
import { HITOTSU_MOST_PLAYERS as MOST, NAME_LENGTH } from "./table/cards.js";
import { STRINGS } from "./table/strings.js";

const FEWEST = 2;

/** What seats are called when nobody names them. @param {boolean[]} computers */
function usualNames(computers) {
  const isAlone = computers.filter((is) => !is).length === 1;
  return computers.map((isComputer, seat) => {
    const n = computers.slice(0, seat + 1).filter((is) => is === isComputer).length;
    if (isComputer) return STRINGS.computer(n);
    return isAlone ? STRINGS.you : `Player ${n}`;
  });
}

export class SeatList {
  #count = h("select");
  #rows;

  /** @param {import("./table/types.js").View} setup */
  constructor({ players, computers, levels }) {
    for (let n = FEWEST; n <= MOST; n++) this.#count.append(h("option", {}, String(n)));
    this.#count.value = String(players.length);
    const usual = usualNames(computers);
    this.#rows = Array.from({ length: MOST }, (_, seat) => {
      const n = seat + 1;
      const name = h("input", {
        class: "field",
        "aria-label": tr("Seat {n} name", { n }),
        maxlength: NAME_LENGTH,
        autocomplete: "off",
      });
      const kind = h(
        "select",
        { "aria-label": tr("Seat {n} player", { n }) },
        h("option", {}, tr("Person")),
        h("option", {}, tr("Computer")),
      );
      const level = h("select", { "aria-label": tr("Seat {n} level", { n }) }, ...levelOptions());
      name.value = players[seat] === usual[seat] ? "" : (players[seat] ?? "");
      kind.selectedIndex = Number(computers[seat] ?? true);
      level.value = levels[seat] ?? lastLevel(levels);
      return { name, kind, level, element: h("li", {}, name, popup(kind), popup(level)) };
    });
    this.element = h(
      "div",
      { onchange: () => this.#refresh() },
      h("label", { class: "choice" }, tr("Seats"), popup(this.#count)),
      h("ol", { class: "seat-list" }, ...this.#rows.map(({ element }) => element)),
    );
    this.#refresh();
  }

  get value() {
    const rows = this.#rows.slice(0, Number(this.#count.value));
    const computers = rows.map(({ kind }) => kind.selectedIndex === 1);
    const usual = usualNames(computers);
    return {
      players: rows.map(({ name }, seat) => name.value.trim() || usual[seat]),
      computers,
      levels: rows.map(({ level }) => level.value),
    };
  }

  #refresh() {
    const usual = usualNames(this.value.computers);
    for (const [seat, { name, kind, level, element }] of this.#rows.entries()) {
      element.hidden = seat >= usual.length;
      level.disabled = kind.selectedIndex === 0;
      name.placeholder = STRINGS.name(usual[seat] ?? "");
    }
  }
}
