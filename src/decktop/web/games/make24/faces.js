/** The cards that merging makes: any fraction, and the 24 that wins. */

import { cardFace, paintedCard, suitColour } from "../../cards/faces.js";
import { bothEnds, fill, line, picture, shape } from "../../cards/layers.js";
import { around, oval, place, roundedBox } from "../../cards/paths.js";
import { LETTER_WEIGHT, letter, pip } from "../../cards/shapes.js";

/** @import { Operator, Ratio } from "./types.js" */

const RANKS = "A23456789TJQK";
const ADVANCE = 16.5;

/** Centred digits. @param {string} digits @param {number} x @param {number} y @param {number} scale */
function numeral(digits, x, y, scale) {
  const start = x - ((digits.length - 1) * ADVANCE * scale) / 2;
  return [...digits]
    .map((digit, n) => letter(digit, start + n * ADVANCE * scale, y, scale))
    .join("");
}

/** @param {Ratio} ratio @param {string} colour */
function figures([top, bottom], colour) {
  if (bottom === 1) {
    const scale = Math.min(2.1, 68 / (`${top}`.length * ADVANCE));
    return line(colour, numeral(`${top}`, 42, 57, scale), LETTER_WEIGHT * scale);
  }
  const [above, below, sign] = [`${Math.abs(top)}`, `${bottom}`, top < 0 ? 1 : 0];
  const widest = Math.max(above.length, below.length);
  const scale = Math.min(1.45, 64 / ((widest + sign) * ADVANCE));
  const [x, half] = [42 + (sign * ADVANCE * scale) / 2, (widest * ADVANCE * scale) / 2];
  const stack =
    numeral(above, x, 57 - 15 * scale, scale) + numeral(below, x, 57 + 15 * scale, scale);
  const minus = sign ? `M${x - half - 13 * scale} 57L${x - half - 6 * scale} 57` : "";
  return line(colour, `${stack}M${x - half} 57L${x + half} 57${minus}`, 2.7 * scale);
}

/** Draws a value, as an ordinary card where there is one. @param {Ratio} ratio @param {string} suit */
export function valueFace(ratio, suit) {
  const rank = ratio[1] === 1 && RANKS[ratio[0] - 1];
  if (rank) return cardFace(rank + suit);
  const colour = suitColour(suit);
  return paintedCard(`${ratio} ${suit}`, () => [
    fill(colour, bothEnds(pip(suit, 11.5, 12.6, 11))),
    figures(ratio, colour),
  ]);
}

export function winningFace() {
  const centred = (/** @type {string} */ path) => place(path, 42, 57);
  const corner = (/** @type {string} */ suit, /** @type {number} */ x, /** @type {number} */ y) =>
    fill(suitColour(suit), pip(suit, x, y, 11, y > 57 ? 180 : 0));
  return paintedCard("24 made", () => [
    shape("court-panel", roundedBox(4, 4, 76, 106, 3.5), 1, "gold"),
    fill("pale-gold", centred(around("M-4.5 -24L0 -38L4.5 -24Z", 16))),
    fill("gold", place(around("M-3.5 -24L0 -34L3.5 -24Z", 16), 42, 57, 1, 11.25)),
    shape("red", centred(oval(0, 0, 26)), 1.6, "gold"),
    line("paper", numeral("24", 42, 57, 1.2), 3.8),
    corner("S", 14, 15),
    corner("H", 70, 15),
    corner("D", 14, 99),
    corner("C", 70, 99),
  ]);
}

const BAR = "M3 10.5L18 10.5";
const SIGN_PATHS = {
  "+": `${BAR}M10.5 3L10.5 18`,
  "-": BAR,
  "*": "M4.8 4.8L16.2 16.2M16.2 4.8L4.8 16.2",
  "/": `${BAR}M10.5 4L10.5 4.6M10.5 16.4L10.5 17`,
};

/** Draws an operator in the same stroke as the cards' figures. @param {Operator} operator */
export function signMark(operator) {
  return picture("art-mark", "0 0 21 21", [line("currentColor", SIGN_PATHS[operator], 2.6)]);
}
