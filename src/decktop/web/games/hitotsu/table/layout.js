/** Where cards lie: in rows for the near hand, in small fans for the others, and on the pile. */

import { clamp } from "../../../common/dom.js";

/** @import { Spot } from "../../../cards/motion.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const CARD_RATIO = 1.4;
/** How much of a covered card a finger needs. */
const TOUCH = 44;
/** In so little room, another row would push the far seats out of sight, so cards lie closer. */
const CRAMPED = { height: 190, touch: 32 };
/** How far a playable card stands out, in card widths. */
export const RISE = 0.16;
const FAN_LIMIT = 12;

/**
 * The fewest rows in which every card can be touched and read, or as many as there is room for.
 * @param {number} count @param {number} cardWidth @param {{width: number, height: number}} room
 * @returns {{height: number, boxes: Box[]}} Each box is the part of a card that is left uncovered.
 */
export function rowsOf(count, cardWidth, room) {
  const [cardHeight, headroom] = [cardWidth * CARD_RATIO, cardWidth * RISE];
  const rowStep = Math.max(TOUCH + 4, cardHeight * 0.45);
  const spare = room.width - cardWidth;
  const touch = room.height < CRAMPED.height ? CRAMPED.touch : TOUCH;
  const fitAcross = 1 + Math.floor(spare / Math.max(touch, cardWidth * 0.36));
  const fitDown = 1 + Math.floor((room.height - headroom - cardHeight) / rowStep);
  const across = Math.ceil(count / clamp(Math.ceil(count / fitAcross), 1, fitDown)) || 1;
  const rows = Math.ceil(count / across) || 1;
  const step = Math.min(cardWidth * 1.07, spare / Math.max(1, across - 1));
  const boxes = Array.from({ length: count }, (_, n) => {
    const [row, column] = [Math.floor(n / across), n % across];
    const inRow = Math.min(across, count - row * across);
    return {
      x: (spare - (inRow - 1) * step) / 2 + column * step,
      y: headroom + row * rowStep,
      width: column === inRow - 1 ? cardWidth : Math.min(step, cardWidth),
      height: row === rows - 1 ? cardHeight : rowStep,
    };
  });
  return { height: headroom + (rows - 1) * rowStep + cardHeight, boxes };
}

/** The spot of a card that fills a box's height. @param {Box} box @param {number} cardWidth @returns {Spot} */
export function centreOf({ x, y, width, height }, cardWidth) {
  const scale = height / (cardWidth * CARD_RATIO);
  return { x: x + width / 2, y: y + height / 2, angle: 0, scale };
}

/** Places one card of an opponent's fan. Those beyond a dozen hide behind the last. @param {Box} box @param {number} cardWidth @param {number} n @param {number} count @returns {Spot} */
export function fanned(box, cardWidth, n, count) {
  const { x, y, scale } = centreOf(box, cardWidth);
  const [shown, small] = [Math.min(count, FAN_LIMIT), box.height / CARD_RATIO];
  const offset = Math.min(n, shown - 1) - (shown - 1) / 2;
  const step = Math.min(small * 0.42, (box.width - small * 1.3) / shown);
  const angle = offset * Math.min(0.08, 0.6 / shown);
  return { x: x + offset * step, y: y + Math.abs(offset * step * angle) / 2, angle, scale };
}

/** Places a card on the pile, always askew by the same amount. @param {Box} box @param {number} cardWidth @param {string} card @returns {Spot} */
export function tossed(box, cardWidth, card) {
  const lean = (((Number.parseInt(card, 36) * 5) % 11) - 5) / 5;
  return { ...centreOf(box, cardWidth), angle: lean * 0.13 };
}
