/** What the server says of a Hitotsu table, and what may be said back. */

/** @typedef {"R" | "Y" | "G" | "B"} Colour */

/**
 * @typedef {object} Options
 * @property {"off" | "same" | "any"} stacking
 * @property {boolean} jumpIn
 * @property {boolean} sevenZero
 * @property {boolean} drawToMatch
 * @property {"challenge" | "strict"} wildFour
 * @property {5 | 7} deal
 */

/**
 * @typedef {object} Move
 * @property {string} [play]
 * @property {string} [jump]
 * @property {number} [seat]
 * @property {Colour} [colour]
 * @property {number} [swap]
 * @property {boolean} [call]
 * @property {true} [draw]
 * @property {true} [pass]
 * @property {true} [take]
 * @property {true} [challenge]
 */

/**
 * @typedef {{kind: "jump" | "caught" | "skipped", seat: number}
 *   | {kind: "took" | "drew", seat: number, count: number}
 *   | {kind: "reversed"}
 *   | {kind: "swap", seat: number, with: number}
 *   | {kind: "rotate", direction: 1 | -1}
 *   | {kind: "challenge", seat: number, by: number, guilty: boolean}} News
 */

/**
 * @typedef {object} View
 * @property {"playing" | "scored" | "over"} phase
 * @property {number} game How many games were dealt here; 0 is a deal that nobody chose.
 * @property {number} round Which hand of the game, from 0.
 * @property {number} at Moves so far in this game.
 * @property {number} size 1 for a single hand, or else the score that wins.
 * @property {Options} options
 * @property {number} computerMs
 * @property {string[]} players
 * @property {boolean[]} computers
 * @property {number[]} counts
 * @property {number[]} scores
 * @property {number | null} seat Whose cards are shown, if anybody's.
 * @property {string[]} hand
 * @property {Move[]} legal
 * @property {string | null} drawn
 * @property {boolean} deciding
 * @property {string[]} discard The last three at most, top last.
 * @property {Colour} colour
 * @property {number} stock
 * @property {1 | -1} direction
 * @property {number | null} toPlay
 * @property {number} pending
 * @property {number | null} challengeFrom
 * @property {{seat: number, move: Move} | null} last
 * @property {News[]} news
 * @property {{winners: number[], points: number, blocked: boolean}[]} results
 * @property {string[][] | null} hands Everyone's cards, once the hand has ended.
 * @property {number[]} winners
 * @property {number | null} passTo The seat to which a shared device should go.
 * @property {number[]} waitingFor
 * @property {boolean} canRestart
 */

/**
 * @typedef {{do: "play", at: number, move: Move}
 *   | {do: "next" | "again" | "cover"}
 *   | {do: "reveal", seat: number}} TableMove
 */

/** @typedef {typeof import("./strings.js").HITOTSU_STRINGS} Strings */

export {};
