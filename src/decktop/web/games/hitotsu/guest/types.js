/** What the server says of a shared table. */

/**
 * @typedef {object} Place
 * @property {number} ticket Stays with its player when the seats close up. The owner's is 0.
 * @property {string} name
 * @property {"person" | "computer" | "open"} holder
 * @property {boolean} standIn Whether the computer is playing for this person.
 * @property {boolean} isOffered Whether the next visitor takes over this person's seat.
 * @property {import("../table/types.js").Level | null} level A computer's.
 */

/** @typedef {import("../table/types.js").View} GameView */
/** @typedef {Pick<GameView, "size" | "options" | "computerMs"> & {phase: "gathering"}} Gathering */
/** @typedef {{ticket: number, places: Place[], canResume: boolean} & (GameView | Gathering)} View */
