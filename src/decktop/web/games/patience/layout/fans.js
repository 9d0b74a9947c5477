/** How one pile spreads, in the design's units. */

import { deck } from "../../../cards/deck.js";

/** @import { Depot } from "../types.js" */
/** @import { Spot } from "../../../cards/motion.js" */

/** Each fan's direction on an unturned depot, as an angle from rightward. */
const HEADINGS = {
  Right: 0,
  Radial: 0,
  Down: Math.PI / 2,
  Left: Math.PI,
  Up: -Math.PI / 2,
  None: 0,
};
const TIGHTEST_BACK = 3;
const ARC_RADIUS = 260;
/** Past this a fan is squeezed, since to shrink the whole board would be worse. */
const LONGEST_FAN = 680;
/** Between faces, in upright fans and in sideways ones: as usual, and the least that is legible. */
const STEPS = {
  full: [
    [27, 24],
    [22, 20],
  ],
  large: [
    [36, 33],
    [31, 29],
  ],
  compact: [
    [44, 40],
    [40, 38],
  ],
};
const STRETCH = { full: 1, large: 1.35, compact: 1.7 };

/** @param {Depot} depot */
export function isUpright(depot) {
  return depot.fan === "Down" || depot.fan === "Up";
}

/** @param {Depot} depot */
export function heading(depot) {
  const angle = HEADINGS[depot.fan] + depot.angle;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** The share of a fan's length that lies behind its slot. @param {Depot} depot */
export function anchorShare(depot) {
  return { Base: 0, Center: 0.5, Top: 1 }[depot.fanAnchor];
}

/** @param {Depot} depot @param {boolean} isCompact */
function steps(depot, isCompact) {
  const index = isCompact ? "compact" : deck.face === "large" ? "large" : "full";
  const [usual, legible] = STEPS[index][isUpright(depot) ? 0 : 1];
  // A design's own spacing is meant for full faces, whose index is smaller.
  const face = depot.faceUpStep === null ? usual : depot.faceUpStep * STRETCH[index];
  const back = depot.faceDownStep ?? (isCompact ? 9 : 8);
  return {
    face,
    back,
    tightFace: Math.min(face, legible),
    tightBack: Math.min(back, TIGHTEST_BACK),
  };
}

/** The first card that the next one does not lie squarely on. @param {Depot} depot @param {number} count */
export function firstSpread(depot, count) {
  if (depot.fan === "None") return count - 1;
  return depot.fanWindow && depot.fan !== "Radial" ? Math.max(0, count - depot.fanWindow) : 0;
}

/** @param {Depot} depot @param {boolean[]} faces */
function covered(depot, faces) {
  const spread = faces.slice(Math.max(0, firstSpread(depot, faces.length)), -1);
  const up = spread.filter(Boolean).length;
  return { up, down: spread.length - up };
}

/**
 * Measures a fan between its end cards' centres: at ease, and squeezed as far as stays legible.
 * @param {Depot} depot @param {boolean[]} faces Which cards are face-up. @param {boolean} isCompact
 */
export function lengths(depot, faces, isCompact) {
  const [{ up, down }, step] = [covered(depot, faces), steps(depot, isCompact)];
  const longest = LONGEST_FAN * (isCompact && isUpright(depot) ? 1.5 : 1);
  return {
    easy: Math.min(longest, Math.abs(up * step.face + down * step.back)),
    tight: Math.min(longest, Math.abs(up * step.tightFace + down * step.tightBack)),
  };
}

/** Where each card lies along the fan. Backs are squeezed first, then faces.
 * @param {Depot} depot @param {boolean[]} faces @param {number} room @param {boolean} isCompact */
function distances(depot, faces, room, isCompact) {
  const [{ up, down }, step] = [covered(depot, faces), steps(depot, isCompact)];
  let { face, back } = step;
  if (down) back = Math.max(step.tightBack, Math.min(back, (room - up * face) / down));
  if (up) face = Math.max(Math.min(face, 2), Math.min(face, (room - down * back) / up));
  const first = firstSpread(depot, faces.length);
  let distance = 0;
  return faces.map((isUp, index) => {
    const here = distance;
    if (index >= first) distance += isUp ? face : back;
    return here;
  });
}

/**
 * Each card's spot, from the centre of its slot.
 * @param {Depot} depot @param {boolean[]} faces @param {number} room @param {boolean} isCompact
 * @returns {Spot[]}
 */
export function spread(depot, faces, room, isCompact) {
  const { angle } = depot;
  if (depot.fan === "None") {
    const rise = Math.min(0.22, 5 / faces.length); // shows the pile's thickness
    return faces.map((_, index) => ({ x: -index * rise * 0.6, y: -index * rise, angle }));
  }
  const along = distances(depot, faces, room, isCompact);
  const length = along.at(-1) ?? 0;
  const radius = Math.max(ARC_RADIUS, length * 1.3);
  const { x, y } = heading(depot);
  return along.map((fromBase) => {
    const distance = fromBase - length * anchorShare(depot);
    if (depot.fan !== "Radial") return { x: x * distance, y: y * distance, angle };
    const turn = distance / radius;
    const [out, drop] = [radius * Math.sin(turn), radius * (1 - Math.cos(turn))];
    return { x: x * out - y * drop, y: y * out + x * drop, angle: angle + turn };
  });
}
