/** One game's records, as the server sends them and as the window words them. */

import { clockText } from "../../desktop/words.js";
import { ptr, tr } from "../../language/i18n.js";
import { locale } from "../../language/language.js";

/**
 * @typedef {object} Played
 * @property {"won" | "lost" | "assisted"} result
 * @property {string} at
 * @property {number | null} score
 * @property {number | null} ms
 * @property {number | null} moves
 */

/**
 * @typedef {object} Figures
 * @property {string} game
 * @property {string} name
 * @property {string} variant
 * @property {string} title
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} longestStreak
 * @property {number | null} bestScore
 * @property {boolean} lowIsBetter
 * @property {number | null} bestMs
 * @property {number | null} fewestMoves
 * @property {Played[]} recent The oldest first.
 */

const NONE = "–";
const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** @param {Figures} figures */
export function keyOf({ game, name, variant }) {
  return `${game}/${name}/${variant}`;
}

/** @param {string} game @param {string} name @param {string} title @returns {Figures} */
export function unplayed(game, name, title) {
  const counts = { played: 0, won: 0, streak: 0, longestStreak: 0 };
  const bests = { bestScore: null, lowIsBetter: false, bestMs: null, fewestMoves: null };
  return { game, name, variant: "", title, ...counts, ...bests, recent: [] };
}

/** @param {number | null} number */
function numberText(number) {
  return number?.toLocaleString(locale) ?? NONE;
}

/** @param {Figures} figures */
export function shareWon({ won, played }) {
  return played ? PERCENT.format(won / played) : NONE;
}

/** Each figure under its name. @param {Figures} figures @returns {[string, string][]} */
export function named(figures) {
  return [
    [tr("Played"), numberText(figures.played)],
    [ptr("number of games", "Won"), numberText(figures.won)],
    [tr("Current streak"), numberText(figures.streak)],
    [tr("Longest streak"), numberText(figures.longestStreak)],
    [tr("Share won"), shareWon(figures)],
    [
      figures.lowIsBetter ? tr("Best score (low)") : tr("Best score"),
      numberText(figures.bestScore),
    ],
    [tr("Best time"), figures.bestMs === null ? NONE : clockText(figures.bestMs)],
    [tr("Fewest moves"), numberText(figures.fewestMoves)],
  ];
}
