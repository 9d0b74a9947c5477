/** The backs of the cards. */

import { CARD_WIDTH, fill, line, reshape, shape } from "./layers.js";
import { around, oval, pair, place, roundedBox } from "./paths.js";
import { star } from "./shapes.js";

/** @import { Layer } from "./layers.js" */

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
 * What lies inside the border, centred on the origin. `x` and `y` are half its width and height,
 * and `fine` is false for small cards, where thin lines would blur.
 * @typedef {(colour: string, fine: boolean, x: number, y: number) => Layer[]} Ornament
 */

/**
 * A motif in each cell of a grid that just fills a box.
 * @param {number} x @param {number} y @param {number} columns
 * @param {(width: number, height: number, column: number, row: number) => string} motif
 */
function tiled(x, y, columns, motif) {
  const rows = Math.round((columns * y) / x);
  const [width, height] = [(2 * x) / columns, (2 * y) / rows];
  return Array.from({ length: columns * rows }, (_, n) => {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    const cell = motif(width, height, column, row);
    return place(cell, (column + 0.5) * width - x, (row + 0.5) * height - y);
  }).join("");
}

/** @type {Ornament} */
const rosette = (colour, fine, x, y) => [
  line(`${colour}-lattice`, lattice(x, y, fine ? 6 : 13.5), fine ? 0.55 : 1.3),
  ...(fine ? fineRosette(colour) : boldRosette(colour)),
];

/** @type {Ornament} */
function harlequin(colour, fine, x, y) {
  /** @param {number} size */
  const lozenges = (size) =>
    tiled(x, y, fine ? 5 : 3, (width, height) =>
      place(`M0 ${-height / 2}L${width / 2} 0L0 ${height / 2}L${-width / 2} 0Z`, 0, 0, size),
    );
  return [fill(`${colour}-lattice`, lozenges(1)), fill("pale-gold", lozenges(0.3))];
}

/** @type {Ornament} */
function waves(colour, fine, x, y) {
  /** @param {number} drop */
  const crests = (drop) =>
    tiled(x, y, fine ? 6 : 3, (width, height) => {
      const [side, low, high] = [width / 2, height * (drop + 0.16), height * (drop - 0.16)];
      return pair(`M0 ${high}Q${side * 0.35} ${low} ${side} ${low}`);
    });
  return [
    line("paper", crests(-0.22), fine ? 0.8 : 2),
    line(`${colour}-lattice`, crests(0.22), fine ? 1.6 : 3.4),
  ];
}

/** @type {Ornament} */
function night(colour, fine, x, y) {
  const sky = tiled(x, y, fine ? 7 : 3, (width, _, column, row) =>
    (column + row) % 2 ? oval(0, 0, width / 14) : star(0, 0, width * 0.6),
  );
  return [
    fill(`${colour}-lattice`, sky),
    shape(colour, oval(0, 0, 21), fine ? 0.9 : 2, "gold"),
    fill("pale-gold", oval(0, 0, 15)),
    fill(colour, oval(5.5, -3, 12.5)),
    fill("gold", star(6, -3, 10)),
  ];
}

/** @type {Ornament} */
function tartan(colour, fine, x, y) {
  /** @param {(side: number, end: number) => string} motif */
  const cells = (motif) =>
    tiled(x, y, fine ? 4 : 2, (width, height) => motif(width / 2, height / 2));
  /** @param {number} across @param {number} down */
  const box = (across, down) => roundedBox(-across, -down, 2 * across, 2 * down, 0);
  const bands = cells((side, end) => box(side, end / 2) + box(side / 2, end));
  return [
    { ...fill(`${colour}-lattice`, bands), opacity: "0.45" },
    fill(
      `${colour}-lattice`,
      cells((side, end) => box(side / 2, end / 2)),
    ),
    line(
      "pale-gold",
      cells((side, end) => `M${-side} 0L${side} 0M0 ${-end}L0 ${end}`),
      fine ? 0.5 : 1.3,
    ),
  ];
}

/**
 * Each with its first and second pack's colours, and the pattern that stands for it in one bit.
 * @type {Record<string, {colours: string[], ornament: Ornament, tile: string}>}
 */
export const BACKS = {
  lattice: { colours: ["blue", "red"], ornament: rosette, tile: "7f be dd eb f7 eb dd be" },
  harlequin: { colours: ["red", "blue"], ornament: harlequin, tile: "ef c7 83 11 83 c7 ef ff" },
  waves: { colours: ["teal", "red"], ornament: waves, tile: "ef d7 38 ff fe 7d 83 ff" },
  night: { colours: ["plum", "teal"], ornament: night, tile: "df 8f df ff ff fd ff ff" },
  tartan: { colours: ["slate", "red"], ornament: tartan, tile: "fa f5 fa f5 a0 50 a0 50" },
};

/**
 * @param {string} name @param {boolean} isSecond @param {boolean} fine @param {number} height
 * @returns {Layer[]}
 */
export function back(name, isSecond, fine, height) {
  const { colours, ornament } = BACKS[name];
  const [colour, x, y] = [`back-${colours[Number(isSecond)]}`, CARD_WIDTH / 2, height / 2];
  /** @param {number} by @param {number} radius */
  const inset = (by, radius) => roundedBox(by, by, CARD_WIDTH - 2 * by, height - 2 * by, radius);
  return [
    fill(colour, inset(3.5, 3.5)),
    ...reshape(ornament(colour, fine, x - BORDER, y - BORDER), (path) => place(path, x, y)),
    line("gold", inset(BORDER, 1), fine ? 1 : 1.8),
  ];
}
