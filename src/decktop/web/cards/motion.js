/** How cards move. Only transform and opacity are animated, so the compositor does the work. */

import { clamp } from "../common/dom.js";

/**
 * A card's centre in pixels, its turn in radians, and its size if that is not the table's own.
 * @typedef {{x: number, y: number, angle: number, scale?: number}} Spot
 */

export const EASE = "cubic-bezier(.2,.8,.2,1)";
export const FLIP_MS = 180;
const FADE_MS = 80;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness() {
  return reduced.matches || paced(1) === 0;
}

/** Gives the length of the fade that stands in for motion; 0 if animation is off. */
export function fadeMs() {
  return paced(1) && FADE_MS;
}

/** Stretches a duration by the CSS variable --motion. @param {number} ms */
export function paced(ms) {
  pace ??= Number(getComputedStyle(document.documentElement).getPropertyValue("--motion") || 1);
  return ms * pace;
}
/** @type {number | undefined} */
let pace;

/** @param {number} stretch 1 is the usual speed, and 0 is no animation. */
export function setPace(stretch) {
  pace = stretch;
  document.documentElement.style.setProperty("--motion", String(stretch));
}

/** @param {Spot} from @param {Spot} to */
export function travelMs(from, to) {
  return paced(clamp(160 + Math.hypot(to.x - from.x, to.y - from.y) / 6, 160, 280));
}

/** @param {Spot} spot */
export function transformOf({ x, y, angle, scale = 1 }) {
  return `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${scale})`;
}

/**
 * Replaces a card's picture by turning the card over.
 * @param {HTMLElement} card @param {Element} side @param {number} delay
 */
export function flip(card, side, delay) {
  const old = card.lastElementChild;
  if (!old || prefersStillness()) {
    card.replaceChildren(side);
    side.animate({ opacity: [0.3, 1] }, fadeMs());
    return;
  }
  card.replaceChildren(old, side);
  const half = { duration: paced(FLIP_MS / 2), fill: /** @type {const} */ ("both") };
  const closing = old.animate(
    { transform: ["scaleX(1)", "scaleX(0)"] },
    { ...half, delay, easing: "ease-in" },
  );
  closing.onfinish = () => old.remove();
  side.animate(
    { transform: ["scaleX(0)", "scaleX(1)"] },
    { ...half, delay: delay + half.duration, easing: "ease-out", fill: "backwards" },
  );
}

/** Shakes a card, to refuse a move. @param {Element} card */
export function shake(card) {
  if (prefersStillness()) return;
  const transform = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
  card.lastElementChild?.animate({ transform }, paced(200));
}
