/** How much room captions and readouts take. Their type does not shrink with small cards. */

/** @import { Readout, Wording } from "../types.js" */

/** The size of type in the design's units, and its least size in pixels, as board.css has them. */
export const PRINT = 11.34;
const SMALLEST_PRINT = 9;
/** In ems. A longer caption is cut short. */
const LONGEST_CAPTION = 8;

/** The size of type, in the design's units, on a board of this scale. @param {number} scale */
export const printAt = (scale) => Math.max(PRINT, SMALLEST_PRINT / scale);

/** Estimates a label's width in ems, in the language that needs most. @param {Wording | null} label */
function widthOf(label) {
  /** @param {string} text */
  const ems = (text) => [...text].reduce((all, letter) => all + (letter > "\u2e80" ? 1 : 0.62), 0);
  return Math.min(LONGEST_CAPTION, Math.max(0, ...Object.values(label ?? {}).map(ems)));
}

/** A caption's size, with its distance from the card. @param {Wording | null} label @param {number} print */
export function captionSize(label, print) {
  return { width: (widthOf(label) + 0.5) * print, height: Math.max(21, 1.3 * print + 5) };
}

/**
 * A readout's size. One that is too narrow for its label and value takes two lines.
 * @param {Readout} readout @param {number} width As designed. @param {number} print
 */
export function readoutSize({ label, style }, width, print) {
  const words = widthOf(label) * print;
  const isOneLine = !label || words + (style === "mark" ? 1.7 : 2.8) * print <= width;
  return { width: Math.max(width, words), height: Math.max(30, (isOneLine ? 1.7 : 2.6) * print) };
}
