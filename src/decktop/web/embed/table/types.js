/** What the server says of a Hitotsu table, and what may be said back. */

/** @typedef {import("../hitotsu.js").HitotsuColour} Colour */
/** @typedef {import("../hitotsu.js").HitotsuLevel} Level */
/** @typedef {import("../hitotsu.js").HitotsuOptions} Options */
/** @typedef {import("../hitotsu.js").HitotsuMove} Move */
/** @typedef {import("../hitotsu.js").HitotsuNews} News */
/** @typedef {import("../hitotsu.js").HitotsuSeatView} View */
/** @typedef {import("../hitotsu.js").HitotsuStrings} Strings */

/**
 * @typedef {{do: "play", at: number, move: Move}
 *   | {do: "next" | "again" | "cover"}
 *   | {do: "reveal", seat: number}} TableMove
 */

/** A card back of the page's own. @typedef {{name: string, draw: () => Element}} Back */

export {};
