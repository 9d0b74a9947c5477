/** Fits a board to its window: the size of card, and the spot of every slot, card and readout. */

import { clamp } from "../../../common/dom.js";
import { anchorShare, firstSpread, heading, isUpright, lengths, spread } from "./fans.js";
import { dealtNeeds, fitBoard, LARGEST_SCALE, marginOf } from "./fitting.js";
import { reach, WIDTH } from "./placement.js";
import { captionBox } from "./spacing.js";

/** @import { Depot, Layout } from "../types.js" */
/** @import { Box, Placement, Site } from "./placement.js" */
/** @import { Spot } from "../../../cards/motion.js" */
/** @import { Fold, Sight } from "./folding.js" */
/** @typedef {import("./fitting.js").Size} Size */

/**
 * Cards that are counted since they cannot be seen, and the middle of what shows of them.
 * @typedef {Fold & {depot: number, isFaceDown: boolean, isUpright: boolean, x: number, y: number}} Tally
 */

/**
 * In pixels.
 * @typedef {object} Geometry
 * @property {Placement} placement
 * @property {Size} card
 * @property {Spot[]} slots
 * @property {Spot[][]} cards
 * @property {Box[]} readouts
 * @property {(Box | null)[]} captions By depot. One that repeats its neighbour may be left out.
 * @property {Tally[]} tallies
 */

/** In pixels: backs that lie closer than this are counted, if they leave the count this much room. */
const COUNTABLE_STEP = 3;
const TALLY_ROOM = 8;

/**
 * Gives the space above a board: little if columns may grow, else more, to be nearer the thumb.
 * @param {Layout} layout @param {Placement} placement @param {number} spare
 */
function headroom(layout, placement, spare) {
  if (placement.isPicture) return spare / 2;
  const mayGrow = layout.depots.some(
    (depot) => depot.fan === "Down" && (depot.grows || depot.isFed),
  );
  return mayGrow || layout.anchor === "TopLeft" ? clamp(spare / 8, 0, 10) : spare * 0.3;
}

/** How long a fan can be before it leaves `view`. @param {Site} site @param {Box} view @param {number} height */
function roomWithin(site, view, height) {
  const [way, half, share] = [
    heading(site.depot),
    reach(site.depot.angle, height),
    anchorShare(site.depot),
  ];
  const arc = site.depot.fan === "Radial" ? 20 : 0;
  let room = Number.POSITIVE_INFINITY;
  for (const part of [1 - share, -share]) {
    const [dx, dy] = [way.x * part, way.y * part];
    const x = (dx > 0 ? view.right - site.x : site.x - view.left) - half.x - arc;
    const y = (dy > 0 ? view.bottom - site.y : site.y - view.top) - half.y;
    if (Math.abs(dx) > 1e-6) room = Math.min(room, x / Math.abs(dx));
    if (Math.abs(dy) > 1e-6) room = Math.min(room, y / Math.abs(dy));
  }
  return room;
}

/**
 * Places the counts of a fan's folds, and of the backs at its base if they are too close to count.
 * @param {Depot} depot @param {boolean[]} faces @param {Spot[]} spots @param {Fold[]} folds @param {Size} card
 */
function talliesOf(depot, faces, spots, folds, card) {
  if (depot.fan === "None" || depot.fan === "Radial" || !faces.length) return [];
  const [way, start] = [heading(depot), firstSpread(depot, faces.length)];
  const end = faces.includes(true, start) ? faces.indexOf(true, start) : faces.length;
  const last = Math.min(end, faces.length - 1);
  const length = Math.hypot(spots[last].x - spots[start].x, spots[last].y - spots[start].y);
  const isCrowded =
    length >= TALLY_ROOM && (folds.length || length < COUNTABLE_STEP * (last - start));
  const backs = isCrowded ? [{ start, count: end - start, isFaceDown: true }] : [];
  const half = (isUpright(depot) ? card.height : card.width) / 2;
  return [...backs, ...folds.map((fold) => ({ ...fold, isFaceDown: false }))].map((run) => {
    const [from, to] = [spots[run.start], spots[run.start + run.count] ?? spots[last]];
    const [x, y] = [(from.x + to.x) / 2 - way.x * half, (from.y + to.y) / 2 - way.y * half];
    return { ...run, x, y, isUpright: Math.abs(way.y) > Math.abs(way.x) };
  });
}

/** Keeps captions on the table, and drops those that would run into their like. @param {Site[]} sites @param {Box[]} boxes @param {Size} size */
function captionsOf(sites, boxes, size) {
  /** @type {(Box | null)[]} */
  const captions = [];
  for (const [n, { depot }] of sites.entries()) {
    const { left, right, top } = boxes[n];
    const by = Math.max(0, -left) + Math.min(0, size.width - right);
    const repeats = captions.some(
      (other, m) =>
        other?.top === top &&
        other.left < right + by - 4 &&
        other.right > left + by + 4 &&
        JSON.stringify(sites[m].depot.label) === JSON.stringify(depot.label),
    );
    const isShown = depot.label && !depot.offTable && !repeats;
    captions.push(isShown ? { ...boxes[n], left: left + by, right: right + by } : null);
  }
  return captions;
}

/**
 * @param {Layout} layout @param {Placement} placement
 * @param {boolean[][]} faces For each pile, which cards are face-up.
 * @param {Size} size
 * @param {number} [opened] A depot whose fan may run over its neighbours.
 * @param {Sight[]} sights For each pile, what to show if it is folded.
 * @returns {Geometry}
 */
export function arrange(layout, placement, faces, size, opened, sights = []) {
  const needs = dealtNeeds(layout, placement).map((need, n) =>
    Math.max(need, lengths(layout.depots[n], faces[n], placement.isCompact).tight),
  );
  const { sites, readouts, bounds, ...board } = fitBoard(layout, placement, needs, size);
  const width = Math.min(board.cardWidth, Math.floor((placement.largest ?? LARGEST_SCALE) * WIDTH));
  const margin = marginOf(size);
  const scale = width / WIDTH;
  const left = layout.anchor === "TopLeft" ? margin : (size.width - board.width * scale) / 2;
  const spare = size.height - 2 * margin - board.height * scale;
  const top = margin + headroom(layout, placement, spare);
  const origin = { x: left - bounds.left * scale, y: top - bounds.top * scale };
  const view = {
    left: (margin - origin.x) / scale,
    top: (margin - origin.y) / scale,
    right: (size.width - margin - origin.x) / scale,
    bottom: (size.height - margin - origin.y) / scale,
  };
  const card = { width, height: Math.round(placement.height * scale) };
  /** @param {Site} site @param {Spot} offset @returns {Spot} */
  const inPixels = (site, { x, y, angle }) => ({
    x: Math.round(origin.x + (site.x + x) * scale - card.width / 2) + card.width / 2,
    y: Math.round(origin.y + (site.y + y) * scale - card.height / 2) + card.height / 2,
    angle,
  });
  /** @param {Box} box */
  const boxInPixels = (box) => ({
    left: origin.x + box.left * scale,
    top: origin.y + box.top * scale,
    right: origin.x + box.right * scale,
    bottom: origin.y + box.bottom * scale,
  });
  const fans = sites.map((site, n) => {
    const edge = roomWithin(site, view, placement.height);
    const room = n === opened ? edge : Math.min(site.room, edge);
    const { spots, folds } = spread(
      site.depot,
      faces[n],
      room,
      placement.isCompact,
      sights[n] ?? {},
    );
    return { spots: spots.map((spot) => inPixels(site, spot)), folds };
  });
  const captions = sites.map((site) => boxInPixels(captionBox(site, placement)));
  return {
    placement,
    card,
    slots: sites.map((site) => inPixels(site, { x: 0, y: 0, angle: site.depot.angle })),
    cards: fans.map(({ spots }) => spots),
    readouts: readouts.map(boxInPixels),
    captions: captionsOf(sites, captions, size),
    tallies: fans.flatMap(({ spots, folds }, n) => {
      const { depot } = sites[n];
      const tallies = depot.offTable ? [] : talliesOf(depot, faces[n], spots, folds, card);
      return tallies.map((tally) => ({ ...tally, depot: n }));
    }),
  };
}
