/** A win: copies of the cards leap off the table and bounce away. */

import { h } from "../common/dom.js";
import { prefersStillness, transformOf } from "./motion.js";

/** @typedef {{spot: import("./motion.js").Spot, picture: Element}} Jumper */

const STEP_MS = 40;
const MOST = 52;

/**
 * @param {Jumper["spot"]} from @param {{width: number, height: number, card: number}} room
 * @returns {string[]} Its transform at each step, until it has left by one side.
 */
function bounces(from, { width, height, card }) {
  const floor = height - card / 2;
  const isRightward = Math.random() > 0.15 + (0.7 * from.x) / width;
  const dx = (isRightward ? 1 : -1) * width * (0.008 + Math.random() * 0.01);
  const path = [];
  let [{ x, y, angle }, dy] = [from, -height * Math.random() * 0.025];
  while (x > -card && x < width + card) {
    path.push(transformOf({ x, y, angle }));
    dy += height * 0.004;
    [x, y, angle] = [x + dx, y + dy, angle + dx / 500];
    if (y > floor) [y, dy] = [floor, -dy * 0.78];
  }
  return path;
}

/**
 * @param {HTMLElement} table @param {Jumper[]} jumpers First to leap first.
 * @param {number} cardHeight @param {string} headline
 * @returns {() => void} Ends it.
 */
export function celebrate(table, jumpers, cardHeight, headline) {
  const overlay = h("div", { class: "celebration", "aria-hidden": "true" });
  const room = { width: table.clientWidth, height: table.clientHeight, card: cardHeight };
  for (const [n, { spot, picture }] of prefersStillness() ? [] : jumpers.slice(0, MOST).entries()) {
    const card = h("div", { class: "card" }, h("div", { class: "side" }, picture));
    const transform = bounces(spot, room);
    const timing = { duration: transform.length * STEP_MS, delay: 200 + n * 110 };
    overlay.append(card);
    card.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => card.remove();
  }
  overlay.append(h("div", { class: "laurel gilded" }, headline));
  table.append(overlay);
  return () => overlay.remove();
}
