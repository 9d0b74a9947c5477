/**
 * A one-bit card on the page. Stretched pixels would spoil its patterns, so it is drawn once its
 * size is known, on a grid whose pixels are a whole number of the screen's.
 */

import { CARD_WIDTH, picture } from "../layers.js";
import { Bitmap, WHITE } from "./bitmap.js";

/** @typedef {{key: string, height: number, columns: number, draw: (card: Bitmap) => void}} Order */

/** The fewest pixels across in which each kind of face can be drawn. */
const COLUMNS = { full: 48, compact: 25 };
const MOST_KEPT = 600;

/** @type {WeakMap<Element, Order>} */
const orders = new WeakMap();
/** @type {Set<Element>} */
const shown = new Set();
/** The white and the black of each picture, as path data. @type {Map<string, string[]>} */
const drawn = new Map();

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) if (contentRect.width) fit(target, contentRect);
  forgetRemoved();
});

function forgetRemoved() {
  for (const card of shown) {
    if (card.isConnected) continue;
    sizes.unobserve(card);
    shown.delete(card);
  }
}

/** @param {Order} order @param {number} width @param {number} height */
function paths({ key, draw }, width, height) {
  const name = `${key} ${width} ${height}`;
  const kept = drawn.get(name);
  if (kept) return kept;
  const face = new Bitmap(width, height, WHITE);
  draw(face);
  const isCorner = (/** @type {number} */ x, /** @type {number} */ y) =>
    Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) < 2;
  const paper = new Bitmap(width, height, (x, y) => !isCorner(x, y) || null);
  const card = paper.outlined(face.at);
  const made = [card.path((pixel) => pixel !== null), card.path((pixel) => pixel === true)];
  if (drawn.size >= MOST_KEPT) drawn.clear();
  drawn.set(name, made);
  return made;
}

/** @param {Element} card @param {DOMRectReadOnly} size */
function fit(card, size) {
  const order = /** @type {Order} */ (orders.get(card));
  const [width, height] = [size.width * devicePixelRatio, size.height * devicePixelRatio];
  // A card too small for its grid, as in a thumbnail, is shrunk and shaded by the browser.
  const pixel = Math.floor(width / order.columns) || width / order.columns;
  const whole = (/** @type {number} */ length) => Math.floor(length / pixel + 0.01);
  const unit = Math.min(width / CARD_WIDTH, height / order.height);
  const corner = `${(CARD_WIDTH - width / unit) / 2} ${(order.height - height / unit) / 2}`;
  card.setAttribute("shape-rendering", pixel < 1 ? "auto" : "crispEdges");
  for (const [n, data] of paths(order, whole(width), whole(height)).entries()) {
    card.children[n].setAttribute("d", data);
    card.children[n].setAttribute("transform", `translate(${corner}) scale(${pixel / unit})`);
  }
  shown.add(card);
}

/** @param {string} key Names the picture. @param {number} height @param {boolean} isFull @param {Order["draw"]} draw */
export function oneBitCard(key, height, isFull, draw) {
  const inks = ["#fff", "#000"].map((fill) => ({ d: "", fill }));
  const card = picture("art-card one-bit", `0 0 ${CARD_WIDTH} ${height}`, inks);
  orders.set(card, { key, height, columns: COLUMNS[isFull ? "full" : "compact"], draw });
  sizes.observe(card);
  // The card that this one replaces during a resize must not be reported as having shrunk.
  queueMicrotask(forgetRemoved);
  return card;
}
