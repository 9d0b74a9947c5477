/** The owner's list of who is at the table, and what can be done about each. */

import { button, fill, h, popup } from "../../common/dom.js";
import { tr } from "./i18n.js";
import { lastLevel, levelOptions } from "./levels.js";
import { HITOTSU_MOST_PLAYERS, NAME_LENGTH } from "./table/cards.js";
import { STRINGS } from "./table/strings.js";

/** @import { Place, View } from "./guest/types.js" */

export class Roster {
  #seat;
  #name = h("input", { class: "field", "aria-label": tr("Your name"), maxlength: NAME_LENGTH });
  #guests = h("ul", { class: "roster", tabindex: -1 });
  #add = button(tr("Add a Computer"), () => this.#addComputer());
  #shown = "";
  element = h(
    "fieldset",
    {},
    h("legend", {}, tr("Seats")),
    h("label", { class: "choice own-name" }, tr("Your name"), this.#name),
    this.#guests,
    this.#add,
  );

  /** @param {import("./guest/shared-seat.js").SharedSeat} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#name.addEventListener("change", () =>
      seat.play({ do: "rename", name: this.#name.value }),
    );
  }

  /** @param {View} view */
  show({ places: [owner, ...others], phase }) {
    const isDealt = phase !== "gathering";
    if (document.activeElement !== this.#name) this.#name.value = STRINGS.name(owner.name);
    this.#add.hidden = isDealt || others.length + 1 >= HITOTSU_MOST_PLAYERS;
    const state = JSON.stringify([
      isDealt,
      others,
      others.map((each) => this.#seat.isAbsent(each)),
    ]);
    if (state === this.#shown) return;
    this.#shown = state;
    const nobody =
      !others.length && h("li", { class: "nobody" }, tr("Guests appear here as they sit down."));
    const focused = this.#guests.querySelector(":focus")?.getAttribute("name");
    fill(this.#guests, nobody, ...others.map((place) => this.#row(place, isDealt)));
    const same = /** @type {HTMLElement | null} */ (
      this.#guests.querySelector(`[name="${focused}"]`)
    );
    if (focused) (same ?? this.#guests).focus({ preventScroll: true });
  }

  #addComputer() {
    const levels = this.#seat.view?.places.map(({ level }) => level) ?? [];
    this.#seat.play({ do: "addComputer", level: lastLevel(levels) });
  }

  /** @param {Place} place */
  #levelChoice({ ticket, name, level }) {
    const list = h(
      "select",
      { name: `level-${ticket}`, "aria-label": tr("{who} level", { who: STRINGS.name(name) }) },
      ...levelOptions(),
    );
    list.value = level ?? "";
    list.addEventListener("change", () =>
      this.#seat.play({ do: "level", ticket, level: list.value }),
    );
    return popup(list);
  }

  /** @param {Place} place @param {boolean} isDealt */
  #row(place, isDealt) {
    const { ticket, holder, standIn, isOffered } = place;
    const act = (/** @type {string} */ label, /** @type {{do: string, on?: boolean}} */ move) => {
      // Rows close up, so the second half of a double click would fall on somebody else.
      const onclick = (/** @type {MouseEvent} */ { detail }) =>
        detail < 2 && this.#seat.play({ ...move, ticket });
      const name = `${move.do}-${ticket}`;
      return h("button", { type: "button", class: "button", name, onclick }, label);
    };
    const isPerson = holder === "person";
    return h(
      "li",
      {},
      h(
        "span",
        {},
        h("bdi", {}, STRINGS.name(place.name)),
        h("small", {}, this.#seat.standing(place)),
      ),
      !isPerson && this.#levelChoice(place),
      isDealt &&
        isPerson &&
        act(standIn ? tr("Give Back") : tr("Stand In"), { do: "standIn", on: !standIn }),
      isDealt &&
        act(holder === "open" || isOffered ? tr("Withdraw") : tr("Offer Seat"), { do: "offer" }),
      (isPerson || !isDealt) && act(tr("Remove"), { do: "remove" }),
    );
  }
}
