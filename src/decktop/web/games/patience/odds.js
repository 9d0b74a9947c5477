/** Words a game's odds: how often good play wins, and how often a player who sees all could. */

import { capitalised } from "../../desktop/words.js";

/** @import { Listed } from "./designs.js" */
/** The ends of a 95% interval, as fractions. @typedef {[number, number]} Interval */

const NOT_KNOWN = "Not known";
export const ODDS = ["Nearly always", "Often", "Sometimes", "Rarely", NOT_KNOWN];

/** @type {Record<string, string>} */
const CAPTIONS = {
  "Nearly always": "Nearly always won",
  Often: "Often won",
  Sometimes: "Sometimes won",
  Rarely: "Rarely won",
  [NOT_KNOWN]: "Odds not known",
};

/** Which of `ODDS` says how often good play wins. @param {Listed} design */
export function oddsOf({ odds }) {
  return odds?.label ? capitalised(odds.label) : NOT_KNOWN;
}

/** @param {Listed} design */
export function oddsCaption(design) {
  return CAPTIONS[oddsOf(design)];
}

/** Gives an interval in whole percents, rounded outwards so that it claims no more than was found. @param {Interval} interval */
export function percents([low, high]) {
  return [Math.floor(100 * low), Math.ceil(100 * high)];
}

/** @param {Interval} interval */
export function between(interval) {
  const [low, high] = percents(interval);
  return `${low}% to ${high}%`;
}

/** Gives each figure of a design with its heading, and a note on what it is. @param {Listed} design */
export function oddsFigures({ odds, measured }) {
  if (!odds || !measured) return [];
  const count = (/** @type {number} */ n) => n.toLocaleString("en");
  const { won, lost, unknown } = measured;
  const tried = count(won + lost + unknown);
  const verdicts = unknown
    ? `The computer won ${count(won)} of ${tried} deals, and could not decide ${count(unknown)}.`
    : `The computer won ${count(won)} of ${tried} deals.`;
  const good = { heading: "Good play wins", figure: between(odds.interval) };
  if (!odds.hasChance) return [{ ...good, note: `Nothing is hidden or reshuffled. ${verdicts}` }];
  const played = `Without peeking, the computer won ${count(odds.won)} of ${count(odds.deals)} deals.`;
  return [
    { ...good, note: played },
    {
      heading: "Winnable, seeing all",
      figure: between(odds.winnable),
      note: `Hidden cards and shuffles to come are known. ${verdicts}`,
    },
  ];
}
