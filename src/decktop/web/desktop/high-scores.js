/** A game's best results, as the server keeps them. */

import { h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { ask } from "../transport/requests.js";
import { dayText } from "./words.js";

/** @typedef {{score: number, at: string, details: any}} Result */

/** The best ten, highest first. @param {string} game @param {string} board @returns {Promise<Result[]>} */
export function highScores(game, board) {
  return ask("GET", `results/${game}/${board}`);
}

/**
 * @param {Result[]} results
 * @param {{title: string, text(result: Result): string}} detail A column of the game's own.
 * @param {Result} [latest] Shown inverted.
 */
export function highScoreTable(results, detail, latest) {
  const headings = [tr("Place"), tr("Score"), detail.title, tr("Date")].map((text) =>
    h("th", {}, text),
  );
  const rows = results.map((result, n) => {
    const cells = [`${n + 1}`, `${result.score}`, detail.text(result), dayText(result.at)];
    return h(
      "tr",
      { "aria-current": result === latest && "true" },
      ...cells.map((text) => h("td", {}, text)),
    );
  });
  return h(
    "table",
    { class: "high-scores" },
    h("thead", {}, h("tr", {}, ...headings)),
    h("tbody", {}, ...rows),
  );
}
