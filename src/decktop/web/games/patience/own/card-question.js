/** Asks which card an unseen one is, and sends its move again with the answers so far. */

import { cardName } from "../../../cards/names.js";
import { button, h, setText } from "../../../common/dom.js";
import { tr } from "../i18n.js";
import { placeName } from "../narration.js";
import { CardPicker, hasKeyboard, UNSEEN } from "./card-picker.js";

/** @import { Asked, Card } from "../types.js" */
/** @typedef {{seen?: string[]}} Move */

export class CardQuestion {
  #controls;
  #title = h("h2", { id: "card-question", "aria-live": "polite" });
  #remark = h("p", { role: "alert" });
  #picker;
  #box;
  /** The question that is open. @type {{move: Move, choices: string[]} | null} */
  #open = null;
  /** Cards that were given before their questions came. @type {string[]} */
  #ahead = [];

  /** @param {import("../types.js").TableControls} controls @param {string[]} faces Those that are unseen. @param {() => void} cancel */
  constructor(controls, faces, cancel) {
    this.#controls = controls;
    this.#picker = new CardPicker(faces, (face) => this.#answer(face));
    this.#box = h(
      "dialog",
      { class: "dialog card-question", "aria-labelledby": this.#title.id, tabindex: -1 },
      this.#title,
      this.#picker.element,
      this.#remark,
      h("div", { class: "dialog-buttons" }, this.#picker.field, button(tr("Cancel"), cancel)),
    );
    this.#box.addEventListener("cancel", cancel);
  }

  /** @param {Move} move @param {Card[][]} piles As far as the move has come. @param {Asked} asked */
  show(move, piles, { depot, index, choices }) {
    const { board } = this.#controls;
    this.#open = { move, choices };
    board.draw(piles);
    board.mark("hinted", []);
    const card = board.cards.card(piles[depot][index]?.[0]);
    card?.classList.add("hinted");
    const place = placeName(board.view, depot);
    const number = (move.seen?.length ?? 0) + 1;
    const text =
      number > 1
        ? tr("And card {number} ({place})?", { number, place })
        : tr("Which card turns up ({place})?", { place });
    setText(this.#title, text);
    setText(this.#remark, "");
    this.#picker.show((face) => Number(choices.includes(face)));
    if (!this.#box.open) this.#appear(card);
    const early = this.#ahead.shift();
    if (early) this.#answer(early);
  }

  close() {
    this.#controls.board.mark("hinted", []);
    this.#box.close();
    this.#box.remove();
  }

  /** Opens at the edge of the screen that is further from the card. @param {Element | null | undefined} place */
  #appear(place) {
    const top = place?.getBoundingClientRect().top ?? 0;
    this.#box.classList.toggle("above", top > innerHeight / 2);
    document.body.append(this.#box);
    this.#box.showModal();
    (hasKeyboard() ? this.#picker.field : this.#box).focus();
  }

  /** @param {string} face */
  #answer(face) {
    if (face === UNSEEN) return;
    if (!this.#open) return void this.#ahead.push(face);
    const { move, choices } = this.#open;
    if (!choices.includes(face)) {
      this.#ahead = [];
      const card = cardName(face);
      return setText(this.#remark, tr("That card is not among the unseen ones: {card}.", { card }));
    }
    this.#open = null;
    // It is the same object, by which the computer knows its own move and plays on.
    move.seen = [...(move.seen ?? []), face];
    this.#controls.play(move);
  }
}
