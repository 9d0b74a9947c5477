/** The set-up's seats: how many, their names, and which are computers, of which level. */

import { h, popup } from "../../common/dom.js";
import { lastLevel, levelOptions } from "./levels.js";
import { HITOTSU_MOST_PLAYERS as MOST, NAME_LENGTH } from "./table/cards.js";
import { HITOTSU_STRINGS } from "./table/strings.js";

const FEWEST = 2;

/** What seats are called when nobody names them. @param {boolean[]} computers */
function usualNames(computers) {
  const isAlone = computers.filter((is) => !is).length === 1;
  return computers.map((isComputer, seat) => {
    const n = computers.slice(0, seat + 1).filter((is) => is === isComputer).length;
    if (isComputer) return HITOTSU_STRINGS.computer(n);
    return isAlone ? HITOTSU_STRINGS.you : `Player ${n}`;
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
      const label = `Seat ${seat + 1}`;
      const name = h("input", {
        class: "field",
        "aria-label": `${label} name`,
        maxlength: NAME_LENGTH,
        autocomplete: "off",
      });
      const kind = h(
        "select",
        { "aria-label": `${label} player` },
        h("option", {}, "Person"),
        h("option", {}, "Computer"),
      );
      const level = h("select", { "aria-label": `${label} level` }, ...levelOptions());
      name.value = players[seat] === usual[seat] ? "" : (players[seat] ?? "");
      kind.selectedIndex = Number(computers[seat] ?? true);
      level.value = levels[seat] ?? lastLevel(levels);
      return { name, kind, level, element: h("li", {}, name, popup(kind), popup(level)) };
    });
    this.element = h(
      "div",
      { onchange: () => this.#refresh() },
      h("label", { class: "choice" }, "Seats", popup(this.#count)),
      h("ol", { class: "seat-list" }, ...this.#rows.map(({ element }) => element)),
    );
    this.#refresh();
  }

  get value() {
    const rows = this.#rows.slice(0, Number(this.#count.value));
    return {
      players: rows.map(({ name }) => name.value.trim() || name.placeholder),
      computers: rows.map(({ kind }) => kind.selectedIndex === 1),
      levels: rows.map(({ level }) => level.value),
    };
  }

  #refresh() {
    const usual = usualNames(this.value.computers);
    for (const [seat, { name, kind, level, element }] of this.#rows.entries()) {
      element.hidden = seat >= usual.length;
      level.disabled = kind.selectedIndex === 0;
      name.placeholder = usual[seat] ?? "";
    }
  }
}
