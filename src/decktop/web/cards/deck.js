/** Which faces and backs the cards wear. */

/** @typedef {{face: "classic" | "large" | "one-bit", back: string}} Deck */

/** @type {Deck} */
export const deck = { face: "classic", back: "lattice" };

/** @type {WeakMap<Element, () => SVGSVGElement>} */
const redraws = new WeakMap();

/** Draws a card that follows the deck from now on. @param {() => SVGSVGElement} draw */
export function following(draw) {
  const card = draw();
  redraws.set(card, draw);
  return card;
}

/** Changes every card on the page where it lies, so that no game need know. @param {Deck} next */
export function changeDeck(next) {
  if (next.face === deck.face && next.back === deck.back) return;
  Object.assign(deck, next);
  for (const card of document.querySelectorAll(".art-card")) {
    const draw = redraws.get(card);
    if (draw) card.replaceWith(following(draw));
  }
}
