/** Fits a board to its window: the size of card, and the spot of every slot, card and readout. */

import { clamp } from "../../../common/dom.js";
import { anchorShare, heading, lengths, spread } from "./fans.js";
import { FULL, HEIGHT, placeSlots, reach, WIDTH } from "./placement.js";
import { measure } from "./spacing.js";

/** @import { Layout } from "../types.js" */
/** @import { Box, Placement, Site } from "./placement.js" */
/** @import { Spot } from "../../../cards/motion.js" */
/** @typedef {{width: number, height: number}} Size */

/**
 * In pixels.
 * @typedef {object} Geometry
 * @property {Placement} placement
 * @property {Size} card
 * @property {Spot[]} slots
 * @property {Spot[][]} cards
 * @property {Box[]} readouts
 */

/** Narrower cards than this, in pixels, get the compact face. */
const SMALLEST_FULL = 56;
const TALL = 132;
const LARGEST_SCALE = 2.8;

/** @param {Size} size */
const marginOf = (size) => clamp(Math.min(size.width - 330, size.height - 180) / 24, 3, 22);

/** @param {Size} board @param {Size} size */
function scales(board, size) {
  const margins = 2 * marginOf(size);
  return { x: (size.width - margins) / board.width, y: (size.height - margins) / board.height };
}

/** @param {Layout} layout @param {Placement} placement */
function dealtSize(layout, placement) {
  const needs = layout.depots.map((depot) => lengths(depot, depot.dealt, placement.isCompact).easy);
  return measure(layout, placement, needs);
}

/** The board at full size, with room for its fans to grow. @param {Layout} layout @returns {Size} */
export function naturalSize(layout) {
  return dealtSize(layout, placeSlots(layout, FULL));
}

/** Chooses the card shape by the deal alone, so that faces never change in play. @param {Layout} layout @param {Size} size */
export function choosePlacement(layout, size) {
  const isStraight = layout.depots.every((depot) => !depot.angle && depot.fan !== "Radial");
  const full = placeSlots(layout, FULL);
  const fit = scales(dealtSize(layout, full), size);
  if (Math.min(fit.x, fit.y) * WIDTH >= SMALLEST_FULL) return full;
  const isNarrowed = isStraight && fit.x < fit.y;
  const tall = placeSlots(layout, { isCompact: true, height: TALL, isNarrowed });
  const tallFit = scales(dealtSize(layout, tall), size);
  const isTallBetter = isStraight && tallFit.x < tallFit.y && tallFit.x * WIDTH < 34;
  return isTallBetter ? tall : placeSlots(layout, { isCompact: true, height: HEIGHT, isNarrowed });
}

/**
 * Gives the space above a board: little if columns may grow, else more, to be nearer the thumb.
 * @param {Layout} layout @param {Placement} placement @param {number} spare
 */
function headroom(layout, placement, spare) {
  if (placement.isPicture) return spare / 2;
  const mayGrow = layout.depots.some((depot) => depot.fan === "Down" && depot.grows);
  return mayGrow || layout.anchor === "TopLeft" ? clamp(spare / 8, 0, 10) : spare * 0.3;
}

/** How long a fan can be before it leaves `view`. @param {Site} site @param {Box} view @param {number} height */
function roomWithin(site, view, height) {
  const [way, half, share] = [
    heading(site.depot),
    reach(site.depot.angle, height),
    anchorShare(site.depot),
  ];
  const arc = site.depot.fan === "Radial" ? 20 : 0;
  let room = Number.POSITIVE_INFINITY;
  for (const part of [1 - share, -share]) {
    const [dx, dy] = [way.x * part, way.y * part];
    const x = (dx > 0 ? view.right - site.x : site.x - view.left) - half.x - arc;
    const y = (dy > 0 ? view.bottom - site.y : site.y - view.top) - half.y;
    if (Math.abs(dx) > 1e-6) room = Math.min(room, x / Math.abs(dx));
    if (Math.abs(dy) > 1e-6) room = Math.min(room, y / Math.abs(dy));
  }
  return room;
}

/**
 * @param {Layout} layout @param {Placement} placement
 * @param {boolean[][]} faces For each pile, which cards are face-up.
 * @param {Size} size
 * @param {number} [opened] A depot whose fan may run over its neighbours.
 * @returns {Geometry}
 */
export function arrange(layout, placement, faces, size, opened) {
  const needs = layout.depots.map((depot, n) => {
    const [now, dealt] = [faces[n], depot.dealt].map((pile) =>
      lengths(depot, pile, placement.isCompact),
    );
    return Math.max(now.tight, dealt.easy);
  });
  const { sites, readouts, bounds, ...board } = measure(layout, placement, needs);
  const [fit, margin] = [scales(board, size), marginOf(size)];
  // Whole pixels keep the cards' edges sharp.
  const width = Math.max(
    4,
    Math.floor(Math.min(fit.x, fit.y, placement.largest ?? LARGEST_SCALE) * WIDTH),
  );
  const scale = width / WIDTH;
  const left = layout.anchor === "TopLeft" ? margin : (size.width - board.width * scale) / 2;
  const spare = size.height - 2 * margin - board.height * scale;
  const top = margin + headroom(layout, placement, spare);
  const origin = { x: left - bounds.left * scale, y: top - bounds.top * scale };
  const view = {
    left: (margin - origin.x) / scale,
    top: (margin - origin.y) / scale,
    right: (size.width - margin - origin.x) / scale,
    bottom: (size.height - margin - origin.y) / scale,
  };
  const card = { width, height: Math.round(placement.height * scale) };
  /** @param {Site} site @param {Spot} offset @returns {Spot} */
  const inPixels = (site, { x, y, angle }) => ({
    x: Math.round(origin.x + (site.x + x) * scale - card.width / 2) + card.width / 2,
    y: Math.round(origin.y + (site.y + y) * scale - card.height / 2) + card.height / 2,
    angle,
  });
  return {
    placement,
    card,
    slots: sites.map((site) => inPixels(site, { x: 0, y: 0, angle: site.depot.angle })),
    cards: sites.map((site, n) => {
      const edge = roomWithin(site, view, placement.height);
      const room = n === opened ? edge : Math.min(site.room, edge);
      return spread(site.depot, faces[n], room, placement.isCompact).map((spot) =>
        inPixels(site, spot),
      );
    }),
    readouts: readouts.map((box) => ({
      left: origin.x + box.left * scale,
      top: origin.y + box.top * scale,
      right: origin.x + box.right * scale,
      bottom: origin.y + box.bottom * scale,
    })),
  };
}
