/** The back of a card: a lattice under a rosette. */

import { CARD_WIDTH, fill, line, reshape, shape } from "./layers.js";
import { around, oval, place, roundedBox } from "./paths.js";

/** @typedef {import("./layers.js").Layer} Layer */

// Fanned backs show up to 8 units, so the ornament starts below that and fans stay plain.
const BORDER = 9;

/**
 * Diagonals cut to a box centred on the origin. Cutting them here needs no clip path or pattern,
 * which would need an id and paint slowly.
 * @param {number} halfWidth @param {number} halfHeight @param {number} pitch
 */
function lattice(halfWidth, halfHeight, pitch) {
  const reach = Math.floor((halfWidth + halfHeight) / pitch);
  let path = "";
  for (let step = -reach; step <= reach; step++) {
    const offset = step * pitch;
    const left = Math.max(-halfWidth, -halfHeight - offset);
    const right = Math.min(halfWidth, halfHeight - offset);
    path += `M${left} ${left + offset}L${right} ${right + offset}`;
    path += `M${-left} ${left + offset}L${-right} ${right + offset}`;
  }
  return path;
}

/** @param {string} colour @returns {Layer[]} */
function fineRosette(colour) {
  return [
    shape(colour, oval(0, 0, 22), 0.9, "gold"),
    fill("pale-gold", around("M0 -20.6L0.9 -19.4L0 -18.2L-0.9 -19.4Z", 24)),
    line("pale-gold", around(oval(0, 0, 16.5, 5.2), 12, 180), 0.45),
    fill("gold", around("M0 -4.2L1.2 -1.2L0 0L-1.2 -1.2Z", 4)),
  ];
}

/** @param {string} colour @returns {Layer[]} */
function boldRosette(colour) {
  return [
    shape(colour, oval(0, 0, 21), 2, "gold"),
    fill("pale-gold", around("M0 -3Q6 -10 0 -16.5Q-6 -10 0 -3Z", 8)),
  ];
}

/**
 * @param {string} colour
 * @param {boolean} fine False for small cards, where thin lines would blur.
 * @param {number} height
 * @returns {Layer[]}
 */
export function back(colour, fine, height) {
  const [x, y] = [CARD_WIDTH / 2, height / 2];
  /** @param {number} by @param {number} radius */
  const inset = (by, radius) => roundedBox(by, by, CARD_WIDTH - 2 * by, height - 2 * by, radius);
  const weave = place(lattice(x - BORDER, y - BORDER, fine ? 6 : 13.5), x, y);
  return [
    fill(colour, inset(3.5, 3.5)),
    line(`${colour}-lattice`, weave, fine ? 0.55 : 1.3),
    line("gold", inset(BORDER, 1), fine ? 1 : 1.8),
    ...reshape(fine ? fineRosette(colour) : boldRosette(colour), (path) => place(path, x, y)),
  ];
}
