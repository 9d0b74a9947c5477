/** Measures how layouts fit tables of some sizes. It reads both as JSON, and writes the findings. */

import { json } from "node:stream/consumers";
import { firstSpread, isUpright } from "../../src/decktop/web/games/patience/layout/fans.js";
import {
  chooseLayout,
  choosePlacement,
} from "../../src/decktop/web/games/patience/layout/fitting.js";
import { arrange } from "../../src/decktop/web/games/patience/layout/geometry.js";
import { leftHanded } from "../../src/decktop/web/games/patience/layout/left-handed.js";
import { boxAround, reach } from "../../src/decktop/web/games/patience/layout/placement.js";

/** How much of a card must show for its index to be read, as a share of its width. */
const INDEX = {
  full: { upright: 0.24, sideways: 0.2 },
  compact: { upright: 0.39, sideways: 0.37 },
};
const LONG_FAN = 20;

const boxOf = (spot, card) => boxAround(spot, reach(spot.angle, card.height, card.width));

function isCutOff(shown, { card, cards, slots, readouts, captions }, size) {
  const piles = shown.flatMap((n) => [slots[n], ...cards[n]].map((spot) => boxOf(spot, card)));
  return [...piles, ...readouts, ...captions.filter(Boolean)].some(
    (box) =>
      box.left < -1 || box.top < -1 || box.right > size.width + 1 || box.bottom > size.height + 1,
  );
}

/** Whether a fan hides the index of a face-up card that no count stands for. */
function hidesIndex(depot, n, faces, { card, cards, tallies, placement }) {
  // A design may ask for any spacing.
  if (depot.fan === "None" || depot.faceUpStep !== null) return false;
  const shares = INDEX[placement.isCompact ? "compact" : "full"];
  const least = shares[isUpright(depot) ? "upright" : "sideways"] * card.width - 1;
  const isCounted = (index) =>
    tallies.some((it) => it.depot === n && index >= it.start && index < it.start + it.count);
  return cards[n].slice(0, -1).some((spot, index) => {
    const next = cards[n][index + 1];
    const isRead = faces[index] && index >= firstSpread(depot, faces.length) && !isCounted(index);
    return isRead && Math.hypot(next.x - spot.x, next.y - spot.y) < least;
  });
}

/** Whether two unturned piles overlap that the design has apart. */
function collide(design, shown, { card, cards, slots }) {
  const straight = shown.filter((n) => !design[n].angle && design[n].fan !== "Radial");
  const near = (a, b, { width, height }) =>
    Math.abs(a.x - b.x) < width - 4 && Math.abs(a.y - b.y) < height - 4;
  return straight.some((n) =>
    straight.some(
      (m) =>
        n !== m &&
        !near(design[n], design[m], { width: 88, height: 118 }) &&
        cards[n].some((spot) => near(spot, cards[m].at(-1) ?? slots[m], card)),
    ),
  );
}

function findings(design, size) {
  const layout = chooseLayout(design, size);
  const placement = choosePlacement(layout, size);
  const shown = [...layout.depots.keys()].filter((n) => !layout.depots[n].offTable);
  const measured = (faces) => {
    const geometry = arrange(layout, placement, faces, size);
    return {
      width: geometry.card.width,
      isCutOff: isCutOff(shown, geometry, size),
      hidesIndex: shown.some((n) => hidesIndex(layout.depots[n], n, faces[n], geometry)),
      collides: collide(design.depots, shown, geometry),
      isFolded: geometry.tallies.some((tally) => !tally.isFaceDown),
    };
  };
  const dealt = layout.depots.map((depot) => depot.dealt);
  const longest = design.depots.findIndex(
    ({ type, fan, grows }) => type === "Tableau" && fan === "Down" && grows,
  );
  const grown = (pile) => [...pile.filter((isUp) => !isUp), ...Array(LONG_FAN).fill(true)];
  return {
    isMoved: layout.depots !== design.depots,
    dealt: measured(dealt),
    long: longest < 0 ? null : measured(dealt.with(longest, grown(dealt[longest]))),
  };
}

const { layouts, size, isLeftHanded } = await json(process.stdin);
const handed = isLeftHanded ? leftHanded : (layout) => layout;
console.log(JSON.stringify(layouts.map((layout) => findings(handed(layout), size))));
