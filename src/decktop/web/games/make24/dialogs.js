/** A finished hand's solutions, and the high scores. */

import { cardFace } from "../../cards/faces.js";
import { cardName } from "../../cards/names.js";
import { h } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { highScoreTable } from "../../desktop/high-scores.js";
import { counted } from "../../desktop/words.js";
import { MAKE_24 } from "./icon.js";
import { expressionText, LEVELS } from "./wording.js";

/** @import { Result } from "../../desktop/high-scores.js" */

/** @param {NonNullable<import("./types.js").View["review"]>} review */
export function showSolutions({ cards, solutions }) {
  const named = { class: "reviewed", role: "img", "aria-label": cards.map(cardName).join(", ") };
  const lines = solutions.map((text) => h("li", {}, expressionText(text)));
  return dialog({
    title: solutions.length ? counted(solutions.length, "distinct solution") : "No solution",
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
  if (score > best) return "That is your best yet!";
  if (score === best) return score ? "That equals your best." : "";
  return `Your best is ${best}.`;
}

/** @param {Result[]} results @param {import("./types.js").View["round"]} [round] One that has just ended. */
export function showHighScores(results, round) {
  const own = results.find(({ details }) => details.round === round?.number);
  const level = {
    title: "Hands",
    text: (/** @type {Result} */ { details }) =>
      LEVELS[/** @type {"all"} */ (details.level)].split(" ")[0],
  };
  const none =
    "No score yet. Switch on Limited Time, and make 24 as often as you can in two minutes.";
  return dialog({
    title: round ? "Time is up" : "High scores",
    art: MAKE_24,
    body: [
      round &&
        h(
          "p",
          {},
          `You scored ${counted(round.score, "point")}. ${standing(results, round.score, own)}`,
        ),
      results.length ? highScoreTable(results, level, own) : !round && h("p", {}, none),
    ],
  });
}
