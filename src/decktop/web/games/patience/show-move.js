/** Shows moves on the board, and puts them into words. */

import { SUIT_NAMES } from "../../cards/names.js";
import { capitalised } from "../../desktop/words.js";
import { cardsOf } from "./choices.js";
import { tr } from "./i18n.js";
import { nameOf, placeName } from "./narration.js";

/** @import { Board } from "./board.js" */

/** @type {Record<string, (pile: string) => string>} */
const TAPS = {
  draw: (pile) => tr("Tap {pile} to draw.", { pile }),
  recycle: (pile) => tr("Tap {pile} to turn the cards over.", { pile }),
  action: (pile) => tr("Tap {pile} to play it.", { pile }),
  redeal: (pile) => tr("Tap {pile} to deal.", { pile }),
};

/** @param {Board} board */
export function clearMarks(board) {
  board.point(null);
  board.mark("hinted", []);
}

/** Marks a move on the board, and gives it in words. @param {Board} board @param {string} move Legal in the board's view. */
export function showMove(board, move) {
  const { view } = board;
  const [lifted, landing = lifted] = move.split(">");
  const [name, call] = landing.split("=");
  const depot = view.layout.depots.findIndex((each) => each.name === name);
  const [to, lift] = [
    board.top(depot),
    move.includes(">") && view.lifts.find(({ text }) => text === lifted),
  ];
  board.mark("hinted", [to, ...(lift ? cardsOf(lift) : [])]);
  board.point({ from: lift ? cardsOf(lift)[0] : null, to });
  if (!lift) return TAPS[view.taps[depot]](placeName(view, depot));
  const [card, top] = [view.piles[lift.depot][lift.start], view.piles[depot].at(-1)];
  const { type, label } = view.layout.depots[depot];
  const landsOnTop = lift.targets.find((target) => target.depot === depot)?.isPlain;
  // A marked foundation, such as a discard pile, is better known by its mark than by its top card.
  const goesByTop = top?.[1] && landsOnTop && !(type === "Foundation" && label);
  const fromPile = hasTwin(view, card, lift.depot) && placeName(view, lift.depot);
  const onPile = goesByTop && hasTwin(view, top, depot) && placeName(view, depot);
  const moved = fromPile
    ? tr("{card} from {pile}", { card: nameOf(card), pile: fromPile })
    : nameOf(card);
  const values = { card: moved, suit: SUIT_NAMES[call] };
  if (!goesByTop) return capitalised(toPile({ ...values, pile: placeName(view, depot) }));
  const target = onPile ? tr("{card} on {pile}", { card: nameOf(top), pile: onPile }) : nameOf(top);
  return capitalised(toCard({ ...values, target }));
}

/** @param {{card: string, pile: string, suit: string}} values With no suit unless one is called. */
function toPile(values) {
  return values.suit
    ? tr("{card} to {pile}, calling {suit}.", values)
    : tr("{card} to {pile}.", values);
}

/** @param {{card: string, target: string, suit: string}} values */
function toCard(values) {
  return values.suit
    ? tr("{card} to the {target}, calling {suit}.", values)
    : tr("{card} to the {target}.", values);
}

/**
 * Whether another pile holds a card that looks the same, so that this one's must be named.
 * @param {Board["view"]} view @param {import("./types.js").Card} card @param {number} depot
 */
function hasTwin(view, card, depot) {
  return view.piles.some((pile, n) => n !== depot && pile.some(([, face]) => face === card[1]));
}

/** Marks every card that can move and every place that can be tapped, and counts them. @param {Board} board */
export function markMovable(board) {
  const { lifts, taps } = board.view;
  const cards = lifts.filter((lift) => lift.targets.length).map((lift) => cardsOf(lift)[0]);
  const tapped = Object.keys(taps).map((depot) => board.top(Number(depot)));
  board.point(null);
  board.mark("hinted", [...cards, ...tapped]);
  return { cards: cards.length, taps: tapped.length };
}
