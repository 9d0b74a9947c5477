/** The house rules as a set-up offers them, and as guests are told of them. */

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

/** @type {Record<string, Options>} */
export const PRESETS = { Classic: HITOTSU_CLASSIC, Party: HITOTSU_PARTY };

/** @type {Rule[]} */
export const RULES = [
  {
    key: "stacking",
    label: "Stacking",
    about: "Answer a draw card with another, and pass the total on.",
    values: ["off", "same", "any"],
    names: ["Off", "Same card", "Any draw card"],
  },
  {
    key: "jumpIn",
    label: "Jumping in",
    about: "Play the top card’s twin at once, even out of turn.",
    values: [false, true],
  },
  {
    key: "sevenZero",
    label: "Sevens and zeros",
    about: "A 7 swaps two hands, and a 0 moves every hand on.",
    values: [false, true],
  },
  {
    key: "drawToMatch",
    label: "Draw to match",
    about: "Go on drawing until a card can be played.",
    values: [false, true],
  },
  {
    key: "wildFour",
    label: "Strict Wild Draw Four",
    about: "Barred while you hold the colour: no bluffs, no challenges.",
    values: ["challenge", "strict"],
  },
  {
    key: "deal",
    label: "Short deal",
    about: "Five cards each, in place of seven.",
    values: [7, 5],
  },
];

/** @param {Options} options @param {keyof Options} [without] A rule that is not on offer. */
export function presetName(options, without) {
  return Object.keys(PRESETS).find((name) =>
    RULES.every(({ key }) => key === without || PRESETS[name][key] === options[key]),
  );
}
