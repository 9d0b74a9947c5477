/** The view that the server sends; `make24/view.py` builds it. */

/** A numerator and a positive denominator. @typedef {[number, number]} Ratio */
/** @typedef {"+" | "-" | "*" | "/"} Operator */
/** Cards go by their place, 0 to 3. @typedef {{first: number, operator: Operator, second: number}} Merge */
/** @typedef {"solvable" | "easy" | "medium" | "hard" | "all"} Level */

/**
 * @typedef {object} View
 * @property {number} hand Counts the deals.
 * @property {string[]} cards As dealt.
 * @property {(Ratio | null)[]} values Null where the card has been merged away.
 * @property {(Merge & {numbers: Ratio[]})[]} steps Each with its two operands and its result.
 * @property {string | null} typed
 * @property {"made" | "called" | "miscalled" | null} outcome
 * @property {boolean} scores
 * @property {boolean} isHinted
 * @property {(Merge & {kind: "step"}) | {kind: "undo" | "impossible"} | null} hint
 * @property {"easy" | "medium" | "hard" | null} difficulty
 * @property {string | null} daily
 * @property {string} upcoming
 * @property {number} deck
 * @property {Level} level
 * @property {number} total
 * @property {{number: number, deadline: number, score: number, isOver: boolean} | null} round
 * @property {{cards: string[], solutions: string[]} | null} review The latest finished hand.
 */

/** A merge that is being put together. @typedef {{first: number | null, operator: Operator | null}} Choice */
