/** The cards' codes, and their names as they stand within a sentence. */

import { tr } from "../language/i18n.js";

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: tr("Clubs"), D: tr("Diamonds"), H: tr("Hearts"), S: tr("Spades") };

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  A: tr("Ace"),
  2: tr("Two"),
  3: tr("Three"),
  4: tr("Four"),
  5: tr("Five"),
  6: tr("Six"),
  7: tr("Seven"),
  8: tr("Eight"),
  9: tr("Nine"),
  T: tr("Ten"),
  J: tr("Jack"),
  Q: tr("Queen"),
  K: tr("King"),
};

export const JOKER = "XJ";

/** @param {string} code */
export function rankAndSuit(code) {
  const [rank, suit] = code;
  if (code.length !== 2 || !(rank in RANK_NAMES && suit in SUIT_NAMES)) {
    throw new RangeError(`"${code}" is not a card: expected a code such as "TH" or "${JOKER}"`);
  }
  return [rank, suit];
}

/** Names a card: "King of Hearts", or "Joker". @param {string} code */
export function cardName(code) {
  if (code === JOKER) return tr("Joker");
  const [rank, suit] = rankAndSuit(code);
  return tr("{rank} of {suit}", { rank: RANK_NAMES[rank], suit: SUIT_NAMES[suit] });
}
