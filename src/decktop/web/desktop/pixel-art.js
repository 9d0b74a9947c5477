/** Turns a grid of palette letters into a hard-edged SVG. */

import { svg } from "../common/dom.js";

const TRANSPARENT = ".";

/** @type {Record<string, string>} */
const PALETTE = {
  x: "currentColor",
  k: "#000",
  w: "#fff",
  l: "#ddd", // light grey
  s: "#aaa", // silver
  d: "#555", // dark grey
  p: "#ccf", // periwinkle
  v: "#99f", // violet
  b: "#36c", // blue
  g: "#295", // green
  f: "#163", // felt
  r: "#d12", // red
  y: "#fd3", // yellow
  o: "#e92", // orange
};

/** Path data for each letter: a rectangle for every run of it along a row. @param {string[]} rows */
function pathsByLetter(rows) {
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, 1: letter, index: x } of row.matchAll(/(.)\1*/g)) {
      if (letter === TRANSPARENT) continue;
      paths.set(letter, `${paths.get(letter) ?? ""}M${x} ${y}h${run.length}v1h-${run.length}z`);
    }
  }
  return paths;
}

/**
 * @param {string} grid Rows of palette letters, one a line, with "." for transparent.
 * @returns {SVGSVGElement}
 */
export function pixelArt(grid) {
  const rows = grid.trim().split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  if (rows.some((row) => row.length !== width)) {
    throw new RangeError(`Every row of this pixel grid must be ${width} wide, like the first`);
  }

  const paths = [...pathsByLetter(rows)].map(([letter, d]) => {
    if (!(letter in PALETTE)) throw new RangeError(`"${letter}" is not in the pixel palette`);
    return svg("path", { fill: PALETTE[letter], d });
  });
  const looks = { class: "pixel-art", "aria-hidden": "true", "shape-rendering": "crispEdges" };
  return svg("svg", { ...looks, viewBox: `0 0 ${width} ${height}`, width, height }, ...paths);
}
