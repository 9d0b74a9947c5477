/** What the server says of a Hitotsu table, and what may be said back. */

/** @typedef {import("../embed/hitotsu.js").HitotsuColour} Colour */
/** @typedef {import("../embed/hitotsu.js").HitotsuLevel} Level */
/** @typedef {import("../embed/hitotsu.js").HitotsuOptions} Options */
/** @typedef {import("../embed/hitotsu.js").HitotsuMoveFields} Move */
/** @typedef {import("../embed/hitotsu.js").HitotsuNews} News */
/** @typedef {import("../embed/hitotsu.js").HitotsuSeatView} View */
/** @typedef {typeof import("../embed/hitotsu.js").HITOTSU_STRINGS} Strings */

/**
 * @typedef {{do: "play", at: number, move: Move}
 *   | {do: "next" | "again" | "cover"}
 *   | {do: "reveal", seat: number}} TableMove
 */

/** A card back of the page's own. @typedef {{name: string, draw: () => Element}} Back */
