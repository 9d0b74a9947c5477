/**
 * Black-and-white cards, laid out on a grid of any size. Black suits are solid signs on white; red
 * suits are hollow or grey signs inside a dotted border.
 */

import { CARD_WIDTH } from "../layers.js";
import { place } from "../paths.js";
import { pipSpots } from "../pips.js";
import { Bitmap, BLACK, GREY, PALE, tile, WHITE } from "./bitmap.js";
import { HEADS, isRed, rankSprite, suitSprite } from "./sprites.js";

/** @type {Record<string, import("./bitmap.js").Ink>} */
const ROBES = {
  C: tile("ff dd ff 77 ff dd ff 77"),
  D: tile("11 aa 44 aa 11 aa 44 aa"),
  H: GREY,
  S: tile("ee dd bb 77 ee dd bb 77"),
  J: tile("10 38 7c fe 7c 38 10 00"),
};

/** Centres a picture on a point. @param {Bitmap} card @param {Bitmap} art @param {number} x @param {number} y */
function put(card, art, x, y) {
  card.stamp(art, Math.floor(x - art.width / 2 + 0.5), Math.floor(y - art.height / 2 + 0.5), 1);
}

/** @param {Bitmap} card @param {Bitmap} art @param {number} left @param {number} top */
function atBothEnds(card, art, left, top, halo = 1, isUpright = false) {
  card.stamp(art, left, top, halo);
  const [x, y] = [card.width - left - art.width, card.height - top - art.height];
  card.stamp(isUpright ? art : art.upsideDown(), x, y, halo);
}

/** A head over shoulders that run down to the waist. @param {Bitmap} card @param {string} rank @param {string} suit @param {number} margin */
function court(card, rank, suit, margin) {
  const [width, height] = [card.width - 2 * margin, Math.ceil(card.height / 2) - 2];
  const head = HEADS[rank].enlarged(width >= 42 && height >= 54 ? 2 : 1);
  const top = Math.max(1, Math.floor((height - head.height) * 0.35));
  const neck = top + head.height - 4;
  const fromMiddle = (/** @type {number} */ x) => Math.abs(x - (width - 1) / 2);
  // A row longer than it shows, so that no line is drawn across the waist.
  const robe = new Bitmap(width, height + 1, (x, y) => fromMiddle(x) < (y - neck) * 3 + 6 || null);
  const front = (/** @type {number} */ x, /** @type {number} */ y) =>
    fromMiddle(x) < 2 ? fromMiddle(x) < 1 && y % 3 === 0 : fromMiddle(x) < 3 || ROBES[suit](x, y);
  const half = new Bitmap(width, height, WHITE);
  half.stamp(robe.outlined(front), 0, 0);
  half.stamp(head, Math.floor((width - head.width) / 2), top);
  atBothEnds(card, half, margin, 2, 0);
  put(card, suitSprite(suit, width / 3), card.width / 2, card.height / 2);
}

/** @param {Bitmap} card @param {string} rank @param {string} suit @param {boolean} showsFoot */
function fullFace(card, rank, suit, showsFoot) {
  const { width, height } = card;
  const unit = width / CARD_WIDTH;
  const figure =
    rank === "X" ? suitSprite(suit, 16 * unit) : rankSprite(rank, Math.round(17 * unit));
  const sign = suitSprite(suit, 12 * unit);
  const edge = width < 56 ? 2 : 3;
  const [side, end] = [Math.round(18 * unit), Math.round(16 * unit)];
  card.paint(side, end, width - 2 * side, height - 2 * end, WHITE);
  if (rank in HEADS) {
    court(card, rank, suit, edge + figure.width + 1);
  } else if (rank === "A") {
    put(card, suitSprite(suit, 44 * unit), width / 2, height / 2);
  } else {
    const { size, spots } = pipSpots(rank);
    const plain = suitSprite(suit, size * unit + 0.5);
    const art = isRed(suit) ? plain.outlined(GREY) : plain;
    for (const [x, y] of spots) {
      // These pips are coarser than the printed ones, and need the columns further apart.
      const across = (x - 42) * (art.width > size * unit ? 1.1 : 1);
      put(card, y > 57 ? art.upsideDown() : art, width / 2 + across * unit, y * unit);
    }
  }
  atBothEnds(card, figure, edge, edge, 1, showsFoot);
  if (rank !== "X") atBothEnds(card, sign, edge, edge + figure.height + 2, 1, showsFoot);
  const corner = suitSprite(suit, rank in HEADS ? figure.width : 16 * unit);
  card.stamp(corner, width - edge - corner.width, edge, 1);
  if (showsFoot) card.stamp(corner, edge, height - edge - corner.height, 1);
}

/** @param {Bitmap} card @param {string} rank @param {string} suit @param {import("../faces.js").Cut} cut */
function compactFace(card, rank, suit, cut) {
  const { width, height } = card;
  const unit = width / CARD_WIDTH;
  const x = (/** @type {number} */ at) => (cut === "right" ? width - at * unit : at * unit);
  const y = (/** @type {number} */ at) => (cut === "bottom" ? height - at * unit : at * unit);
  const sign = suitSprite(suit, Math.max(9, 33 * unit));
  const figure = rank === "X" ? sign : rankSprite(rank, Math.round(33 * unit));
  if (cut === "left" || cut === "right") {
    card.paint(
      Math.round(x(cut === "left" ? 0 : 40)),
      0,
      Math.round(40 * unit),
      Math.round(78 * unit),
      WHITE,
    );
    put(card, sign, x(22), 60 * unit);
    put(card, suitSprite(suit, 36 * unit), x(58), height - 25 * unit);
  } else {
    // A small rank needs clear paper behind it, so the ground stays under the suit alone.
    card.paint(
      Math.round(x(0)),
      Math.round(y(cut === "bottom" ? 42 : 0)),
      Math.round(42 * unit),
      Math.round(42 * unit),
      WHITE,
    );
    put(card, sign, x(61), y(23));
    const middle = y((height / unit + 40) / 2);
    const large = suitSprite(suit, height * 0.46);
    if (cut !== "index") put(card, isRed(suit) ? large.outlined(GREY) : large, width / 2, middle);
  }
  put(card, figure, x(23), y(23));
}

/** @param {Bitmap} card @param {string} code @param {import("../faces.js").Cut} cut */
export function drawFace(card, [rank, suit], cut) {
  if (isRed(suit)) card.paint(0, 0, card.width, card.height, PALE);
  if (cut === "full" || cut === "foot") fullFace(card, rank, suit, cut === "foot");
  else compactFace(card, rank, suit, cut);
}

/** Draws a back. The second pack's is the first's negative. @param {Bitmap} card @param {string} pattern @param {boolean} isSecond */
export function drawBack(card, pattern, isSecond) {
  const [ink, edge] = [tile(pattern), card.width < 40 ? 2 : 3];
  const panel = new Bitmap(card.width - 2 * edge, card.height - 2 * edge, BLACK);
  card.stamp(
    panel.outlined((x, y) => ink(x, y) !== isSecond),
    edge,
    edge,
  );
}

/** @type {Record<string, import("./bitmap.js").Ink>} */
const INKS = {
  "var(--paper)": WHITE,
  "var(--court-panel)": WHITE,
  "var(--pale-gold)": PALE,
  "var(--gold)": GREY,
};

/** Draws any picture, with patterns for its paler colours. @param {Bitmap} card @param {import("../layers.js").Layer[]} layers */
export function drawLayers(card, layers) {
  const { width, height } = card;
  const unit = width / CARD_WIDTH;
  /** @param {Bitmap} shape @param {string} colour */
  const paint = (shape, colour, isLine = false) => {
    const art = !isLine && /hearts|diamonds/.test(colour) && shape.outlined(GREY);
    const ink = INKS[colour] ?? BLACK;
    card.paint(0, 0, width, height, art ? art.at : (x, y) => shape.at(x, y) && ink(x, y));
  };
  for (const layer of layers) {
    const path = place(layer.d, 0, 0, unit);
    const pen = Math.max(1, Number(layer["stroke-width"]) * unit);
    if (layer.fill !== "none") paint(Bitmap.traced(width, height, path), layer.fill);
    if (layer.stroke) paint(Bitmap.traced(width, height, path, pen), layer.stroke, true);
  }
}
