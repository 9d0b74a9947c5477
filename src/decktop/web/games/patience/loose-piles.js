/** Piles on the bare felt, and fans that a tool has changed. They take no part in fitting the board. */

import { clamp } from "../../common/dom.js";
import { spread } from "./layout/fans.js";
import { WIDTH } from "./layout/placement.js";

/** @import { Depot, Layout, View } from "./types.js" */
/** @import { Geometry, Size } from "./layout/geometry.js" */
/** @import { Point } from "./gestures.js" */

const MARGIN = 4;
/** Room in which no fan is folded. */
const ENDLESS = 1e6;
/** A move gives a place in these parts of the felt. */
export const ACROSS = 1000;

/** The design's own part of a layout. @param {Layout} layout @returns {Layout} */
export function ownLayout(layout) {
  return { ...layout, depots: layout.depots.filter((depot) => !depot.onFelt) };
}

/** Adds to the design's depots, as they were fitted, what the hand has done. @param {Depot[]} own @param {View} view @returns {Depot[]} */
export function allDepots(own, { layout, hand }) {
  const plain = /** @type {const} */ ({ fanWindow: null, fanAnchor: "Base", angle: 0 });
  return [
    ...own.map((depot, n) => (hand.fans[n] ? { ...depot, ...plain, fan: hand.fans[n] } : depot)),
    ...layout.depots.slice(own.length),
  ];
}

/** Raises the fans that were spread by hand, and puts the loose piles over all. @param {number[]} own From the bottom up. @param {View} view */
export function withLooseOnTop(own, { layout: { depots }, hand }) {
  const isSpread = (/** @type {number} */ n) => Number((hand.fans[n] ?? "None") !== "None");
  const layer = (/** @type {number} */ n) => depots[n].onFelt?.layer ?? 0;
  const loose = [...depots.keys()].slice(own.length).sort((a, b) => layer(a) - layer(b));
  return [...own.toSorted((a, b) => isSpread(a) - isSpread(b)), ...loose];
}

/** The largest scale that leaves room to lay a game out by hand. @param {Size} size */
export function roomyScale({ width, height }) {
  return Math.max(56.5, Math.sqrt(width * height) / 9.5) / WIDTH;
}

/** Where a card's centre can lie. @param {Size} card @param {Size} size */
function range(card, size) {
  const [left, top] = [card.width / 2 + MARGIN, card.height / 2 + MARGIN];
  const [width, height] = [size.width - 2 * left, size.height - 2 * top];
  return { left, top, width: Math.max(1, width), height: Math.max(1, height) };
}

/** Turns a card's centre into a place for a move. @param {Point} point @param {Size} card @param {Size} size */
export function placeOf({ x, y }, card, size) {
  const { left, top, width, height } = range(card, size);
  const parts = (/** @type {number} */ share) => Math.round(clamp(share, 0, 1) * ACROSS);
  return { x: parts((x - left) / width), y: parts((y - top) / height) };
}

/**
 * Adds the piles that lie by hand to the design's geometry. Such a fan may run over its neighbours.
 * One that would leave the felt slides back, and then closes up.
 * @param {Geometry} geometry @param {View} view @param {boolean[][]} faces @param {Size} size
 * @returns {Geometry}
 */
export function withLoose(geometry, { layout, hand }, faces, size) {
  const { card, placement } = geometry;
  const { left, top, width, height } = range(card, size);
  const [slots, cards] = [[...geometry.slots], [...geometry.cards]];
  for (const [n, depot] of layout.depots.entries()) {
    const { onFelt } = depot;
    if (!onFelt && !hand.fans[n]) continue;
    const base = onFelt ? { x: left + onFelt.x * width, y: top + onFelt.y * height } : slots[n];
    const offsets = spread(depot, faces[n] ?? [], ENDLESS, placement.isCompact).spots;
    const end = offsets.at(-1) ?? { x: 0, y: 0 };
    const scale = Math.min(card.width / WIDTH, width / Math.abs(end.x), height / Math.abs(end.y));
    const x = Math.min(base.x, left + width - Math.max(0, end.x * scale));
    const y = Math.min(base.y, top + height - Math.max(0, end.y * scale));
    /** Whole pixels keep the cards' edges sharp. @param {Point} offset */
    const spot = (offset) => ({
      x: Math.round(x + offset.x * scale - card.width / 2) + card.width / 2,
      y: Math.round(y + offset.y * scale - card.height / 2) + card.height / 2,
      angle: 0,
    });
    cards[n] = offsets.map(spot);
    if (onFelt) slots[n] = spot({ x: 0, y: 0 });
  }
  return { ...geometry, slots, cards };
}

/**
 * Finds places for new piles, in rows from below a pile, the clear ones first.
 * @param {import("./board.js").Board} board @param {number} beside
 * @param {number} count @param {number} fanned How many cards each will spread downwards.
 */
export function vacantPlaces(board, beside, count, fanned = 1) {
  const [{ card, slots }, size] = [board.geometry, board.size];
  const { left, top, width, height } = range(card, size);
  const [across, length] = [card.width * 1.14, (fanned - 1) * card.width * 0.33];
  const columns = Math.floor(width / across) + 1;
  const indent = (width - (columns - 1) * across) / 2;
  const present = [...slots.keys()].filter((n) => board.isPresent(n));
  /** @type {Point[]} */
  const cells = [];
  for (let y = height - Math.min(length, height); y >= 0; y -= card.height * 1.12 + length) {
    for (let n = 0; n < columns; n++) cells.push({ x: left + indent + n * across, y: top + y });
  }
  /** @param {Point} cell */
  const demerit = ({ x, y }) => {
    const ends = [y, y + length].map((each) => ({ x, y: each, angle: 0 }));
    const isTaken = present.some((n) => ends.some((end) => board.overlap(end, n)));
    return (isTaken ? 2 : 0) + (y < slots[beside].y + card.height ? 1 : 0);
  };
  const ranked = cells
    .map((cell) => ({ ...cell, demerit: demerit(cell) }))
    .sort((a, b) => a.demerit - b.demerit || a.y - b.y || a.x - b.x);
  return Array.from({ length: count }, (_, n) => placeOf(ranked[n % ranked.length], card, size));
}
