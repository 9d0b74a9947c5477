/** Moves a placement's rows apart where long columns and readouts need it, and measures the result. */

import { boxAround, CAPTION, footprint, reach, union, WIDTH } from "./placement.js";

/** @import { Layout } from "../types.js" */
/** @import { Box, Placement } from "./placement.js" */

/** A box, and the height of the row that it moves with. @typedef {{box: Box, row: number}} Piece */

const READOUT_HEIGHT = 30;
const GAP = 5;

/** @param {Layout} layout @param {Placement} placement @returns {Piece[]} */
function readoutPieces(layout, { sites, stretch, height, isCompact }) {
  const tall = READOUT_HEIGHT * (isCompact ? 1.6 : 1);
  /** @type {Map<string, number>} */
  const stacked = new Map();
  return layout.readouts.map((readout) => {
    const half = { x: (readout.width * WIDTH) / 2, y: tall / 2 };
    if (readout.depot === null) {
      const [left, top] = [readout.x * stretch.x, readout.y * stretch.y];
      return { box: boxAround({ x: left + half.x, y: top + half.y }, half), row: top + height / 2 };
    }
    const { x, y, depot } = sites[readout.depot];
    const side = readout.side !== "auto" ? readout.side : depot.fan === "Down" ? "above" : "below";
    const before = stacked.get(`${readout.depot} ${side}`) ?? 0;
    stacked.set(`${readout.depot} ${side}`, before + tall + GAP);
    const card = reach(depot.angle, height);
    const out = { x: card.x + half.x + GAP, y: card.y + half.y + GAP + before };
    const beside = y - card.y + half.y + before;
    const centre = {
      above: { x, y: y - out.y - (depot.label ? CAPTION : 0) },
      below: { x, y: y + out.y },
      left: { x: x - out.x, y: beside },
      right: { x: x + out.x, y: beside },
    }[side];
    return { box: boxAround(centre, half), row: y };
  });
}

/** How far each row must be lowered. */
class Lowering {
  /** The room to add above each height. @type {Map<number, number>} */
  #inserts = new Map();

  /** @param {number} y @param {number} extra */
  insert(y, extra) {
    const at = Math.floor(y);
    if (extra > 0) this.#inserts.set(at, Math.max(this.#inserts.get(at) ?? 0, extra));
  }

  /** @param {number} row */
  of(row) {
    return [...this.#inserts].reduce((sum, [at, extra]) => sum + (row >= at ? extra : 0), 0);
  }
}

/** @param {Layout} layout @param {Placement} placement @param {number[]} needs Each fan's least length. */
export function measure(layout, placement, needs) {
  const lowering = new Lowering();
  const roomy = placement.sites.map((site, n) => {
    const { fan, angle, fanAnchor } = site.depot;
    if (fan !== "Down" || angle || fanAnchor !== "Base" || needs[n] <= site.room) return site;
    lowering.insert(site.y + placement.height / 2 + site.room, needs[n] - site.room);
    return { ...site, room: needs[n] };
  });
  const pieces = readoutPieces(layout, placement);
  const slots = placement.sites
    .filter((site) => !site.depot.offTable)
    .map((site) => ({ box: footprint(site, 0, placement.height), row: site.y }));
  for (const piece of pieces) {
    for (const other of [...slots, ...pieces]) {
      const [upper, lower] = piece.row < other.row ? [piece, other] : [other, piece];
      const shareLane = upper.box.left < lower.box.right && upper.box.right > lower.box.left;
      const areRows = lower.row - upper.row >= placement.height;
      if (shareLane && areRows) lowering.insert(lower.row, upper.box.bottom + GAP - lower.box.top);
    }
  }

  const sites = roomy.map((site) => ({ ...site, y: site.y + lowering.of(site.y) }));
  const readouts = pieces.map(({ box, row }) => {
    const by = lowering.of(row);
    return { ...box, top: box.top + by, bottom: box.bottom + by };
  });
  const footprints = sites.flatMap((site, n) => {
    const length = Math.min(site.room, Math.max(site.reserved, needs[n]));
    return site.depot.offTable ? [] : [footprint(site, length, placement.height)];
  });
  const bounds = union([...footprints, ...readouts]);
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  return { sites, readouts, bounds, width, height };
}
