/** A pack laid out by suit and rank, from which a card is tapped or typed. */

import { cardFace } from "../../../cards/faces.js";
import { cardName, JOKER } from "../../../cards/names.js";
import { h, keepFocus, stylesheet } from "../../../common/dom.js";
import { capitalised } from "../../../desktop/words.js";
import { tr } from "../i18n.js";

await stylesheet(import.meta.resolve("./own.css"));

export const UNSEEN = "??";
const [RANKS, SUITS, SIGNS] = ["A23456789TJQK", "SHCD", "♠♥♣♦"];
const TYPED = /^[\s,;]*(\?\?|XJ|[A2-9TJQK][SHCD])/;
/** Whether a keyboard is at hand, so that focusing a field will not raise one over the dialog. */
export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

export class CardPicker {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** The way in for a keyboard, which spares it a stop at every card. */
  field = h("input", {
    class: "field",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": tr("Type a card"),
    placeholder: tr("Type a card: 10H, QS"),
  });

  /** @param {string[]} faces Those to lay out. @param {(face: string) => void} pick It may be one that is used up. */
  constructor(faces, pick) {
    const all = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
    const suits = [...SUITS].filter((suit) => faces.some((face) => face[1] === suit));
    const laid = all.filter((face) => suits.includes(face[1]));
    for (const face of faces.includes(JOKER) ? [...laid, JOKER] : laid) {
      const attributes = {
        type: "button",
        tabindex: -1,
        "aria-label": capitalised(cardName(face)),
        onmousedown: keepFocus,
        onclick: () => pick(face),
      };
      this.#buttons.set(face, h("button", attributes, cardFace(face, "top")));
    }
    this.element = h("div", { class: "card-picker" }, ...this.#buttons.values());
    const read = (/** @type {Event} */ event) =>
      /** @type {InputEvent} */ (event).isComposing || this.#readTyped(pick);
    for (const type of ["input", "compositionend"]) this.field.addEventListener(type, read);
  }

  /** @param {(face: string) => number} left How many of a card can still be picked; below 0 it is marked as a duplicate. */
  show(left) {
    for (const [face, element] of this.#buttons) {
      const count = left(face);
      element.ariaDisabled = String(count <= 0);
      element.classList.toggle("twice", count < 0);
      if (count > 1) element.dataset.count = String(count);
      else delete element.dataset.count;
    }
  }

  /** Takes each whole card out of the field. @param {(face: string) => void} pick */
  #readTyped(pick) {
    let text = this.field.value.normalize("NFKC").toUpperCase().replaceAll("10", "T");
    text = text.replace(/[♠♥♣♦]\ufe0f?/g, (sign) => SUITS[SIGNS.indexOf(sign[0])]);
    for (let found = TYPED.exec(text); found; found = TYPED.exec(text)) {
      text = text.slice(found[0].length);
      this.field.value = text;
      pick(found[1]);
    }
    this.field.ariaInvalid = String(!/^[\s,;]*[?X1A2-9TJQK]?$/.test(text));
  }
}
