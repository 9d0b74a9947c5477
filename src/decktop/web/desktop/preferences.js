/** The settings that the Control Panel offers, and putting them into effect. */

import { changeDeck } from "../cards/deck.js";
import { setPace } from "../cards/motion.js";
import { onSetting, setSetting, setting } from "./settings.js";

/** @template {string | boolean} Value */
export class Preference {
  /**
   * @param {string} label @param {string} key @param {Value} fallback
   * @param {Record<string, string>} [choices] The name of each value, unless it is on or off.
   */
  constructor(label, key, fallback, choices) {
    this.label = label;
    this.key = key;
    this.fallback = fallback;
    this.choices = choices;
  }

  /** @returns {Value} */
  get value() {
    const value = setting(this.key, this.fallback);
    return !this.choices || Object.hasOwn(this.choices, String(value)) ? value : this.fallback;
  }

  set value(value) {
    setSetting(this.key, value);
  }
}

/** Makes a choice whose default is its first. @param {string} label @param {string} key @param {Record<string, string>} choices */
const oneOf = (label, key, choices, fallback = Object.keys(choices)[0]) =>
  new Preference(label, key, fallback, choices);

/** @param {string} label @param {string} key */
const onOrOff = (label, key, fallback = false) => new Preference(label, key, fallback);

export const FACE = oneOf("Card Faces", "cardFace", {
  classic: "Classic",
  large: "Large Index",
  "one-bit": "One-Bit",
});
export const BACK = oneOf("Card Back", "cardBack", {
  lattice: "Lattice",
  harlequin: "Harlequin",
  waves: "Waves",
  night: "Night",
  tartan: "Tartan",
});
export const FELT = oneOf("Felt", "felt", {
  green: "Green",
  teal: "Teal",
  blue: "Blue",
  claret: "Claret",
  walnut: "Walnut",
  charcoal: "Charcoal",
});
export const DESK = oneOf("Desktop Pattern", "desktopPattern", {
  checks: "Checks",
  grey: "Grey",
  bricks: "Bricks",
  basket: "Basket",
  scales: "Scales",
  suits: "Suits",
});
export const SPEED = oneOf(
  "Animation",
  "animation",
  { off: "Off", slow: "Slow", normal: "Normal", fast: "Fast" },
  "normal",
);
export const FOUR_COLOUR = onOrOff("Four-Colour Deck", "fourColour");
export const HIGH_CONTRAST = onOrOff("High Contrast", "highContrast");
export const LEFT_HANDED = onOrOff("Left-Handed", "leftHanded");
export const SOUND = onOrOff("Sound", "sound", true);
export const HIDE_CLOCK = onOrOff("Hide Clock", "hideClock");
export const HIDE_SCORE = onOrOff("Hide Score", "hideScore");

/** Each is a class of the page while it is on. */
const CLASSES = {
  "four-colour": FOUR_COLOUR,
  "high-contrast": HIGH_CONTRAST,
  "left-handed": LEFT_HANDED,
  "hide-clock": HIDE_CLOCK,
  "hide-score": HIDE_SCORE,
};

/** How much each speed stretches time. @type {Record<string, number>} */
const PACES = { off: 0, slow: 1.8, normal: 1, fast: 0.5 };

export const PREFERENCES = [FACE, BACK, FELT, DESK, SPEED, SOUND, ...Object.values(CLASSES)];

/** Calls a listener now, and after each change. @param {() => void} listener @param {AbortSignal} [signal] */
export function watchPreferences(listener, signal) {
  for (const { key } of PREFERENCES) onSetting(key, listener, signal);
  listener();
}

/** @returns {import("../cards/deck.js").Deck} */
export function chosenDeck() {
  return { face: /** @type {"classic"} */ (FACE.value), back: BACK.value };
}

export function applyPreferences() {
  const { dataset, classList } = document.documentElement;
  Object.assign(dataset, { face: FACE.value, felt: FELT.value });
  document.body.dataset.desk = DESK.value;
  for (const [name, { value }] of Object.entries(CLASSES)) classList.toggle(name, value);
  setPace(PACES[SPEED.value]);
  changeDeck(chosenDeck());
}
