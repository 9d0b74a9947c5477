/** Playing cards as SVG elements. Colours come from faces.css. */

import { aceOfSpades } from "./ace.js";
import { back } from "./backs.js";
import { court } from "./courts.js";
import { compactJoker, fullJoker } from "./joker.js";
import { bothEnds, CARD_HEIGHT, CARD_WIDTH, fill, line, picture, shape } from "./layers.js";
import { roundedBox } from "./paths.js";
import { LETTER_WEIGHT, letter, pip } from "./shapes.js";

/** @typedef {import("./layers.js").Layer} Layer */

/**
 * "full" has pips and portraits. The others are for cards under 56px wide, and are named for the
 * edge that shows in a fan: rank and suit both lie within 40 units of it. "index" is "top" with
 * nothing below, for a card that shows in the chinks between others.
 * @typedef {"full" | "index" | "top" | "bottom" | "left" | "right"} Cut
 */

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

/** @type {Record<string, string>} */
export const RANK_NAMES = {
  A: "Ace",
  2: "Two",
  3: "Three",
  4: "Four",
  5: "Five",
  6: "Six",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  T: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
};

const JOKER = "XJ";

/** The heights of the pips in the two side columns and the middle one. @type {Record<string, number[][]>} */
const PIP_ROWS = {
  2: [[], [29, 85]],
  3: [[], [29, 57, 85]],
  4: [[29, 85], []],
  5: [[29, 85], [57]],
  6: [[29, 57, 85], []],
  7: [[29, 57, 85], [43]],
  8: [
    [29, 57, 85],
    [43, 71],
  ],
  9: [[29, 47.7, 66.3, 85], [57]],
  T: [
    [29, 47.7, 66.3, 85],
    [38.3, 75.7],
  ],
};

/** @type {Map<string, SVGSVGElement>} */
const templates = new Map();

/** @param {string} key @param {number} height @param {() => Layer[]} draw */
function card(key, height, draw) {
  let template = templates.get(`${key} ${height}`);
  if (!template) {
    const outline = roundedBox(0.5, 0.5, CARD_WIDTH - 1, height - 1, 6);
    const paper = shape("paper", outline, 1, "card-edge");
    template = picture("art-card", `0 0 ${CARD_WIDTH} ${height}`, [paper, ...draw()]);
    templates.set(`${key} ${height}`, template);
  }
  return /** @type {SVGSVGElement} */ (template.cloneNode(true));
}

/** @param {string} code */
function rankAndSuit(code) {
  const [rank, suit] = code;
  if (code.length !== 2 || !(rank in RANK_NAMES && suit in SUIT_NAMES)) {
    throw new RangeError(`"${code}" is not a card: expected a code such as "TH" or "${JOKER}"`);
  }
  return [rank, suit];
}

/** @param {string} suit */
export function suitColour(suit) {
  return SUIT_NAMES[suit].toLowerCase();
}

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const [sides, middle] = PIP_ROWS[rank];
  const size = [19, 19, 16.5, 15.5, 14][sides.length];
  /** @param {number} x @param {number[]} rows */
  const column = (x, rows) => rows.map((y) => pip(suit, x, y, size, y > 57 ? 180 : 0)).join("");
  // The smaller pips of nines and tens can stand further out, which clears the middle column.
  const spread = sides.length === 4 ? 14 : 13;
  return column(42 - spread, sides) + column(42, middle) + column(42 + spread, sides);
}

/** @param {string} rank @param {string} suit @returns {Layer[]} */
function centrepiece(rank, suit) {
  const colour = suitColour(suit);
  if (rank in PIP_ROWS) return [fill(colour, pips(rank, suit))];
  if (rank !== "A") return court(rank, suit, colour);
  return suit === "S" ? aceOfSpades() : [fill(colour, pip(suit, 42, 57, 42))];
}

/** @param {string} rank @param {string} suit @returns {Layer[]} */
function fullFace(rank, suit) {
  const colour = suitColour(suit);
  const scale = 0.88;
  return [
    ...centrepiece(rank, suit),
    line(colour, bothEnds(letter(rank, 11.8, 13.8, scale)), LETTER_WEIGHT * scale),
    // One sign shows in a rightward fan, the other in a downward one.
    fill(colour, bothEnds(pip(suit, 11.4, 30, 9)) + pip(suit, 72.8, 12.6, 13)),
  ];
}

/** @param {string} rank @param {string} suit @param {Cut} cut @param {number} height */
function compactFace(rank, suit, cut, height) {
  const colour = suitColour(suit);
  const scale = 1.7;
  const x = (/** @type {number} */ at) => (cut === "right" ? CARD_WIDTH - at : at);
  const y = (/** @type {number} */ at) => (cut === "bottom" ? height - at : at);
  const signs =
    cut === "left" || cut === "right"
      ? pip(suit, x(21.5), 59, 30) + pip(suit, x(58), height - 27, 40)
      : pip(suit, 61, y(22), 32) +
        (cut === "index" ? "" : pip(suit, 42, y((height + 40) / 2), height * 0.45));
  return [line(colour, letter(rank, x(21.5), y(22.5), scale), 3.2 * scale), fill(colour, signs)];
}

/**
 * @param {string} code A rank of A23456789TJQK and a suit of CDHS, or "XJ" for a joker.
 * @param {Cut} cut
 * @param {number} height 114 or 132. The full cut is always 114.
 */
export function cardFace(code, cut = "full", height = CARD_HEIGHT) {
  return card(`${code} ${cut}`, cut === "full" ? CARD_HEIGHT : height, () => {
    if (code === JOKER) return cut === "full" ? fullJoker() : compactJoker(height);
    const [rank, suit] = rankAndSuit(code);
    return cut === "full" ? fullFace(rank, suit) : compactFace(rank, suit, cut, height);
  });
}

/** @param {number} design 1 is blue and 2 is red. @param {Cut} cut */
export function cardBack(design = 1, cut = "full", height = CARD_HEIGHT) {
  const colour = design === 2 ? "back-red" : "back-blue";
  return card(`${colour} ${cut}`, height, () => back(colour, cut === "full", height));
}

/** A card with a picture of a game's own. @param {string} key Names the picture. @param {() => Layer[]} draw */
export function paintedCard(key, draw) {
  return card(`painted ${key}`, CARD_HEIGHT, draw);
}

/** A suit sign in its colour. @param {string} suit */
export function suitMark(suit) {
  return picture("art-mark", "0 0 21 21", [fill(suitColour(suit), pip(suit, 10.5, 10.5, 20))]);
}

/** A rank in the current text colour. @param {string} rank */
export function rankMark(rank) {
  const stroke = line("currentColor", letter(rank, 10.5, 10.5, 1), LETTER_WEIGHT);
  return picture("art-mark", "0 0 21 21", [stroke]);
}

/** "King of Hearts", or "Joker". @param {string} code */
export function cardName(code) {
  if (code === JOKER) return "Joker";
  const [rank, suit] = rankAndSuit(code);
  return `${RANK_NAMES[rank]} of ${SUIT_NAMES[suit]}`;
}
