/** The view that the server sends. */

/** @typedef {{state: "down"} | {state: "up" | "matched", name: string, picture: string}} Card */
/** @typedef {{name: string, source: string}} Pack */

/**
 * @typedef {object} View
 * @property {Pack} pack
 * @property {number} deal Counts the deals.
 * @property {Card[]} cards
 * @property {number} pairs
 * @property {number} moves
 * @property {{spent: number, since: number | null}} clock
 * @property {boolean} isWon
 * @property {{moves: number, ms: number} | null} best
 * @property {{source: string, ready: number, total: number | null} | null} loading
 * @property {string | null} error
 * @property {string | null} leftOut Names the folder's files that could not be used.
 * @property {boolean} hasSetAside The game before this one was set aside.
 * @property {Pack[]} bundled
 * @property {Pack[]} photos The packs that the player has made of their own photos.
 * @property {Pack[]} installed
 * @property {number} delay How long a mismatch stays up, in milliseconds.
 */
