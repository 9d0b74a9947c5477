/** The games, in the order of their icons. Each module's default export is a `Game`. */

/** @type {Promise<{default: import("../desktop/types.js").Game}>[]} */
export const GAMES = [
  import("./patience/index.js"),
  import("./hitotsu/index.js"),
  import("./make24/index.js"),
  import("./pairs/index.js"),
];
