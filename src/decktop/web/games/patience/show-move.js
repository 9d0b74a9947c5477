/** Shows moves on the board, and puts them into words. */

import { SUIT_NAMES } from "../../cards/names.js";
import { cardsOf } from "./choices.js";
import { nameOf, placeName, TAPS } from "./narration.js";

/** @import { Board } from "./board.js" */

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
  if (!lift) return `Tap ${placeName(view, depot)} to ${TAPS[view.taps[depot]]}.`;
  const [card, top] = [view.piles[lift.depot][lift.start], view.piles[depot].at(-1)];
  const { type, label } = view.layout.depots[depot];
  const landsOnTop = lift.targets.find((target) => target.depot === depot)?.isPlain;
  // A marked foundation, such as a discard pile, is better known by its mark than by its top card.
  const goesByTop = top?.[1] && landsOnTop && !(type === "Foundation" && label);
  const place = goesByTop ? `the ${located(view, top, "on", depot)}` : placeName(view, depot);
  const calling = call ? `, calling ${SUIT_NAMES[call]}` : "";
  return `${located(view, card, "from", lift.depot)} to ${place}${calling}.`;
}

/**
 * A card's name, and its pile's too if another pile holds a card that looks the same.
 * @param {Board["view"]} view @param {import("./types.js").Card} card @param {string} preposition @param {number} depot
 */
function located(view, card, preposition, depot) {
  const hasTwin = view.piles.some(
    (pile, n) => n !== depot && pile.some(([, face]) => face === card[1]),
  );
  return hasTwin ? `${nameOf(card)} ${preposition} ${placeName(view, depot)}` : nameOf(card);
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
