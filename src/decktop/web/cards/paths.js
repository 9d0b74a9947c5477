/**
 * Geometry on SVG path data. Paths here use only absolute M, L, Q, C and Z, each letter written
 * out, so every pair of numbers is a point. Moving points, rather than nesting transforms, lets
 * many shapes of one colour share an element.
 */

/** @typedef {[x: number, y: number]} Point */

const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

/** @param {number} x @param {number} y */
function point(x, y) {
  return `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;
}

/** @param {string} path @param {(x: number, y: number) => Point} move */
function mapPoints(path, move) {
  return path.replace(POINT, (_, x, y) => point(...move(Number(x), Number(y))));
}

/**
 * Scale a path and turn it clockwise about the origin, then move the origin to (x, y).
 * @param {string} path @param {number} x @param {number} y
 */
export function place(path, x, y, scale = 1, degrees = 0) {
  const cos = scale * Math.cos((degrees * Math.PI) / 180);
  const sin = scale * Math.sin((degrees * Math.PI) / 180);
  return mapPoints(path, (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos]);
}

/** Reflect a path in x = 0. @param {string} path */
export function mirror(path) {
  return mapPoints(path, (x, y) => [-x, y]);
}

/** A path beside its reflection in x = 0. @param {string} path */
export function pair(path) {
  return path + mirror(path);
}

/** Close half an outline, which starts and ends on x = 0, with its reflection. @param {string} half */
export function symmetric(half) {
  const points = (mirror(half).match(POINT) ?? []).reverse().slice(1);
  const commands = (half.match(/[LQC]/g) ?? []).reverse();
  const back = commands.map((command) => {
    const pointCount = "LQC".indexOf(command) + 1;
    return command + points.splice(0, pointCount).join(" ");
  });
  return `${half}${back.join("")}Z`;
}

const UNIT_CIRCLE = symmetric("M0 -100C55 -100 100 -55 100 0C100 55 55 100 0 100");

/** @param {number} x @param {number} y @param {number} radius */
export function oval(x, y, radius, verticalRadius = radius) {
  return mapPoints(UNIT_CIRCLE, (u, v) => [x + (u * radius) / 100, y + (v * verticalRadius) / 100]);
}

/**
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number} radius
 */
export function roundedBox(x, y, width, height, radius) {
  const side = width / 2;
  const handle = radius * 0.45;
  const half = [
    `M0 0L${point(side - radius, 0)}`,
    `C${point(side - handle, 0)} ${point(side, handle)} ${point(side, radius)}`,
    `L${point(side, height - radius)}`,
    `C${point(side, height - handle)} ${point(side - handle, height)} ${point(side - radius, height)}`,
    `L${point(0, height)}`,
  ];
  return place(symmetric(half.join("")), x + side, y);
}

/** Copies of a path turned evenly about the origin. @param {string} path @param {number} count */
export function around(path, count, sweep = 360) {
  return Array.from({ length: count }, (_, i) => place(path, 0, 0, 1, (i * sweep) / count)).join(
    "",
  );
}

/** A copy of a motif at each point of a list written "x y, x y". @param {string} motif @param {string} points */
export function stamp(motif, points) {
  return [...points.matchAll(POINT)].map(([, x, y]) => place(motif, Number(x), Number(y))).join("");
}

/** A dot at each point of a list written "x y, x y". @param {number} radius @param {string} points */
export function dots(radius, points) {
  return stamp(oval(0, 0, radius), points);
}
