/** The settings that the Control Panel offers, and putting them into effect. */

import { changeDeck } from "../cards/deck.js";
import { setPace } from "../cards/motion.js";
import { tr } from "../language/i18n.js";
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

export const FACE = oneOf(tr("Card Faces"), "cardFace", {
  classic: tr("Classic"),
  large: tr("Large Index"),
  "one-bit": tr("One-Bit"),
});
export const BACK = oneOf(tr("Card Back"), "cardBack", {
  lattice: tr("Lattice"),
  harlequin: tr("Harlequin"),
  waves: tr("Waves"),
  night: tr("Night"),
  tartan: tr("Tartan"),
});
export const FELT = oneOf(tr("Felt"), "felt", {
  green: tr("Green"),
  teal: tr("Teal"),
  blue: tr("Blue"),
  claret: tr("Claret"),
  walnut: tr("Walnut"),
  charcoal: tr("Charcoal"),
});
export const DESK = oneOf(tr("Desktop Pattern"), "desktopPattern", {
  checks: tr("Checks"),
  grey: tr("Grey"),
  bricks: tr("Bricks"),
  basket: tr("Basket"),
  scales: tr("Scales"),
  suits: tr("Suits"),
});
export const SPEED = oneOf(
  tr("Animation"),
  "animation",
  { off: tr("Off"), slow: tr("Slow"), normal: tr("Normal"), fast: tr("Fast") },
  "normal",
);
export const FOUR_COLOUR = onOrOff(tr("Four-Colour Deck"), "fourColour");
export const HIGH_CONTRAST = onOrOff(tr("High Contrast"), "highContrast");
export const LEFT_HANDED = onOrOff(tr("Left-Handed"), "leftHanded");
export const SOUND = onOrOff(tr("Sound"), "sound", true);
export const HIDE_CLOCK = onOrOff(tr("Hide Clock"), "hideClock");
export const HIDE_SCORE = onOrOff(tr("Hide Score"), "hideScore");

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
