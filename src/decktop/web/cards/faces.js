/** Playing cards as SVG elements. Colours come from faces.css. */

import { aceOfSpades } from "./ace.js";
import { BACKS, back } from "./backs.js";
import { bust, court } from "./courts.js";
import { deck, following } from "./deck.js";
import { compactJoker, fullJoker } from "./joker.js";
import { bothEnds, CARD_HEIGHT, CARD_WIDTH, fill, line, picture, shape } from "./layers.js";
import { JOKER, rankAndSuit } from "./names.js";
import { oneBitCard } from "./one-bit/card.js";
import { drawBack, drawFace, drawLayers } from "./one-bit/faces.js";
import { roundedBox } from "./paths.js";
import { PIP_ROWS, pipSpots } from "./pips.js";
import { LETTER_WEIGHT, letter, pip } from "./shapes.js";

/** @type {Record<string, string>} */
const SUIT_CLASSES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @import { Layer } from "./layers.js" */
/** @import { Deck } from "./deck.js" */

/**
 * "full" has pips and portraits. So has "foot", whose lower right index is upright, for fans that
 * show that corner alone. The others are for cards under 56px wide, and are named for the
 * edge that shows in a fan: rank and suit both lie within 40 units of it. "index" is "top" with
 * nothing below, for a card that shows in the chinks between others.
 * @typedef {"full" | "foot" | "index" | "top" | "bottom" | "left" | "right"} Cut
 */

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

/** @param {Cut} cut */
const isFullCut = (cut) => cut === "full" || cut === "foot";

/** @param {string} suit */
export function suitColour(suit) {
  return SUIT_CLASSES[suit];
}

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const { size, spots } = pipSpots(rank);
  return spots.map(([x, y]) => pip(suit, x, y, size, y > 57 ? 180 : 0)).join("");
}

/** @param {string} rank @param {string} suit @returns {Layer[]} */
function centrepiece(rank, suit) {
  const colour = suitColour(suit);
  if (rank in PIP_ROWS) return [fill(colour, pips(rank, suit))];
  if (rank !== "A") return court(rank, suit, colour);
  return suit === "S" ? aceOfSpades() : [fill(colour, pip(suit, 42, 57, 42))];
}

/** @param {string} rank @param {string} suit @param {boolean} showsFoot @returns {Layer[]} */
function fullFace(rank, suit, showsFoot) {
  const colour = suitColour(suit);
  const scale = 0.88;
  const [figure, sign] = [letter(rank, 11.8, 13.8, scale), pip(suit, 11.4, 30, 9)];
  const figures = showsFoot ? figure + letter(rank, 72.2, 100.2, scale) : bothEnds(figure);
  const signs = showsFoot
    ? sign + pip(suit, 72.6, 84, 9) + pip(suit, 11.2, 101.4, 13)
    : bothEnds(sign);
  return [
    ...centrepiece(rank, suit),
    line(colour, figures, LETTER_WEIGHT * scale),
    // One sign shows in a rightward fan, the other in a downward one.
    fill(colour, signs + pip(suit, 72.8, 12.6, 13)),
  ];
}

/** The large index, in the opposite corner. @param {string} rank @param {string} suit */
function largeFoot(rank, suit) {
  const colour = suitColour(suit);
  const signs = pip(suit, 18, 96.5, 26) + pip(suit, 69.5, 69, 17) + pip(suit, 30, 34, 44);
  return [line(colour, letter(rank, 68.5, 96.2, 1.38), 4.8), fill(colour, signs)];
}

/** Draws a face one way up only, which leaves room for an index of twice the area. @param {string} rank @param {string} suit */
function largeFace(rank, suit) {
  const colour = suitColour(suit);
  const isCourt = "JQK".includes(rank);
  const signs = pip(suit, 66, 17.5, 26) + pip(suit, 14.5, 45, 17);
  return [
    ...(isCourt ? bust(rank, suit, colour) : [fill(colour, pip(suit, 48, 80, 50))]),
    line(colour, letter(rank, 15.5, 17.8, 1.38), 4.8),
    fill(colour, signs),
  ];
}

/** @param {string} rank @param {string} suit @param {Cut} cut @param {number} height @param {boolean} isLarge */
function compactFace(rank, suit, cut, height, isLarge) {
  const colour = suitColour(suit);
  const [scale, weight, sign] = isLarge ? [1.8, 7.4, 36] : [1.7, 5.44, 32];
  const x = (/** @type {number} */ at) => (cut === "right" ? CARD_WIDTH - at : at);
  const y = (/** @type {number} */ at) => (cut === "bottom" ? height - at : at);
  const signs =
    cut === "left" || cut === "right"
      ? pip(suit, x(21.5), 59, sign - 2) + pip(suit, x(58), height - 27, 40)
      : pip(suit, isLarge ? 63 : 61, y(22), sign) +
        (cut === "index" ? "" : pip(suit, 42, y((height + 40) / 2), height * 0.45));
  return [line(colour, letter(rank, x(21.5), y(22.5), scale), weight), fill(colour, signs)];
}

/** A face from a given deck, which stays as it is. @param {Deck} from @param {string} code @param {Cut} cut */
export function faceFrom({ face }, code, cut, height = CARD_HEIGHT) {
  const [key, isFull, isLarge] = [`${code} ${cut} ${face}`, isFullCut(cut), face === "large"];
  const tall = isFull ? CARD_HEIGHT : height;
  const [rank, suit] = code === JOKER ? code : rankAndSuit(code);
  if (face === "one-bit") return oneBitCard(key, tall, isFull, (bits) => drawFace(bits, code, cut));
  return card(key, tall, () => {
    if (code === JOKER) return isFull ? fullJoker() : compactJoker(height);
    if (!isFull) return compactFace(rank, suit, cut, height, isLarge);
    if (!isLarge) return fullFace(rank, suit, cut === "foot");
    return cut === "foot" ? largeFoot(rank, suit) : largeFace(rank, suit);
  });
}

/** A back from a given deck, which stays as it is. @param {Deck} from @param {number} pack @param {Cut} cut */
export function backFrom({ face, back: name }, pack, cut, height = CARD_HEIGHT) {
  const [key, isFull, isSecond] = [`${name} ${pack} ${cut}`, isFullCut(cut), pack === 2];
  return face === "one-bit"
    ? oneBitCard(key, height, isFull, (bits) => drawBack(bits, BACKS[name].tile, isSecond))
    : card(key, height, () => back(name, isSecond, isFull, height));
}

/**
 * @param {string} code A rank of A23456789TJQK and a suit of CDHS, or "XJ" for a joker.
 * @param {Cut} cut
 * @param {number} height 114 or 132. The full cut is always 114.
 */
export function cardFace(code, cut = "full", height = CARD_HEIGHT) {
  return following(() => faceFrom(deck, code, cut, height));
}

/** @param {number} pack 1 or 2, which differ in colour. @param {Cut} cut */
export function cardBack(pack = 1, cut = "full", height = CARD_HEIGHT) {
  return following(() => backFrom(deck, pack, cut, height));
}

/** A card with a picture of a game's own. @param {string} key Names the picture. @param {() => Layer[]} draw */
export function paintedCard(key, draw) {
  return following(() =>
    deck.face === "one-bit"
      ? oneBitCard(`painted ${key}`, CARD_HEIGHT, true, (bits) => drawLayers(bits, draw()))
      : card(`painted ${key}`, CARD_HEIGHT, draw),
  );
}

/** A suit sign, by default in its own colour. @param {string} suit */
export function suitMark(suit, colour = suitColour(suit)) {
  return picture("art-mark", "0 0 21 21", [fill(colour, pip(suit, 10.5, 10.5, 20))]);
}

/** A rank in the current text colour. @param {string} rank */
export function rankMark(rank) {
  const stroke = line("currentColor", letter(rank, 10.5, 10.5, 1), LETTER_WEIGHT);
  return picture("art-mark", "0 0 21 21", [stroke]);
}
