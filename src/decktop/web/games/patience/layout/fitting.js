/** Chooses how a design lies in a window. It goes by the deal alone, so nothing moves in play. */

import { deck } from "../../../cards/deck.js";
import { clamp } from "../../../common/dom.js";
import { asides } from "./aside.js";
import { isUpright, lengths, SHORTEST_FAN } from "./fans.js";
import { FULL, HEIGHT, narrowing, placeSlots, WIDTH } from "./placement.js";
import { printAt } from "./print.js";
import { measure } from "./spacing.js";
import { upended } from "./upended.js";

/** @import { Layout } from "../types.js" */
/** @import { CardShape, Placement, Site } from "./placement.js" */
/** @typedef {{width: number, height: number}} Size */

/** Narrower cards than this, in pixels, get the compact face. */
const SMALLEST_FULL = 56;
/** Rather than have narrower cards than this, even the fans of the deal are folded. */
const SMALLEST_COMFORTABLE = 32;
const TALL = 132;
export const LARGEST_SCALE = 2.8;
/** How far the columns may move apart to make room for sideways fans. */
const WIDEST_STRETCH = 1.3;
/** Piles leave their designed places only for cards that are this much larger. */
const WORTH_MOVING = 1.08;
/** How many cards a column commonly gains. */
const GROWTH_IN_PLAY = 7;
/** A fan that was moved to a side is expected to fold beyond this length. */
const LONGEST_AT_SIDE = 500;

/** @param {Size} size */
export const marginOf = (size) => clamp(Math.min(size.width - 330, size.height - 180) / 24, 3, 22);

/** Whether the table is as on a phone on its side. @param {Size} size */
const isLow = ({ width, height }) => height < 400 && width > 1.8 * height;
/** Whether it is as on an upright phone. @param {Size} size */
const isNarrow = ({ width, height }) => width < 440 && height > width;

/** @param {Size} board @param {Size} size */
function scales(board, size) {
  const margins = 2 * marginOf(size);
  return { x: (size.width - margins) / board.width, y: (size.height - margins) / board.height };
}

/** The widest card that fits, in whole pixels, which keep its edges sharp. @param {Size} board @param {Size} size */
function cardWidth(board, size) {
  const { x, y } = scales(board, size);
  return Math.max(4, Math.floor(Math.min(x, y, LARGEST_SCALE) * WIDTH));
}

/** Finds the number nearest to `best` that will do, or else gives `safe`. @param {number} safe @param {number} best @param {(value: number) => boolean} willDo */
function nearest(safe, best, willDo) {
  if (safe === best || willDo(best)) return best;
  let [good, bad] = [safe, best];
  for (let n = 0; n < 8; n++) {
    const middle = (good + bad) / 2;
    if (willDo(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The length that each fan of the deal should have. @param {Layout} layout @param {CardShape} shape */
export function dealtNeeds(layout, shape) {
  return layout.depots.map((depot) => {
    const { easy, tight, least } = lengths(depot, depot.dealt, shape.isCompact);
    return Math.max(shape.isLow ? tight : easy, least);
  });
}

/** @param {Layout} layout @param {Placement} placement */
const dealtSize = (layout, placement) => measure(layout, placement, dealtNeeds(layout, placement));

/** @param {Layout} layout @param {CardShape} shape */
const sizeIn = (layout, shape) => dealtSize(layout, placeSlots(layout, shape));

/** The board at full size, with room for its fans to grow. @param {Layout} layout @returns {Size} */
export const naturalSize = (layout) => sizeIn(layout, FULL);

/** @param {Layout} layout */
const isStraight = (layout) => layout.depots.every(({ angle, fan }) => !angle && fan !== "Radial");

/** @param {Site} site */
const isSideways = ({ depot }) => !depot.offTable && depot.fan !== "None" && !isUpright(depot);

/** Closes the gutters, but leaves the dealt sideways fans enough room to be read. @param {Layout} layout @param {CardShape} shape @returns {CardShape} */
function closedUp(layout, shape) {
  if (!isStraight(layout)) return shape;
  const narrow = narrowing(layout);
  const y = shape.isLow ? narrow.y : 1;
  /** @param {Site} site */
  const isLegible = ({ depot, room }) =>
    room >= Math.min(lengths(depot, depot.dealt, shape.isCompact).least, SHORTEST_FAN.x);
  const x = nearest(WIDEST_STRETCH, narrow.x, (x) =>
    placeSlots(layout, { ...shape, stretch: { x, y } })
      .sites.filter(isSideways)
      .every(isLegible),
  );
  return { ...shape, stretch: { x, y } };
}

/** Opens the gutters again, as far as that costs the cards nothing. @param {Layout} layout @param {CardShape} shape @param {Size} size @returns {CardShape} */
function openedOut(layout, shape, size) {
  if (!isStraight(layout)) return shape;
  const placement = placeSlots(layout, shape);
  const width = Math.max(cardWidth(dealtSize(layout, placement), size), SMALLEST_COMFORTABLE);
  const isHemmedIn = placement.sites.some(
    (site) => isSideways(site) && site.depot.grows && site.room < 2 * SHORTEST_FAN.x,
  );
  /** @param {"x" | "y"} axis @param {number} most */
  const widest = (axis, most) =>
    nearest(shape.stretch[axis], Math.max(shape.stretch[axis], most), (factor) => {
      const board = sizeIn(layout, { ...shape, stretch: { ...shape.stretch, [axis]: factor } });
      return scales(board, size)[axis] * WIDTH >= width;
    });
  const hasColumns = layout.depots.some(({ fan, side }) => fan === "Down" && !side);
  const y = hasColumns ? shape.stretch.y : widest("y", 1);
  return { ...shape, stretch: { x: widest("x", isHemmedIn ? WIDEST_STRETCH : 1), y } };
}

/** The shape of card for a layout, and the width at which its deal shows whole. @param {Layout} layout @param {Size} size */
function shapeFor(layout, size) {
  /** Measures twice, since the room for captions depends on the size of card. @param {CardShape} rough */
  const fitted = (rough) => {
    const guess = Math.max(cardWidth(sizeIn(layout, rough), size), 20);
    const shape = { ...rough, print: printAt(guess / WIDTH) };
    const board = sizeIn(layout, shape);
    return { shape, width: cardWidth(board, size), fit: scales(board, size) };
  };
  const usual = { ...FULL, isLow: isLow(size) };
  const full = fitted(usual.isLow ? closedUp(layout, usual) : usual);
  if (full.width >= SMALLEST_FULL) return full;
  const compact = fitted(closedUp(layout, { ...usual, isCompact: true, height: HEIGHT }));
  if (!isStraight(layout) || compact.width >= 34) return compact;
  const tall = fitted({ ...compact.shape, height: TALL });
  return tall.fit.x < tall.fit.y ? tall : compact;
}

/**
 * Gives the width of card at which a layout's columns have room to be played on, and that of its deal.
 * @param {Layout} layout @param {Size} size
 */
function widthsOf(layout, size) {
  const { shape } = shapeFor(layout, size);
  const placement = placeSlots(layout, shape);
  const dealt = dealtNeeds(layout, shape);
  const sites = placement.sites.map((site, n) => {
    const { depot } = site;
    if (depot.side) {
      dealt[n] = Math.min(dealt[n], LONGEST_AT_SIDE);
      return { ...site, reserved: Math.min(site.reserved, LONGEST_AT_SIDE) };
    }
    if (depot.fan !== "Down" || !(depot.grows || depot.isFed)) return site;
    const pile = [...depot.dealt, ...Array(GROWTH_IN_PLAY).fill(true)];
    return { ...site, reserved: lengths(depot, pile, shape.isCompact).least };
  });
  const [inPlay, atFirst] = [{ ...placement, sites }, placement].map((each) =>
    cardWidth(measure(layout, each, dealt), size),
  );
  return { depots: layout.depots, inPlay, atFirst };
}

/** The last choice, which is asked for again at every move. */
let chosen = { asked: "", depots: /** @type {Layout["depots"]} */ ([]) };

/** Gives the layout as designed, or on a phone as it leaves most room for the cards. @param {Layout} layout @param {Size} size @returns {Layout} */
export function chooseLayout(layout, size) {
  const others = isLow(size) ? asides : isNarrow(size) ? upended : null;
  if (!others) return layout;
  const asked = [
    layout.key,
    deck.face,
    size.width,
    size.height,
    layout.depots.map(({ x }) => x),
  ].join();
  if (asked !== chosen.asked) {
    const [own, ...rest] = [layout, ...others(layout)].map((each) => widthsOf(each, size));
    const [best = own] = rest.sort((a, b) => b.inPlay - a.inPlay || b.atFirst - a.atFirst);
    const gain = Math.max(best.inPlay / own.inPlay, best.atFirst / own.atFirst);
    const isBetter = best.inPlay >= own.inPlay && gain > WORTH_MOVING;
    chosen = { asked, depots: (isBetter ? best : own).depots };
  }
  return { ...layout, depots: chosen.depots };
}

/** @param {Layout} layout @param {Size} size @returns {Placement} */
export function choosePlacement(layout, size) {
  if (!size.width) return placeSlots(layout, FULL);
  const { shape, width } = shapeFor(layout, size);
  if (!shape.isCompact && !shape.isLow) {
    return { ...placeSlots(layout, shape), keptWidth: SMALLEST_FULL };
  }
  const keptWidth = Math.max(width, SMALLEST_COMFORTABLE);
  return { ...placeSlots(layout, openedOut(layout, shape, size)), keptWidth };
}

/**
 * Measures a board in play. Long fans shrink the cards to the placement's kept width, and from
 * there on get less room than they need.
 * @param {Layout} layout @param {Placement} placement @param {number[]} needs @param {Size} size
 */
export function fitBoard(layout, placement, needs, size) {
  const whole = measure(layout, placement, needs);
  const { keptWidth = 0 } = placement;
  if (cardWidth(whole, size) >= keptWidth) return { ...whole, cardWidth: cardWidth(whole, size) };
  const width = Math.min(
    keptWidth,
    cardWidth(measure(layout, placement, needs, SHORTEST_FAN), size),
  );
  const most = Math.max(...needs, ...placement.sites.map((site) => site.reserved));
  /** @param {"x" | "y"} axis */
  const longest = (axis) =>
    nearest(SHORTEST_FAN[axis], Math.max(most, SHORTEST_FAN[axis]), (length) => {
      const board = measure(layout, placement, needs, { ...SHORTEST_FAN, [axis]: length });
      return scales(board, size)[axis] * WIDTH >= width;
    });
  const folded = measure(layout, placement, needs, { x: longest("x"), y: longest("y") });
  return { ...folded, cardWidth: width };
}
