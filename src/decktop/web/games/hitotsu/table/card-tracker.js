/**
 * Follows the cards from view to view. A view only counts the hidden ones, so the page keeps a piece
 * for each card that it draws, and moves the pieces as the news says.
 */

import { cardOf, isSameHand } from "./view.js";

/** @import { View } from "./types.js" */
/** `card` is null while it lies face-down. @typedef {{id: number, card: string | null}} Piece */

export class CardTracker {
  /** By seat. @type {Piece[][]} */
  hands = [];
  /** @type {Piece[]} */
  pile = [];
  #made = 0;

  /** @param {View} view @param {View | null} before */
  follow(view, before) {
    if (!isSameHand(view, before)) [this.hands, this.pile] = [[], []];
    else if (view.at - 1 === before?.at) this.#replay(view);
    this.pile = this.#matched(this.pile, view.discard);
    this.hands = view.counts.map((count, seat) => {
      const cards = seat === view.seat ? view.hand : Array(count).fill(null);
      return this.#matched(this.hands[seat] ?? [], cards);
    });
  }

  /** @param {View} view */
  #replay({ last, news }) {
    const card = last && cardOf(last.move);
    if (!card) return;
    const { hands } = this;
    const place = hands[last.seat].findIndex((piece) => piece.card === card);
    // A card that was not on show is taken from the end, at -1.
    const [played] = hands[last.seat].splice(place, 1);
    this.pile.push({ id: played.id, card });
    for (const item of news) {
      if (item.kind === "swap") {
        [hands[item.seat], hands[item.with]] = [hands[item.with], hands[item.seat]];
      } else if (item.kind === "rotate") {
        this.hands = hands.map(
          (_, seat) => hands[(seat - item.direction + hands.length) % hands.length],
        );
      }
    }
  }

  /** A piece for each card: its own, or else a spare one turned over, or else a new one. @param {Piece[]} pieces @param {(string | null)[]} cards */
  #matched(pieces, cards) {
    const spare = pieces.filter(({ card }) => card === null || !cards.includes(card));
    return cards.map((card) => {
      const own = card === null ? undefined : pieces.find((piece) => piece.card === card);
      return own ?? { id: spare.shift()?.id ?? this.#made++, card };
    });
  }
}
