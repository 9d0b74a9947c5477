/** The grid of cards. A face-down card's element holds nothing of its picture. */

import { cardBack } from "../../cards/faces.js";
import { EASE, flip, paced, prefersStillness } from "../../cards/motion.js";
import { fill, h } from "../../common/dom.js";
import { sound } from "../../desktop/sound.js";
import { showPicture } from "../../transport/requests.js";
import { tr } from "./i18n.js";

/** @import { Card, View } from "./types.js" */

const SQUARE = 84;
const DEAL_MS = 500;

/** @param {number} count */
function columnsFor(count) {
  return Math.min(count, count <= 16 ? 4 : count <= 36 ? 6 : 8);
}

/** @param {Card} card @param {number} count */
function side(card, count) {
  if (card.state === "down") {
    return h("span", { class: "side" }, cardBack(1, count > 16 ? "top" : "full", SQUARE));
  }
  return h(
    "span",
    { class: "side picture" },
    showPicture(h("img", { alt: "", draggable: "false" }), card.picture),
  );
}

export class Grid {
  element = h("div", { class: "pairs-grid", role: "group", "aria-label": tr("Cards") });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {View | null} */
  #view = null;
  #onTurn;

  /** @param {(card: number) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
    this.element.addEventListener("keydown", (event) => this.#key(event));
    this.element.addEventListener("focusin", ({ target }) => {
      for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /** @param {View} view */
  show(view) {
    const before = view.deal === this.#view?.deal ? this.#view.cards : null;
    const columns = columnsFor(view.cards.length);
    this.#view = view;
    if (!before) this.#deal(view.cards, columns);
    for (const [n, card] of view.cards.entries()) {
      const button = this.#buttons[n];
      if (before && (before[n].state === "down") !== (card.state === "down")) {
        flip(button, side(card, view.cards.length), 0);
      }
      const what = card.state === "down" ? tr("Face-down") : card.name;
      const values = { card: what, row: Math.floor(n / columns) + 1, column: (n % columns) + 1 };
      button.dataset.state = card.state;
      button.ariaLabel =
        card.state === "matched"
          ? tr("{card}, matched, row {row}, column {column}", values)
          : tr("{card}, row {row}, column {column}", values);
    }
  }

  focus() {
    this.#buttons.find((button) => button.tabIndex === 0)?.focus();
  }

  /** @param {Card[]} cards @param {number} columns */
  #deal(cards, columns) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#buttons = cards.map((card, n) =>
      h(
        "button",
        {
          type: "button",
          tabindex: n ? -1 : 0,
          "data-first-focus": !n,
          onclick: () => this.#onTurn(n),
        },
        side(card, cards.length),
      ),
    );
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(Math.ceil(cards.length / columns)));
    fill(this.element, ...this.#buttons);
    if (hadFocus) this.focus();
    if (prefersStillness()) return;
    for (const [n, button] of this.#buttons.entries()) {
      const timing = {
        duration: paced(240),
        delay: paced((n * DEAL_MS) / cards.length),
        easing: EASE,
      };
      const arrival = { opacity: [0, 1], transform: ["translateY(-24px) scale(.8)", "none"] };
      button.firstElementChild?.animate(arrival, { ...timing, fill: "backwards" });
    }
    sound("deal");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const columns = columnsFor(this.#buttons.length);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#buttons[
      this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step
    ]?.focus();
  }
}
