/** Where a design's slots stand and how far its fans may run, in the design's units. */

import { CARD_HEIGHT, CARD_WIDTH } from "../../../cards/layers.js";
import { anchorShare, heading, isUpright, lengths } from "./fans.js";
import { captionSize, PRINT } from "./print.js";

/** @import { Depot, Layout } from "../types.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @typedef {object} CardShape The shape of card that a placement is for.
 * @property {boolean} isCompact
 * @property {number} height
 * @property {boolean} isLow Whether height is so short that fans are dealt tight.
 * @property {{x: number, y: number}} stretch Scales the distances between slots.
 * @property {number} print The size of type.
 */

/**
 * @typedef {object} Site
 * @property {Depot} depot
 * @property {number} x The slot's centre.
 * @property {number} y
 * @property {number} room The longest fan that touches no other depot.
 * @property {number} reserved The length of fan to leave room for from the start.
 */

/**
 * `keptWidth` is the width of card, in pixels, below which long fans fold and do not shrink it.
 * `largest` is the largest scale to use.
 * @typedef {CardShape & {sites: Site[], keptWidth?: number, largest?: number, isPicture?: boolean}} Placement
 */

export const [WIDTH, HEIGHT] = [CARD_WIDTH, CARD_HEIGHT];
export const PITCH = { x: 104, y: 134 };
/** @type {CardShape} */
export const FULL = {
  isCompact: false,
  height: HEIGHT,
  isLow: false,
  stretch: { x: 1, y: 1 },
  print: PRINT,
};
const SQUARED = /** @type {const} */ ({ fan: "None", angle: 0 });
const GUTTER = 3;
const CLEARANCE = 12;
/** How far a full stock stands out, upwards and to the left. */
const THICKNESS = { up: 5, left: 3 };

/** Half the width and height that a turned card takes up. @param {number} angle @param {number} height */
export function reach(angle, height, width = WIDTH) {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return { x: (width * cos + height * sin) / 2, y: (width * sin + height * cos) / 2 };
}

/** How far the columns, and the rows, can close up before two piles would touch. @param {Layout} layout */
export function narrowing(layout) {
  const depots = layout.depots.filter((depot) => !depot.offTable);
  let [x, y] = [(WIDTH + GUTTER) / PITCH.x, (HEIGHT + 2 * GUTTER) / PITCH.y];
  for (const one of depots) {
    const isWide = one.fan !== "None" && !isUpright(one);
    for (const other of depots) {
      const [across, down] = [Math.abs(other.x - one.x), Math.abs(other.y - one.y)];
      if (across >= WIDTH) x = Math.max(x, (WIDTH + GUTTER) / across);
      if (across >= WIDTH && !isWide) continue;
      // Rows that overlap must go on showing their indices.
      if (down) y = Math.max(y, (down >= HEIGHT ? HEIGHT + 2 * GUTTER : 48) / down);
    }
  }
  return { x: Math.min(1, x), y: Math.min(1, y) };
}

/** @param {Site} site @param {Site[]} others @param {CardShape} shape */
function roomFor(site, others, { height, isCompact, print }) {
  const { depot } = site;
  const way = heading(depot);
  const bearing = Math.atan2(way.y, way.x);
  const own = reach(depot.angle - bearing, height);
  const free = { ahead: Number.POSITIVE_INFINITY, behind: Number.POSITIVE_INFINITY };
  for (const other of others) {
    const [dx, dy] = [other.x - site.x, other.y - site.y];
    const [along, across] = [dx * way.x + dy * way.y, dy * way.x - dx * way.y];
    if (Math.abs(across) > WIDTH + height) continue;
    const its = reach(other.depot.angle - bearing, height);
    const gap = Math.abs(along) - own.x - its.x;
    if (gap < 0 || Math.abs(across) > own.y + its.y - CLEARANCE) continue;
    const itsWay = heading(other.depot);
    const facing = -(itsWay.x * way.x + itsWay.y * way.y) * Math.sign(along);
    const share = anchorShare(other.depot);
    const isShared =
      other.depot.fan !== "None" && (facing > 0.5 ? share < 1 : facing < -0.5 && share > 0);
    const side = along > 0 ? "ahead" : "behind";
    const { label } = other.depot;
    const isUnderCaption = isCompact && label && isUpright(depot) && dy > 0;
    const clear = isUnderCaption ? captionSize(label, print).height : isCompact ? 6 : CLEARANCE;
    free[side] = Math.min(free[side], Math.max(0, gap - clear) / (isShared ? 2 : 1));
  }
  const share = anchorShare(depot);
  const endless = Number.POSITIVE_INFINITY;
  return Math.min(
    share < 1 ? free.ahead / (1 - share) : endless,
    share ? free.behind / share : endless,
  );
}

/** How many cards a pile is expected to gain. @param {Layout} layout @param {Depot} depot @param {CardShape} shape */
function growth(layout, depot, shape) {
  if (shape.isCompact) return 3;
  if (!isUpright(depot)) return 5;
  return layout.backs.length > 60 && !shape.isLow ? 13 : 7;
}

/** The centre of a card at a place of the design. @param {{x: number, y: number}} place @param {CardShape} shape */
export function centreOf({ x, y }, { stretch, height }) {
  return { x: x * stretch.x + WIDTH / 2, y: (y * stretch.y * height) / HEIGHT + height / 2 };
}

/** @param {Layout} layout @param {CardShape} shape @returns {Placement} */
export function placeSlots(layout, shape) {
  const shown = layout.depots.filter((depot) => !depot.offTable);
  /** @param {Depot} depot */
  const siteOf = (depot) => ({
    depot,
    ...centreOf(depot, shape),
    room: 0,
    reserved: 0,
  });
  const sites = layout.depots.map(siteOf);
  const others = sites.filter((site) => !site.depot.offTable);
  // A readout with a place of its own stops a fan as a squared pile would.
  const readouts = layout.readouts
    .filter((readout) => readout.depot === null)
    .map((readout) => siteOf({ ...shown[0], ...SQUARED, x: readout.x, y: readout.y }));
  for (const site of others.filter(({ depot }) => depot.fan !== "None")) {
    const { depot } = site;
    const gain =
      depot.grows || depot.isFed || !depot.dealt.length ? growth(layout, depot, shape) : 0;
    const grown = lengths(depot, [...depot.dealt, ...Array(gain).fill(true)], shape.isCompact);
    site.room = roomFor(site, [...others, ...readouts], shape);
    site.reserved = Math.min(site.room, gain ? grown.tight : grown.easy);
  }
  return { ...shape, sites };
}

/** @param {Box[]} boxes @returns {Box} */
export function union(boxes) {
  return boxes.reduce(
    (all, box) => ({
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom),
    }),
    boxes[0] ?? { left: 0, top: 0, right: WIDTH, bottom: HEIGHT },
  );
}

/** @param {{x: number, y: number}} centre @param {{x: number, y: number}} half @returns {Box} */
export function boxAround({ x, y }, half) {
  return { left: x - half.x, top: y - half.y, right: x + half.x, bottom: y + half.y };
}

/** All that a site covers with a fan of this length. @param {Site} site @param {number} length @param {CardShape} shape */
export function footprint(site, length, { height, print, isCompact }) {
  const { depot } = site;
  const [way, half, share] = [heading(depot), reach(depot.angle, height), anchorShare(depot)];
  const ends = [-share * length, (1 - share) * length].map((distance) =>
    boxAround({ x: site.x + way.x * distance, y: site.y + way.y * distance }, half),
  );
  const box = union(ends);
  const arc = depot.fan === "Radial" ? Math.min(24, 4 + length / 8) : 0;
  const thickness = depot.type === "Stock" && !isCompact ? THICKNESS : { up: 0, left: 0 };
  const top = box.top - (depot.label ? captionSize(depot.label, print).height : thickness.up);
  return {
    left: box.left - arc - thickness.left,
    top,
    right: box.right + arc,
    bottom: box.bottom + arc * (1 + length / 400),
  };
}
