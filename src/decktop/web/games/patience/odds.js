/** Words a game's odds: how often good play wins, and how often a player who sees all could. */

import { joined } from "../../language/language.js";
import { tr } from "./i18n.js";

/** @import { Listed } from "./designs.js" */
/** The ends of a 95% interval, as fractions. @typedef {[number, number]} Interval */

/** How often good play wins. The keys are the labels that the host gives. */
export const ODDS = {
  "nearly always": tr("Nearly always"),
  often: tr("Often"),
  sometimes: tr("Sometimes"),
  rarely: tr("Rarely"),
  unknown: tr("Not known"),
};

/** @type {Record<string, string>} */
const CAPTIONS = {
  "nearly always": tr("Nearly always won"),
  often: tr("Often won"),
  sometimes: tr("Sometimes won"),
  rarely: tr("Rarely won"),
  unknown: tr("Odds not known"),
};

/** Gives a design's key in `ODDS`. @param {Listed} design */
export function oddsOf({ odds }) {
  return odds?.label ?? "unknown";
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
  return tr("{low}% to {high}%", { low, high });
}

/** Gives each figure of a design with its heading, and a note on what it is. @param {Listed} design */
export function oddsFigures({ odds, measured }) {
  if (!odds || !measured) return [];
  const { won, lost, unknown } = measured;
  const counts = { won, unknown, deals: won + lost + unknown };
  const verdicts = unknown
    ? tr("The computer won {won} of {deals} deals, and could not decide {unknown}.", counts)
    : tr("The computer won {won} of {deals} deals.", counts);
  const good = { heading: tr("Good play wins"), figure: between(odds.interval) };
  if (!odds.hasChance)
    return [{ ...good, note: joined(tr("Nothing is hidden or reshuffled."), verdicts) }];
  const played = { won: odds.won, deals: odds.deals };
  return [
    { ...good, note: tr("Without peeking, the computer won {won} of {deals} deals.", played) },
    {
      heading: tr("Winnable, seeing all"),
      figure: between(odds.winnable),
      note: joined(tr("Hidden cards and shuffles to come are known."), verdicts),
    },
  ];
}
