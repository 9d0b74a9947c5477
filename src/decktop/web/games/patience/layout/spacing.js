/** Moves a placement's rows apart where long columns and readouts need it, and measures the result. */

import { isUpright } from "./fans.js";
import { boxAround, centreOf, footprint, reach, union, WIDTH } from "./placement.js";
import { captionSize, readoutSize } from "./print.js";

/** @import { Layout } from "../types.js" */
/** @import { Box, Placement, Site } from "./placement.js" */

/**
 * A box, the height of the row that it moves with, and the side that it was moved to, if any.
 * @typedef {{box: Box, row: number, side?: string}} Piece
 */

const ENDLESS = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY };
const GAP = 5;

/** @param {Layout} layout @param {Placement} placement @returns {Piece[]} */
function readoutPieces(layout, placement) {
  const { sites, height, print } = placement;
  /** @type {Map<string, number>} */
  const stacked = new Map();
  return layout.readouts.map((readout) => {
    const { width, height: tall } = readoutSize(readout, readout.width * WIDTH, print);
    const half = { x: width / 2, y: tall / 2 };
    if (readout.depot === null) {
      const { x, y } = centreOf(readout, placement);
      const centre = { x: x + ((readout.width - 1) * WIDTH) / 2, y: y - height / 2 + half.y };
      return { box: boxAround(centre, half), row: y };
    }
    const { x, y, depot } = sites[readout.depot];
    const side = readout.side !== "auto" ? readout.side : depot.fan === "Down" ? "above" : "below";
    const before = stacked.get(`${readout.depot} ${side}`) ?? 0;
    stacked.set(`${readout.depot} ${side}`, before + tall + GAP);
    const card = reach(depot.angle, height);
    const out = { x: card.x + half.x + GAP, y: card.y + half.y + GAP + before };
    const beside = y - card.y + half.y + before;
    const centre = {
      above: { x, y: y - out.y - (depot.label ? captionSize(depot.label, print).height : 0) },
      below: { x, y: y + out.y },
      left: { x: x - out.x, y: beside },
      right: { x: x + out.x, y: beside },
    }[side];
    return { box: boxAround(centre, half), row: y, side: depot.side };
  });
}

/** The room for a depot's caption. @param {Site} site @param {Placement} placement @returns {Box} */
export function captionBox({ depot, x, y }, { height, print }) {
  const size = captionSize(depot.label, print);
  const centre = { x, y: y - (height + size.height) / 2 };
  return boxAround(centre, { x: size.width / 2, y: size.height / 2 });
}

/** How far each row must be lowered. The rows at each side move on their own. */
class Lowering {
  /** The room to add above each height. @type {Map<string, {at: number, side?: string, extra: number}>} */
  #inserts = new Map();

  /** @param {number} y @param {string | undefined} side @param {number} extra */
  insert(y, side, extra) {
    const at = Math.floor(y);
    const key = `${side} ${at}`;
    if (extra > (this.#inserts.get(key)?.extra ?? 0)) this.#inserts.set(key, { at, side, extra });
  }

  /** Parts two pieces, if one is in a row above the other. @param {Piece} one @param {Piece} other @param {number} height @param {number} gap */
  part(one, other, height, gap) {
    const [upper, lower] = one.row < other.row ? [one, other] : [other, one];
    const shareLane = upper.box.left < lower.box.right && upper.box.right > lower.box.left;
    if (!shareLane || upper.side !== lower.side || lower.row - upper.row < height) return;
    this.insert(lower.row, lower.side, upper.box.bottom + gap - lower.box.top);
  }

  /** @param {number} row @param {string | undefined} side */
  of(row, side) {
    let sum = 0;
    for (const it of this.#inserts.values()) if (it.side === side && row >= it.at) sum += it.extra;
    return sum;
  }
}

/**
 * @param {Layout} layout @param {Placement} placement
 * @param {number[]} needs The length that each fan should have.
 * @param {{x: number, y: number}} longest The most room to find for a sideways fan, and an upright one.
 */
export function measure(layout, placement, needs, longest = ENDLESS) {
  const lowering = new Lowering();
  /** @param {Site} site @param {number} length */
  const allowed = ({ depot }, length) => Math.min(length, isUpright(depot) ? longest.y : longest.x);
  const roomy = placement.sites.map((site, n) => {
    const [{ fan, angle, fanAnchor, side }, need] = [site.depot, allowed(site, needs[n])];
    if (fan !== "Down" || angle || fanAnchor !== "Base" || need <= site.room) return site;
    lowering.insert(site.y + placement.height / 2 + site.room, side, need - site.room);
    return { ...site, room: need };
  });
  const shown = placement.sites.filter((site) => !site.depot.offTable);
  /** @param {Site} site @param {Box} box */
  const pieceOf = (site, box) => ({ box, row: site.y, side: site.depot.side });
  const pieces = readoutPieces(layout, placement);
  const slots = shown.map((site) => pieceOf(site, footprint(site, 0, placement)));
  for (const piece of pieces) {
    for (const other of [...slots, ...pieces]) lowering.part(piece, other, placement.height, GAP);
  }
  // The design's own gutters hold a caption, unless they were closed or the cards are small.
  const isCrowded = placement.isCompact || placement.isLow;
  for (const site of shown.filter(({ depot }) => isCrowded && depot.label)) {
    const caption = pieceOf(site, captionBox(site, placement));
    for (const slot of slots)
      if (slot.row < site.y) lowering.part(caption, slot, placement.height, 0);
  }

  const sites = roomy.map((site) => ({
    ...site,
    y: site.y + lowering.of(site.y, site.depot.side),
  }));
  const readouts = pieces.map(({ box, row, side }) => {
    const by = lowering.of(row, side);
    return { ...box, top: box.top + by, bottom: box.bottom + by };
  });
  const footprints = sites.flatMap((site, n) => {
    const length = Math.min(site.room, allowed(site, Math.max(site.reserved, needs[n])));
    return site.depot.offTable ? [] : [footprint(site, length, placement)];
  });
  const bounds = union([...footprints, ...readouts]);
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  return { sites, readouts, bounds, width, height };
}
