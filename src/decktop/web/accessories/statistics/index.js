/** A player's records of every game. */

/** @type {import("../../desktop/types.js").App} */
export const statistics = { icons: [], windows: {} };
