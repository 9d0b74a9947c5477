/** The house rules as a set-up offers them, and as guests are told of them. */

import { tr } from "../i18n.js";
import { HITOTSU_CLASSIC, HITOTSU_PARTY } from "../table/cards.js";

/** @import { Options } from "../table/types.js" */

/**
 * @typedef {object} Rule
 * @property {keyof Options} key
 * @property {string} label
 * @property {string} about
 * @property {Options[keyof Options][]} values Off and on, unless they have `names`.
 * @property {string[]} [names]
 */

export const PRESETS = [
  { label: tr("Classic"), options: HITOTSU_CLASSIC },
  { label: tr("Party"), options: HITOTSU_PARTY },
];

/** @type {Rule[]} */
export const RULES = [
  {
    key: "stacking",
    label: tr("Stacking"),
    about: tr("Answer a draw card with another, and pass the total on."),
    values: ["off", "same", "any"],
    names: [tr("Off"), tr("Same card"), tr("Any draw card")],
  },
  {
    key: "jumpIn",
    label: tr("Jumping in"),
    about: tr("Play the top card’s twin at once, even out of turn."),
    values: [false, true],
  },
  {
    key: "sevenZero",
    label: tr("Sevens and zeros"),
    about: tr("A 7 swaps two hands, and a 0 moves every hand on."),
    values: [false, true],
  },
  {
    key: "drawToMatch",
    label: tr("Draw to match"),
    about: tr("Go on drawing until a card can be played."),
    values: [false, true],
  },
  {
    key: "wildFour",
    label: tr("Strict Wild Draw Four"),
    about: tr("Barred while you hold the colour: no bluffs, no challenges."),
    values: ["challenge", "strict"],
  },
  {
    key: "deal",
    label: tr("Short deal"),
    about: tr("Five cards each, in place of seven."),
    values: [7, 5],
  },
];

/** @param {Options} options @param {keyof Options} [without] A rule that is not on offer. */
export function presetOf(options, without) {
  return PRESETS.find((preset) =>
    RULES.every(({ key }) => key === without || preset.options[key] === options[key]),
  );
}
