/** The Control Panel: how the desktop looks, moves and sounds. */

/** @type {import("../../desktop/types.js").App} */
export const controlPanel = { icons: [], windows: {} };
