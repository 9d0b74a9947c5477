/** A design's table in small, on which a pile is chosen while a deal is set up. */

import { cardBack, cardFace } from "../../../cards/faces.js";
import { cardName } from "../../../cards/names.js";
import { fill, h } from "../../../common/dom.js";
import { capitalised } from "../../../desktop/words.js";
import { ntr, tr } from "../i18n.js";
import { PITCH, WIDTH } from "../layout/placement.js";
import { UNSEEN } from "./card-picker.js";

/** @import { Depot } from "../types.js" */

/** In design units. */
const SAME_ROW = 30;

/** Tells whether a card is known, but lies face-down. @param {string} text */
export const isDown = (text) => text !== text.toUpperCase();

/** @param {string} text As a position writes it. */
export function smallCard(text) {
  const kind = text === UNSEEN ? "unknown" : isDown(text) ? "down" : "";
  const picture = text === UNSEEN ? cardBack(1, "top") : cardFace(text.toUpperCase(), "top");
  return h("span", { class: `small-card ${kind}` }, picture);
}

/** @param {string} text */
export function smallCardName(text) {
  if (text === UNSEEN) return tr("unseen card");
  const card = cardName(text.toUpperCase());
  return isDown(text) ? tr("{card}, face-down", { card }) : card;
}

/**
 * Arranges the depots in rows, in which none overlaps another. Those off the table come last.
 * @param {Depot[]} depots @returns {{n: number, x: number}[][]}
 */
function inRows(depots) {
  const all = depots.map((depot, n) => ({ ...depot, n }));
  const onTable = all.filter((depot) => !depot.offTable).sort((a, b) => a.y - b.y || a.x - b.x);
  const left = Math.min(...onTable.map(({ x }) => x));
  /** @type {{n: number, x: number, y: number}[][]} */
  const rows = [];
  for (const { n, x, y } of onTable) {
    const fits = (/** @type {(typeof rows)[0]} */ row) =>
      y - row[0].y < SAME_ROW && row.every((each) => Math.abs(each.x + left - x) >= WIDTH);
    (rows.find(fits) ?? rows[rows.push([]) - 1]).push({ n, x: x - left, y });
  }
  const aside = all.filter(
    ({ offTable, type, dealt }) => offTable && (type !== "Stock" || dealt.length),
  );
  const last = aside.map(({ n }, place) => ({ n, x: place * PITCH.x }));
  return [...rows, last].filter((row) => row.length).map((row) => row.sort((a, b) => a.x - b.x));
}

export class SmallTable {
  #depots;
  #names;
  /** @type {Map<number, HTMLElement>} */
  #places = new Map();
  /** @type {string[]} */
  #drawn = [];

  /** @param {Depot[]} depots @param {string[]} names @param {(depot: number) => void} choose */
  constructor(depots, names, choose) {
    this.#depots = depots;
    this.#names = names;
    const rows = inRows(depots);
    const place = (/** @type {{n: number, x: number}} */ { n, x }) => {
      const element = h("button", { type: "button", role: "radio", onclick: () => choose(n) });
      element.style.setProperty("--x", String(x));
      element.title = capitalised(names[n]);
      this.#places.set(n, element);
      return element;
    };
    const inner = h("div", {}, ...rows.map((row) => h("div", {}, ...row.map(place))));
    inner.style.setProperty(
      "--across",
      String(Math.max(...rows.flat().map(({ x }) => x)) + PITCH.x),
    );
    const attributes = { class: "small-table", role: "radiogroup", "aria-label": tr("Piles") };
    this.element = h("div", attributes, inner);
    /** The depots, as a page is read. */
    this.order = rows.flat().map(({ n }) => n);
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      const at = this.order.findIndex((n) => this.#places.get(n) === event.target);
      if (!step || at < 0) return;
      event.preventDefault();
      const next = this.order[(at + step + this.order.length) % this.order.length];
      choose(next);
      this.#places.get(next)?.focus();
    });
  }

  /** @param {string[][]} piles @param {number} chosen */
  show(piles, chosen) {
    for (const [n, element] of this.#places) {
      const isNewlyChosen = n === chosen && element.ariaChecked === "false";
      element.ariaChecked = String(n === chosen);
      element.tabIndex = n === chosen ? 0 : -1;
      if (this.#drawn[n] !== piles[n].join()) this.#draw(element, n, piles[n]);
      if (isNewlyChosen) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** @param {HTMLElement} element @param {number} n @param {string[]} pile */
  #draw(element, n, pile) {
    const { fan, fanWindow } = this.#depots[n];
    const shown = pile.slice(fan === "None" ? -1 : -(fanWindow ?? 0));
    this.#drawn[n] = pile.join();
    fill(element, ...shown.map(smallCard));
    if (shown.length < pile.length) element.dataset.count = String(pile.length);
    else delete element.dataset.count;
    const values = { place: this.#names[n] };
    element.ariaLabel = ntr("{place}: {n} card", "{place}: {n} cards", pile.length, values);
  }
}
