/** Questions about a view. What is legal is the server's to say; these only sort its list. */

/** @import { Move, View } from "./types.js" */

/** @param {Move} move */
export function cardOf(move) {
  return move.play ?? move.jump;
}

/** A card's moves. One that needs no call plays whether or not the call is on. @param {View} view @param {string} card @param {boolean} isCalling */
export function waysOf({ legal }, card, isCalling) {
  const ways = legal.filter((move) => cardOf(move) === card);
  return ways.some((move) => move.call) ? ways.filter((move) => !!move.call === isCalling) : ways;
}

/** The seat at the near edge of the table. @param {View} view */
export function nearSeat({ seat, passTo }) {
  return seat ?? passTo ?? 0;
}

/** @param {View} view */
export function isCurtained({ phase, seat, passTo }) {
  return phase === "playing" && seat === null && passTo !== null;
}

/** @param {View} view @param {View | null} before */
export function isSameHand(view, before) {
  return view.game === before?.game && view.round === before.round;
}

/** Whether a move or a deal lies between two views. @param {View} view @param {View | null} before */
export function hasMovedOn(view, before) {
  return !isSameHand(view, before) || view.at !== before?.at;
}
