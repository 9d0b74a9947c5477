/** Hitotsu's cards as shapes, SVG text and elements. The design itself comes from Python. */

import {
  ATTRIBUTES,
  CALLED,
  DECK,
  HITOTSU_CARD_BOX,
  HITOTSU_COLOURS,
  KIND_ATTRIBUTES,
  POINTS,
  SHAPES,
  WORDS,
} from "./cards.js";

/** @import { HitotsuCard, HitotsuColour, HitotsuShape } from "./cards.js" */

const SVG = "http://www.w3.org/2000/svg";
export const VIEW_BOX = `0 0 ${HITOTSU_CARD_BOX.width} ${HITOTSU_CARD_BOX.height}`;

/** @type {Record<string, string>} */
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** What a card shares with its twins. @param {HitotsuCard} card */
function designOf(card) {
  if (!DECK.includes(card)) {
    throw new RangeError(`${JSON.stringify(card)} is not a Hitotsu card, such as "R70" or "WF3"`);
  }
  return card.slice(0, 2);
}

/** The card as it is spoken: "red five". @param {HitotsuCard} card */
export function hitotsuWords(card) {
  return WORDS[designOf(card)];
}

/** What the card is worth to the winner when it is left in a hand. @param {HitotsuCard} card */
export function hitotsuPoints(card) {
  return POINTS[designOf(card)];
}

/**
 * A face in painting order, or the back for null.
 * @param {HitotsuCard | null} card
 * @param {HitotsuColour | null} [called] Marks the colour a wild called.
 * @returns {HitotsuShape[]}
 */
export function hitotsuCardShapes(card, called = null) {
  if (called !== null && !HITOTSU_COLOURS.includes(called)) {
    throw new RangeError(`The called colour must be R, Y, G or B, not ${JSON.stringify(called)}`);
  }
  const shapes =
    card === null ? SHAPES.back : [...SHAPES[designOf(card)], ...(called ? CALLED[called] : [])];
  return shapes.map((shape) => ({ ...shape }));
}

/** @param {HitotsuShape} shape @returns {Record<string, unknown>} */
export function attributesOf(shape) {
  if (!Object.hasOwn(KIND_ATTRIBUTES, shape.kind)) {
    throw new RangeError(`A shape's kind must be rect, circle, path or text, not "${shape.kind}"`);
  }
  const given = Object.entries(ATTRIBUTES)
    .map(([key, name]) => [name, Reflect.get(shape, key) ?? null])
    .filter(([, value]) => value !== null);
  return { ...Object.fromEntries(given), ...KIND_ATTRIBUTES[shape.kind] };
}

/** @param {unknown} value */
function escaped(value) {
  return String(value).replace(/[&<>"]/g, (character) => ESCAPES[character]);
}

/** @param {Record<string, unknown>} attributes */
function written(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");
}

/** One shape as the text of one SVG element. @param {HitotsuShape} shape */
export function hitotsuShapeSvg(shape) {
  const start = `<${shape.kind}${written(attributesOf(shape))}`;
  return shape.kind === "text" ? `${start}>${escaped(shape.text)}</text>` : `${start}/>`;
}

/**
 * A face, or the back for null, as an SVG document. Without a title, screen readers skip it.
 * @param {HitotsuCard | null} card
 * @param {{width?: number, called?: HitotsuColour | null, title?: string}} [options]
 */
export function hitotsuCardSvg(card, { width = 100, called, title } = {}) {
  if (!Number.isFinite(width) || width <= 0) {
    throw new RangeError(`The width must be a number above zero, not ${width}`);
  }
  const attributes = written({
    xmlns: SVG,
    viewBox: VIEW_BOX,
    width,
    height: Math.round((width * HITOTSU_CARD_BOX.height) / HITOTSU_CARD_BOX.width),
    ...(title ? { role: "img", "aria-label": title } : { "aria-hidden": "true" }),
  });
  return `<svg${attributes}>${hitotsuCardShapes(card, called).map(hitotsuShapeSvg).join("")}</svg>`;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 */
function svgElement(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * A face, or the back for null, as an element that fills its parent and that screen readers skip.
 * @param {HitotsuCard | null} card
 * @param {HitotsuColour | null} [called]
 */
export function hitotsuCardElement(card, called) {
  const svg = svgElement("svg", {
    viewBox: VIEW_BOX,
    width: "100%",
    height: "100%",
    display: "block",
    "aria-hidden": "true",
  });
  for (const shape of hitotsuCardShapes(card, called)) {
    svg.append(svgElement(shape.kind, attributesOf(shape)));
  }
  return svg;
}
