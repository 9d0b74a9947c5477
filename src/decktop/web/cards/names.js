/** The cards' codes and names. */

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  A: "Ace",
  2: "Two",
  3: "Three",
  4: "Four",
  5: "Five",
  6: "Six",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  T: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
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
  if (code === JOKER) return "Joker";
  const [rank, suit] = rankAndSuit(code);
  return `${RANK_NAMES[rank]} of ${SUIT_NAMES[suit]}`;
}
