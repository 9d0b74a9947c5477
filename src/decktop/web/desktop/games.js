/** The games that the page has loaded, for the accessories that serve them all. */

/** By name. @type {Map<string, import("./types.js").Game>} */
export const games = new Map();
