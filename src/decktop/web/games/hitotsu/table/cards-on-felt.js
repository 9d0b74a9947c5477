/** Lays the cards where the table's parts have left room for them, and flies them there. */

import { CardLayer } from "../../../cards/card-layer.js";
import { shake } from "../../../cards/motion.js";
import { h } from "../../../common/dom.js";
import { CardTracker } from "./card-tracker.js";
import { hitotsuCardElement } from "./drawing.js";
import { CARD_RATIO, centreOf, fanned, RISE, rowsOf, tossed } from "./layout.js";
import { cardOf, nearSeat } from "./view.js";

/** @import { Back, Colour, View } from "./types.js" */
/** @import { Piece } from "./card-tracker.js" */
/** @import { Spot } from "../../../cards/motion.js" */

/**
 * @typedef {object} Parts
 * @property {HTMLElement} table
 * @property {import("./seats.js").Seats} seats
 * @property {import("./centre.js").Centre} centre
 * @property {import("./hand.js").Hand} hand
 */

/** The most of the table's height that the near hand may take. */
const HAND_SHARE = 0.4;

export class CardsOnFelt {
  tracker = new CardTracker();
  /** Drawn in place of Hitotsu's own back. @type {Back | null} */
  back = null;
  #layer;
  #parts;
  /** As wide as the stylesheet says a card is. */
  #ruler = h("div", { class: "ruler" });

  /** @param {Parts} parts @param {import("../../../common/sounds.js").Sound} sound */
  constructor(parts, sound) {
    this.#parts = parts;
    this.#layer = new CardLayer(sound);
    this.element = h(
      "div",
      { class: "cards", "aria-hidden": "true" },
      this.#ruler,
      this.#layer.element,
    );
  }

  /** @param {View} view @param {boolean} animates */
  show(view, animates) {
    const { table, seats, centre, hand } = this.#parts;
    const width = this.#ruler.offsetWidth;
    if (!width || !table.clientWidth) return;
    const near = nearSeat(view);
    const height = view.seat === null ? 0 : table.clientHeight * HAND_SHARE;
    const rows = rowsOf(view.counts[near], width, { width: hand.element.clientWidth, height });
    hand.element.style.height = `${rows.height}px`;
    hand.place(rows.boxes);

    const [handBox, pileBox] = [this.#boxOf(hand.element), this.#boxOf(centre.pile)];
    const playable = new Set(view.legal.map(cardOf));
    const inHand = (/** @type {Piece} */ { card }, /** @type {number} */ n) => ({
      x: handBox.x + rows.boxes[n].x + width / 2,
      y:
        handBox.y +
        rows.boxes[n].y +
        width * (CARD_RATIO / 2 - (card && playable.has(card) ? RISE : 0)),
      angle: 0,
    });
    const held = this.tracker.hands.flatMap((pieces, seat) => {
      const fan = this.#boxOf(seats.fans[seat]);
      return pieces.map((piece, n) => {
        const spot = seat === near ? inHand(piece, n) : fanned(fan, width, n, pieces.length);
        const own = sprite(piece, seat, spot, n + 1);
        const { back } = this;
        return back && !piece.card ? { ...own, style: back.name, draw: back.draw } : own;
      });
    });
    const piled = this.tracker.pile.map((piece, n, { length }) => {
      const [card, isTop] = [String(piece.card), n === length - 1];
      const called = isTop && card[0] === "W" ? view.colour : undefined;
      return sprite(piece, "pile", tossed(pileBox, width, card), 200 + n, called);
    });
    // In order of depth, a deal goes round the table a card at a time.
    held.sort((a, b) => a.z - b.z);
    const stock = centreOf(this.#boxOf(centre.stock), width);
    this.#layer.show([...piled, ...held], animates ? stock : null);
  }

  /** @param {View} view @param {string | null} chosen */
  mark(view, chosen) {
    const playable = new Set(view.legal.map(cardOf));
    const isMyTurn = view.seat !== null && view.seat === view.toPlay;
    const mine = new Set(view.hand);
    for (const { id, card } of [...this.tracker.hands.flat(), ...this.tracker.pile]) {
      const classes = this.#layer.card(id)?.classList;
      classes?.toggle("playable", playable.has(card ?? ""));
      classes?.toggle("idle", isMyTurn && mine.has(card ?? "") && !playable.has(card ?? ""));
      classes?.toggle("chosen", card !== null && card === chosen);
    }
  }

  /** @param {string} card */
  shake(card) {
    const piece = this.tracker.hands.flat().find((each) => each.card === card);
    const element = piece && this.#layer.card(piece.id);
    if (element) shake(element);
  }

  /** Measures a part in the layer's own pixels, even if the page scales the table. @param {HTMLElement} part */
  #boxOf(part) {
    const [origin, box] = [this.element.getBoundingClientRect(), part.getBoundingClientRect()];
    const zoom = origin.width / this.element.offsetWidth;
    const [x, y] = [(box.x - origin.x) / zoom, (box.y - origin.y) / zoom];
    return { x, y, width: box.width / zoom, height: box.height / zoom };
  }
}

/**
 * @param {Piece} piece @param {number | string} place @param {Spot} spot @param {number} z
 * @param {Colour} [called]
 * @returns {import("../../../cards/card-layer.js").Sprite}
 */
function sprite({ id, card }, place, spot, z, called) {
  const draw = () => hitotsuCardElement(card, called);
  return { id, spot, z, place, face: card, style: called ?? "", draw };
}
