/** The counts on cards that cannot be read. A tap on one brings those cards into sight. */

import { fill, h } from "../../common/dom.js";
import { ntr } from "./i18n.js";

/** @import { Geometry, Tally } from "./layout/geometry.js" */
/** @import { Sight } from "./layout/folding.js" */
/** @import { View } from "./types.js" */

export class Folds {
  element = h("div", { "aria-hidden": "true" });
  /** For each fan that was opened, the last card to show. @type {Map<number, number>} */
  #ends = new Map();
  /** @type {Tally[]} */
  #tallies = [];
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    // The board must not take it for a press on the card underneath.
    this.element.addEventListener("pointerdown", (event) => event.stopPropagation());
  }

  /** What each fan should show: above all, the card that lifts the most. @param {View} view @returns {Sight[]} */
  sights({ piles, lifts }) {
    return piles.map((_, n) => {
      const groups = lifts.filter(({ depot, count }) => depot === n && count > 1);
      const head = Math.min(...groups.map(({ start }) => start));
      return { head, end: this.#ends.get(n) };
    });
  }

  /** Brings a card into sight, if it is in a fold. @param {number} depot @param {number} index As it is shown. */
  reveal(depot, index) {
    const isFolded = this.#tallies.some(
      (it) =>
        it.depot === depot && !it.isFaceDown && index >= it.start && index < it.start + it.count,
    );
    if (!isFolded) return;
    this.#ends.set(depot, index);
    this.#redraw();
  }

  /** Lets every fan show its last cards again. */
  reset() {
    this.#ends.clear();
  }

  /** @param {Geometry} geometry */
  show({ tallies }) {
    if (JSON.stringify(tallies) === JSON.stringify(this.#tallies)) return;
    this.#tallies = tallies;
    fill(this.element, ...tallies.map((tally) => this.#badge(tally)));
  }

  /** @param {Tally} tally */
  #badge({ depot, start, count, isFaceDown, isUpright, x, y }) {
    const badge = h("div", { class: "tally" }, isFaceDown ? `${count}` : `+${count}`);
    badge.classList.add(isFaceDown ? "backs" : "tucked", isUpright ? "across" : "along");
    badge.style.cssText = `left:${x}px;top:${y}px`;
    if (isFaceDown) return badge;
    badge.title = ntr("Show {n} more card", "Show {n} more cards", count);
    badge.onclick = () => this.reveal(depot, start + count - 1);
    return badge;
  }
}
