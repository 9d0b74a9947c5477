/** A finished hand's solutions, and the high scores. */

import { cardFace } from "../../cards/faces.js";
import { cardName } from "../../cards/names.js";
import { h } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { highScoreTable } from "../../desktop/high-scores.js";
import { joined } from "../../language/language.js";
import { ntr, tr } from "./i18n.js";
import { MAKE_24 } from "./icon.js";
import { expressionText, GRADES, scoreText } from "./wording.js";

/** @import { Result } from "../../desktop/high-scores.js" */

/** @param {NonNullable<import("./types.js").View["review"]>} review */
export function showSolutions({ cards, solutions }) {
  const named = { class: "reviewed", role: "img", "aria-label": cards.map(cardName).join(", ") };
  const lines = solutions.map((text) => h("li", {}, expressionText(text)));
  return dialog({
    title: solutions.length
      ? ntr("{n} distinct solution", "{n} distinct solutions", solutions.length)
      : tr("No solution"),
    art: MAKE_24,
    body: [
      h("div", named, ...cards.map((card) => cardFace(card, "top"))),
      lines.length > 0 && h("ul", { class: "solutions selectable", tabindex: 0 }, ...lines),
    ],
  });
}

/** How a round's score stands against the others. @param {Result[]} results @param {number} score @param {Result} [own] */
function standing(results, score, own) {
  const best = results.find((result) => result !== own)?.score ?? 0;
  if (score > best) return tr("That is your best yet!");
  if (score === best) return score ? tr("That equals your best.") : "";
  return tr("Your best is {best}.", { best });
}

/** @param {Result[]} results @param {import("./types.js").View["round"]} [round] One that has just ended. */
export function showHighScores(results, round) {
  const own = results.find(({ details }) => details.round === round?.number);
  const level = {
    title: tr("Hands"),
    text: (/** @type {Result} */ { details }) => GRADES[/** @type {"all"} */ (details.level)],
  };
  const none = tr(
    "No score yet. Switch on Limited Time, and make 24 as often as you can in two minutes.",
  );
  return dialog({
    title: round ? tr("Time is up") : tr("High scores"),
    art: MAKE_24,
    body: [
      round && h("p", {}, joined(scoreText(round.score), standing(results, round.score, own))),
      results.length ? highScoreTable(results, level, own) : !round && h("p", {}, none),
    ],
  });
}
