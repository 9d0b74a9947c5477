/** Saving a game in progress as a file, and opening one. */

/** @type {import("../../desktop/types.js").App} */
export const savedGames = { icons: [], windows: {} };
