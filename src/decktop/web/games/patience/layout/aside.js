/** Layouts for a low table, with the piles above and below the tableau moved to its sides. */

import { anchorShare, heading, lengths } from "./fans.js";
import { PITCH } from "./placement.js";

/** @import { Depot, Layout } from "../types.js" */

/** Depots that stay together, by index. @typedef {number[]} Group */

const LANE_HEIGHTS = [2, 3, 4, 5];
/** Parts the piles at a side from the tableau. */
const AISLE = 14;
/** Fans keep their length while the gutters close up, so they need more of the design's width. */
const FAN_ALLOWANCE = 1.2;

/** @param {Depot[]} depots @param {"x" | "y"} axis */
const placesOf = (depots, axis) => [...new Set(depots.map((depot) => depot[axis]))];

/** @param {Depot[]} depots @param {"x" | "y"} axis */
function span(depots, axis) {
  const places = placesOf(depots, axis);
  return { low: Math.min(...places), high: Math.max(...places) };
}

/** Groups the piles by type. A waste stays with its stock. @param {Layout} layout @returns {Group[]} */
function groupsOf({ depots }) {
  const shown = [...depots.keys()].filter((n) => !depots[n].offTable);
  /** @param {string} type */
  const ofType = (type) => shown.filter((n) => depots[n].type === type);
  const others = new Set(shown.map((n) => depots[n].type));
  for (const type of ["Stock", "Waste", "Tableau"]) others.delete(type);
  const groups = [[...ofType("Stock"), ...ofType("Waste")], ...[...others].map(ofType)];
  return groups.filter((group) => group.length);
}

/**
 * Whether a group's place means nothing. It may if the piles lie among the tableau's, make a
 * figure, overlap others, or stand one to each column.
 * @param {Layout} layout @param {Group} group @param {Depot[]} tableau
 */
function isFree({ depots, readouts }, group, tableau) {
  const piles = group.map((n) => depots[n]);
  const [across, down] = [span(tableau, "x"), span(tableau, "y")];
  const [xs, columns] = [placesOf(piles, "x"), placesOf(tableau, "x")];
  const isAmong = piles.some(
    ({ x, y }) => x >= across.low && x <= across.high && y >= down.low && y <= down.high,
  );
  const isFigure = piles.length > 4 && xs.length * placesOf(piles, "y").length >= 2 * piles.length;
  const overlaps = depots.some(({ covers }, n) =>
    covers.some((cover) => group.includes(n) || group.includes(cover)),
  );
  const isPaired = piles[0].type !== "Foundation" && columns.every((x) => xs.includes(x));
  const isFlanked = readouts.some(
    ({ depot, side }) => group.includes(depot ?? -1) && (side === "left" || side === "right"),
  );
  const isTurned = piles.some(({ angle }) => angle);
  return !(isAmong || isFigure || overlaps || isPaired || isFlanked || isTurned);
}

/** The outermost places that the staying piles, their fans and the loose readouts take. @param {Layout} layout @param {Depot[]} staying */
function edgesOf({ readouts }, staying) {
  const ends = staying.flatMap((depot) => {
    const pile = [...depot.dealt, ...Array(depot.grows || depot.isFed ? 3 : 0).fill(true)];
    const length = heading(depot).x * lengths(depot, pile, true).tight * FAN_ALLOWANCE;
    return [depot.x - length * anchorShare(depot), depot.x + length * (1 - anchorShare(depot))];
  });
  for (const { depot, side, x, width } of readouts) {
    if (depot === null) ends.push(x, x + (width - 1) * PITCH.x);
    else if (side === "left") ends.push(Math.min(...placesOf(staying, "x")) - width * PITCH.x);
    else if (side === "right") ends.push(Math.max(...placesOf(staying, "x")) + width * PITCH.x);
  }
  return { left: Math.min(...ends), right: Math.max(...ends) };
}

/**
 * Fills lanes from the top. A group starts a new lane unless it fits under the last, and a fan
 * has the rest of its lane to itself.
 * @param {Depot[]} depots @param {Group[]} groups @param {number} height In piles.
 */
function inLanes(depots, groups, height) {
  let [lane, row] = [-1, height];
  return groups.flatMap((group) => {
    const isUnder = row + group.length <= height;
    const rows = isUnder ? height : Math.ceil(group.length / Math.ceil(group.length / height));
    if (!isUnder) row = height;
    return group.map((n) => {
      if (row >= rows) [lane, row] = [lane + 1, 0];
      const place = { n, lane, row };
      row = depots[n].fan === "None" ? row + 1 : height;
      return place;
    });
  });
}

/** Moves each group to the side that it is nearer to. @param {Layout} layout @param {Group[]} groups @param {number} height @returns {Layout} */
function moved(layout, groups, height) {
  const shown = layout.depots.filter((depot) => !depot.offTable);
  const staying = layout.depots.filter(
    (depot, n) => !depot.offTable && !groups.some((group) => group.includes(n)),
  );
  const [whole, edges, top] = [span(shown, "x"), edgesOf(layout, staying), span(staying, "y").low];
  /** @param {Group} group */
  const sideOf = (group) => {
    const piles = group.map((n) => layout.depots[n]);
    const { low, high } = span(piles, "x");
    return low + high < whole.low + whole.high - 1 ? "left" : "right";
  };
  const depots = [...layout.depots];
  for (const side of /** @type {const} */ (["left", "right"])) {
    const own = groups.filter((group) => sideOf(group) === side);
    const places = inLanes(depots, own, height);
    const lanes = (places.at(-1)?.lane ?? 0) + 1;
    const start =
      side === "left" ? edges.left - AISLE - lanes * PITCH.x : edges.right + AISLE + PITCH.x;
    for (const { n, lane, row } of places) {
      const place = { x: start + lane * PITCH.x, y: top + row * PITCH.y, side };
      const fan = depots[n].fan === "None" ? "None" : "Down";
      depots[n] = { ...depots[n], ...place, fan, fanAnchor: "Base", faceUpStep: null };
    }
  }
  return { ...layout, depots };
}

/** Lists the ways to stand a layout's other piles beside its tableau. @param {Layout} layout */
export function asides(layout) {
  const tableau = layout.depots.filter((depot) => !depot.offTable && depot.type === "Tableau");
  if (!tableau.length) return [];
  const free = groupsOf(layout).filter((group) => isFree(layout, group, tableau));
  // A fan that is dealt long may be better off where it is.
  const short = free.filter((group) =>
    group.map((n) => layout.depots[n]).every((it) => lengths(it, it.dealt, true).tight < PITCH.y),
  );
  const choices = short.length < free.length ? [short, free] : [free];
  return choices
    .filter((groups) => groups.length)
    .flatMap((groups) => LANE_HEIGHTS.map((height) => moved(layout, groups, height)));
}
