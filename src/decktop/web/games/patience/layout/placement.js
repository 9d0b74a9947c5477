/** Where a design's slots stand and how far its fans may run, in the design's units. */

import { anchorShare, heading, isUpright, lengths } from "./fans.js";

/** @import { Depot, Layout } from "../types.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @typedef {object} CardShape The shape of card that a placement is for.
 * @property {boolean} isCompact
 * @property {number} height
 * @property {boolean} isNarrowed Whether the gutters between columns are closed up.
 */

/**
 * @typedef {object} Site
 * @property {Depot} depot
 * @property {number} x The slot's centre.
 * @property {number} y
 * @property {number} room The longest fan that touches no other depot.
 * @property {number} reserved The length of fan to leave room for from the start.
 */

/** @typedef {CardShape & {sites: Site[], stretch: {x: number, y: number}, isPicture?: boolean, largest?: number}} Placement */

export const WIDTH = 84;
export const HEIGHT = 114;
/** @type {CardShape} */
export const FULL = { isCompact: false, height: HEIGHT, isNarrowed: false };
const SQUARED = /** @type {const} */ ({ fan: "None", angle: 0 });
const GUTTER = 3;
const CLEARANCE = 12;
const THICKNESS = 4;
export const CAPTION = 21;

/** Half the width and height that a turned card takes up. @param {number} angle @param {number} height */
export function reach(angle, height, width = WIDTH) {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return { x: (width * cos + height * sin) / 2, y: (width * sin + height * cos) / 2 };
}

/** How far columns can close up before two that were apart would touch. @param {Depot[]} depots */
function narrowing(depots) {
  const columns = [...new Set(depots.map((depot) => depot.x))].sort((a, b) => a - b);
  let factor = (WIDTH + GUTTER) / 104;
  for (const [n, x] of columns.entries()) {
    const apart = columns.find((other, m) => m > n && other - x >= WIDTH);
    if (apart !== undefined) factor = Math.max(factor, (WIDTH + GUTTER) / (apart - x));
  }
  return Math.min(1, factor);
}

/** @param {Site} site @param {Site[]} others @param {number} height */
function roomFor(site, others, height) {
  const { depot } = site;
  const way = heading(depot);
  const bearing = Math.atan2(way.y, way.x);
  const own = reach(depot.angle - bearing, height);
  const free = { ahead: Number.POSITIVE_INFINITY, behind: Number.POSITIVE_INFINITY };
  for (const other of others) {
    const [dx, dy] = [other.x - site.x, other.y - site.y];
    const [along, across] = [dx * way.x + dy * way.y, dy * way.x - dx * way.y];
    const its = reach(other.depot.angle - bearing, height);
    const gap = Math.abs(along) - own.x - its.x;
    if (gap < 0 || Math.abs(across) > own.y + its.y - CLEARANCE) continue;
    const itsWay = heading(other.depot);
    const facing = -(itsWay.x * way.x + itsWay.y * way.y) * Math.sign(along);
    const share = anchorShare(other.depot);
    const isShared =
      other.depot.fan !== "None" && (facing > 0.5 ? share < 1 : facing < -0.5 && share > 0);
    const side = along > 0 ? "ahead" : "behind";
    free[side] = Math.min(free[side], Math.max(0, gap - CLEARANCE) / (isShared ? 2 : 1));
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
  if (!isUpright(depot)) return shape.isCompact ? 3 : 5;
  if (shape.isCompact && !shape.isNarrowed) return 3; // height is what is short
  return layout.backs.length > 60 ? 13 : 7;
}

/** @param {Layout} layout @param {CardShape} shape @returns {Placement} */
export function placeSlots(layout, shape) {
  const shown = layout.depots.filter((depot) => !depot.offTable);
  const stretch = { x: shape.isNarrowed ? narrowing(shown) : 1, y: shape.height / HEIGHT };
  /** @param {Depot} depot */
  const siteOf = (depot) => ({
    depot,
    x: depot.x * stretch.x + WIDTH / 2,
    y: depot.y * stretch.y + shape.height / 2,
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
    const gain = depot.grows || !depot.dealt.length ? growth(layout, depot, shape) : 0;
    const grown = lengths(depot, [...depot.dealt, ...Array(gain).fill(true)], shape.isCompact);
    site.room = roomFor(site, [...others, ...readouts], shape.height);
    site.reserved = Math.min(site.room, gain ? grown.tight : grown.easy);
  }
  return { ...shape, sites, stretch };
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

/** All that a site covers with a fan of this length. @param {Site} site @param {number} length @param {number} height */
export function footprint(site, length, height) {
  const { depot } = site;
  const [way, half, share] = [heading(depot), reach(depot.angle, height), anchorShare(depot)];
  const ends = [-share * length, (1 - share) * length].map((distance) =>
    boxAround({ x: site.x + way.x * distance, y: site.y + way.y * distance }, half),
  );
  const box = union(ends);
  const arc = depot.fan === "Radial" ? Math.min(24, 4 + length / 8) : 0;
  const top = box.top - (depot.label ? CAPTION : depot.type === "Stock" ? THICKNESS : 0);
  return {
    left: box.left - arc,
    top,
    right: box.right + arc,
    bottom: box.bottom + arc * (1 + length / 400),
  };
}
