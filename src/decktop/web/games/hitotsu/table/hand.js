/** The near hand: a button over each card. The pictures themselves belong to the card layer. */

import { fill, h, refill } from "../../../common/dom.js";
import { cardOf } from "./view.js";

export class Hand {
  element = h("div", { class: "hand", role: "group" });
  /** In the order of the hand. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** The one card that Tab stops at. @type {HTMLButtonElement | undefined} */
  cursor;
  #choose;

  /** @param {(card: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {import("./types.js").View} view @param {import("./types.js").Strings} strings */
  show({ hand, legal, phase }, strings) {
    const place = this.cursor ? this.#all.indexOf(this.cursor) : 0;
    const cards = phase === "playing" ? hand : [];
    this.#buttons = new Map(
      cards.map((card) => [card, this.#buttons.get(card) ?? this.#make(card)]),
    );
    for (const [card, button] of this.#buttons) {
      const way = legal.find((move) => cardOf(move) === card);
      button.ariaLabel = strings.card(card);
      button.ariaDisabled = String(!way);
      fill(button, way?.jump && h("span", { class: "tag" }, strings.jumpIn));
    }
    refill(this.element, this.#all);
    this.element.ariaLabel = strings.hand;
    this.#point(this.cursor?.isConnected ? this.cursor : (this.#all[place] ?? this.#all.at(-1)));
  }

  /** @param {import("./layout.js").Box[]} boxes */
  place(boxes) {
    for (const [n, { style }] of this.#all.entries()) {
      const { x, y, width, height } = boxes[n];
      Object.assign(style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    }
  }

  /** @param {string} card */
  button(card) {
    return this.#buttons.get(card);
  }

  /** Puts the cursor on the first playable card, unless it is on one. */
  pointAtPlayable() {
    if (!this.cursor || !isPlayable(this.cursor))
      this.#point(this.#all.find(isPlayable) ?? this.cursor);
  }

  /** Moves the focus, round the ends. @param {1 | -1} step @param {boolean} onlyPlayable */
  step(step, onlyPlayable) {
    const stops = this.#all.filter(
      (each) => each === this.cursor || !onlyPlayable || isPlayable(each),
    );
    if (this.cursor) stops.at((stops.indexOf(this.cursor) + step) % stops.length)?.focus();
  }

  get #all() {
    return [...this.#buttons.values()];
  }

  /** @param {HTMLButtonElement | undefined} cursor */
  #point(cursor) {
    this.cursor = cursor;
    for (const button of this.#all) button.tabIndex = button === cursor ? 0 : -1;
  }

  /** @param {string} card */
  #make(card) {
    const button = h("button", { type: "button", onclick: () => this.#choose(card) });
    button.addEventListener("focus", () => this.#point(button));
    return button;
  }
}

/** @param {HTMLButtonElement} button */
function isPlayable(button) {
  return button.ariaDisabled === "false";
}
