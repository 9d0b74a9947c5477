/** How one pile spreads, in the design's units. */

import { deck } from "../../../cards/deck.js";
import { fold, sum } from "./folding.js";

/** @import { Fold, Sight } from "./folding.js" */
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
/** Past this a fan is folded, since to shrink the whole board would be worse. */
const LONGEST_FAN = 680;
/** The room that a folded fan needs, sideways and upright. */
export const SHORTEST_FAN = { x: 102, y: 126 };
/** Between faces, in upright fans and in sideways ones: as usual, tight, and the least that can be read. */
const STEPS = {
  full: [
    [27, 24, 22],
    [22, 20, 18],
  ],
  large: [
    [36, 33, 30],
    [31, 29, 26],
  ],
  compact: [
    [44, 40, 36],
    [40, 38, 34],
  ],
};
/** The length of a fold, which has room for its count. */
const BAND = { full: 20, large: 20, compact: 28 };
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

/** @param {Depot} depot @param {number} down How many backs show. @param {boolean} isCompact */
function stepsOf(depot, down, isCompact) {
  const index = isCompact ? "compact" : deck.face === "large" ? "large" : "full";
  const [usual, tight, least] = STEPS[index][isUpright(depot) ? 0 : 1];
  // A design's own spacing is meant for full faces, whose index is smaller.
  const face = depot.faceUpStep === null ? usual : depot.faceUpStep * STRETCH[index];
  const back = depot.faceDownStep ?? (isCompact ? 9 : 8);
  return {
    face,
    back,
    tightFace: Math.min(face, tight),
    leastFace: Math.min(face, least),
    tightBack: Math.min(back, Math.max(TIGHTEST_BACK, isCompact && down ? BAND.compact / down : 0)),
    band: BAND[index],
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
 * Measures a fan between its end cards' centres: at ease, tight, and the least that needs no fold.
 * @param {Depot} depot @param {boolean[]} faces Which cards are face-up. @param {boolean} isCompact
 */
export function lengths(depot, faces, isCompact) {
  const { up, down } = covered(depot, faces);
  const step = stepsOf(depot, down, isCompact);
  const longest = LONGEST_FAN * (isCompact && isUpright(depot) ? 1.5 : 1);
  return {
    easy: Math.min(longest, Math.abs(up * step.face + down * step.back)),
    tight: Math.min(longest, Math.abs(up * step.tightFace + down * step.tightBack)),
    least: Math.abs(up * step.leastFace + down * step.tightBack),
  };
}

/**
 * Gives the step from each covered card to the next. Backs are squeezed first, then faces, and
 * then the fan is folded.
 * @param {Depot} depot @param {boolean[]} faces @param {number} room @param {boolean} isCompact @param {Sight} [sight]
 * @returns {{steps: number[], folds: Fold[]}}
 */
function fitted(depot, faces, room, isCompact, sight) {
  const { up, down } = covered(depot, faces);
  const step = stepsOf(depot, down, isCompact);
  let { face, back } = step;
  if (down) back = Math.max(step.tightBack, Math.min(back, (room - up * face) / down));
  if (up) face = Math.max(step.leastFace, Math.min(face, (room - down * back) / up));
  const first = firstSpread(depot, faces.length);
  const whole = faces.slice(0, -1).map((isUp, index) => (index < first ? 0 : isUp ? face : back));
  if (sum(whole) <= room + 0.01) return { steps: whole, folds: [] };
  const mayFold = sight && up > 0 && depot.fan !== "Radial";
  const { steps, folds } = mayFold
    ? fold(whole, faces.indexOf(true, first), room, step.band, sight)
    : { steps: whole, folds: [] };
  // What is left over is shared out, and what is still missing is squeezed out.
  const factor = Math.min(Math.max(room / sum(steps), 0.05), step.face / face);
  return { steps: steps.map((length) => length * factor), folds };
}

/**
 * Gives each card's spot, from the centre of its slot, and the fan's folds.
 * @param {Depot} depot @param {boolean[]} faces @param {number} room @param {boolean} isCompact
 * @param {Sight} [sight] Without one, the fan is never folded.
 * @returns {{spots: Spot[], folds: Fold[]}}
 */
export function spread(depot, faces, room, isCompact, sight) {
  const { angle } = depot;
  if (depot.fan === "None") {
    const rise = Math.min(0.22, 5 / faces.length); // shows the pile's thickness
    const spots = faces.map((_, index) => ({ x: -index * rise * 0.6, y: -index * rise, angle }));
    return { spots, folds: [] };
  }
  const { steps, folds } = fitted(depot, faces, room, isCompact, sight);
  const along = faces.map((_, index) => sum(steps.slice(0, index)));
  const length = along.at(-1) ?? 0;
  const radius = Math.max(ARC_RADIUS, length * 1.3);
  const { x, y } = heading(depot);
  const spots = along.map((fromBase) => {
    const distance = fromBase - length * anchorShare(depot);
    if (depot.fan !== "Radial") return { x: x * distance, y: y * distance, angle };
    const turn = distance / radius;
    const [out, drop] = [radius * Math.sin(turn), radius * (1 - Math.cos(turn))];
    return { x: x * out - y * drop, y: y * out + x * drop, angle: angle + turn };
  });
  return { spots, folds };
}
