/** The warning that a design's loop was stopped. */

/** @typedef {import("../../desktop/game-frame.js").Message} Message */

/** The end of a game stays in view, with the warning beside it. @param {import("./types.js").View} view @param {Message} usual @returns {Message} */
export function warnedOfCut({ cutShort, moves }, usual) {
  if (!cutShort) return usual;
  const text = `${moves ? "Move" : "Deal"} cut short: ${cutShort}.`;
  return { tone: "prompt", ...usual, text };
}
