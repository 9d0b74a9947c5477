/** A layout for a narrow table, in which a tableau's sideways fans run downwards. */

import { PITCH } from "./placement.js";

/** @import { Layout } from "../types.js" */

/** Gives that layout, with each row closed up and centred, if the design is plain rows of such fans. @param {Layout} layout @returns {Layout[]} */
export function upended(layout) {
  const shown = layout.depots.filter((depot) => !depot.offTable);
  const tableau = shown.filter((depot) => depot.type === "Tableau");
  const arePlain = shown.every(
    ({ y, angle, covers }) =>
      !angle &&
      !covers.length &&
      shown.every((it) => it.y === y || Math.abs(it.y - y) >= PITCH.y - 1),
  );
  const areSideways =
    tableau.length && tableau.every(({ fan }) => fan === "Right" || fan === "Left");
  if (!arePlain || !areSideways || layout.readouts.length) return [];
  const depots = layout.depots.map((depot) => {
    if (depot.offTable) return depot;
    const row = shown.filter(({ y }) => y === depot.y).sort((a, b) => a.x - b.x);
    const x = (row.indexOf(depot) - (row.length - 1) / 2) * PITCH.x;
    const fan = /** @type {const} */ ({ fan: "Down", fanAnchor: "Base", faceUpStep: null });
    return depot.fan === "None" ? { ...depot, x } : { ...depot, ...fan, x };
  });
  return [{ ...layout, depots }];
}
