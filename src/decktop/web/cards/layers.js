/** A picture is a list of layers, back to front; each layer becomes one SVG path. */

import { svg } from "../common/dom.js";
import { place } from "./paths.js";

/** @typedef {{ d: string } & Record<string, string>} Layer The attributes of a path. */

export const CARD_WIDTH = 84;
export const CARD_HEIGHT = 114;

/** @param {string} colour The name of a variable in faces.css, or "currentColor". */
function paint(colour) {
  return colour === "currentColor" ? colour : `var(--${colour})`;
}

/** A flat fill. @param {string} colour @param {string} d @returns {Layer} */
export function fill(colour, d) {
  return { d, fill: paint(colour) };
}

/** A stroke. @param {string} colour @param {string} d @returns {Layer} */
export function line(colour, d, width = 0.35) {
  return { d, fill: "none", stroke: paint(colour), "stroke-width": String(width) };
}

/** A fill with an outline. @param {string} colour @param {string} d @returns {Layer} */
export function shape(colour, d, width = 0.55, outline = "ink") {
  return { ...line(outline, d, width), ...fill(colour, d) };
}

/** @param {Layer[]} layers @param {(path: string) => string} change @returns {Layer[]} */
export function reshape(layers, change) {
  return layers.map((layer) => ({ ...layer, d: change(layer.d) }));
}

/** A path with its upside-down twin, so that a card reads from either end. @param {string} path */
export function bothEnds(path) {
  return path + place(path, CARD_WIDTH, CARD_HEIGHT, 1, 180);
}

/** An SVG that fills its parent. @param {string} className @param {string} viewBox @param {Layer[]} layers */
export function picture(className, viewBox, layers) {
  const attributes = {
    class: className,
    viewBox,
    width: "100%",
    height: "100%",
    "aria-hidden": "true",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg("svg", attributes, ...layers.map((layer) => svg("path", layer)));
}
