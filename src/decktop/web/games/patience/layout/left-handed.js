/**
 * A layout for the other hand. Piles of one type change sides together and keep their order, so
 * that rows still read from the left and clocks run clockwise. Only a row of columns is reversed.
 */

import { FULL, footprint, placeSlots, WIDTH } from "./placement.js";
import { measure } from "./spacing.js";

/** @import { Depot, Layout } from "../types.js" */
/** @import { Box } from "./placement.js" */

/** Depots that move as one, by index. @typedef {number[]} Block */

const OTHER_END = /** @type {const} */ ({ Base: "Top", Center: "Center", Top: "Base" });
/** @type {Record<string, "left" | "right">} */
const OTHER_SIDE = { left: "right", right: "left" };
const MOST_KEPT = 200;

/** By layout key. @type {Map<string, Layout>} */
const made = new Map();

/** @param {Layout} layout */
export function leftHanded(layout) {
  const mirror = made.get(layout.key) ?? mirrored(layout);
  if (made.size >= MOST_KEPT) made.clear();
  made.set(layout.key, mirror);
  return { ...layout, depots: mirror.depots, readouts: mirror.readouts };
}

/** Mirrors a layout. Blocks that overlap, before or after, move as one. @param {Layout} layout */
function mirrored(layout) {
  const shown = [...layout.depots.keys()].filter((n) => !layout.depots[n].offTable);
  const before = extents(layout);
  const types = new Set(shown.map((n) => layout.depots[n].type));
  let blocks = [...types].map((type) => shown.filter((n) => layout.depots[n].type === type));
  for (;;) {
    const next = moved(layout, blocks);
    const after = extents(next);
    /** @param {Block} one @param {Block} other */
    const clash = (one, other) =>
      one.some((a) => other.some((b) => meet(before[a], before[b]) || meet(after[a], after[b])));
    const pairs = blocks.flatMap((one, n) => blocks.slice(0, n).map((other) => [one, other]));
    const pair = pairs.find(([one, other]) => clash(one, other));
    if (!pair) return next;
    blocks = [...blocks.filter((block) => !pair.includes(block)), pair.flat()];
  }
}

/** What each depot covers as it is dealt, with its readouts. @param {Layout} layout @returns {Box[][]} */
function extents(layout) {
  const full = placeSlots(layout, FULL);
  const { sites, readouts } = measure(layout, full, Array(full.sites.length).fill(0));
  return sites.map((site, n) => [
    footprint(site, site.reserved, FULL),
    ...readouts.filter((_, m) => layout.readouts[m].depot === n),
  ]);
}

/** Whether boxes overlap by more than the edge of a caption. @param {Box[]} one @param {Box[]} other */
function meet(one, other) {
  return one.some((a) =>
    other.some(
      (b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 24,
    ),
  );
}

/** The sum of the outermost places, less any place, is its reflection. @param {Depot[]} depots */
function axisOf(depots) {
  const places = depots.map(({ x }) => x);
  return Math.min(...places) + Math.max(...places);
}

/** @param {Layout} layout @param {Block[]} blocks @returns {Layout} */
function moved(layout, blocks) {
  const axis = axisOf(layout.depots.filter((depot) => !depot.offTable));
  const depots = [...layout.depots];
  /** @type {Set<number | null>} */
  const reversed = new Set();
  for (const block of blocks) {
    const piles = block.map((n) => layout.depots[n]);
    const [first, shift] = [piles[0], axis - axisOf(piles)];
    const areAlike = piles.every(({ type, fan }) => type === first.type && fan === first.fan);
    const areColumns = piles.every(
      ({ fan, y, isGap, covers }) => fan === "Down" && y === first.y && !isGap && !covers.length,
    );
    const isReversed = areAlike && (areColumns || piles.length === 1);
    const isStraight = piles.every(({ angle }) => !angle);
    for (const n of block) {
      const depot = layout.depots[n];
      if (isReversed) reversed.add(n);
      depots[n] = isReversed
        ? { ...turned(depot), x: axis - depot.x, angle: -depot.angle }
        : { ...(areAlike && isStraight ? turned(depot) : depot), x: depot.x + shift };
    }
  }
  const readouts = layout.readouts.map((readout) => {
    const { depot, side, x, width } = readout;
    if (depot === null) return { ...readout, x: axis + WIDTH - x - width * WIDTH };
    return reversed.has(depot) ? { ...readout, side: OTHER_SIDE[side] ?? side } : readout;
  });
  return { ...layout, depots, readouts };
}

/**
 * A sideways fan that spreads to the other side of its slot. Each card still lies to the right of
 * the one under it, and so leaves its index showing.
 * @param {Depot} depot @returns {Depot}
 */
function turned(depot) {
  if (depot.fan === "Left") return { ...depot, fan: "Right" };
  const isSideways = depot.fan === "Right" || depot.fan === "Radial";
  return isSideways ? { ...depot, fanAnchor: OTHER_END[depot.fanAnchor] } : depot;
}
