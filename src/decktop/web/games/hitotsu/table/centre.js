/** The middle of the table: stock, pile, colour in force, direction and pending draw. */

import { fill, h, setText, svg } from "../../../common/dom.js";
import { hitotsuCardElement } from "./drawing.js";
import { emblem, tint } from "./widgets.js";

/** Two arrows that chase each other clockwise. */
function ring() {
  const arrow = (/** @type {number} */ turn) =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      svg("path", { class: "shaft", d: "M-33 33A46.7 46.7 0 0 1-35.5-30.3" }),
      svg("path", { class: "head", d: "M-30-36.2l-2 9.4-7.2-6.6z" }),
    );
  const attributes = { class: "ring", viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, arrow(0), arrow(180));
}

export class Centre {
  stock = h("button", { type: "button", class: "stock", tabindex: -1 }, hitotsuCardElement(null));
  pile = h("div", { class: "pile", role: "img" });
  #colour = h("div", { class: "in-force", role: "img" });
  #direction = h("div", { class: "direction" });
  #stockCaption = h("span", { "aria-hidden": "true" });
  #pileCaption = h("span", { "aria-hidden": "true" });
  element = h(
    "div",
    { class: "centre" },
    ring(),
    this.#colour,
    h("div", { class: "piles" }, this.stock, this.pile, this.#stockCaption, this.#pileCaption),
    this.#direction,
  );

  /** @param {import("./types.js").View} view @param {import("./types.js").Strings} strings */
  show({ colour, direction, stock, discard, pending, legal }, strings) {
    tint(this.element, colour);
    fill(this.#colour, emblem(colour), strings.colour[colour]);
    this.#colour.ariaLabel = strings.inForce(strings.colour[colour]);
    this.element.classList.toggle("reversed", direction < 0);
    setText(this.#direction, direction < 0 ? strings.anticlockwise : strings.clockwise);

    this.stock.ariaLabel = strings.stockName(stock);
    this.stock.ariaDisabled = String(!legal.some((move) => move.draw || move.take));
    this.stock.classList.toggle("empty", stock === 0);
    this.stock.classList.toggle(
      "wanted",
      legal.length > 0 && legal.every((move) => move.draw || move.take),
    );
    setText(this.#stockCaption, strings.stock(stock));

    const owed = pending ? `+${pending}` : "";
    const top = strings.card(discard[discard.length - 1]);
    this.pile.ariaLabel = [strings.inPlay ? `${strings.inPlay}: ${top}` : top, owed]
      .filter(Boolean)
      .join(", ");
    if (this.pile.textContent !== owed) fill(this.pile, owed && h("b", { class: "pending" }, owed));
    setText(this.#pileCaption, strings.inPlay);
  }
}
