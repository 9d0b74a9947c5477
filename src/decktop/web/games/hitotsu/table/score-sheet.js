/** The end of a hand: what everyone was left holding, and the score. */

import { fill, h } from "../../../common/dom.js";
import { hitotsuCardElement, hitotsuPoints } from "./drawing.js";
import { outcome, story } from "./narration.js";
import { nameTag } from "./widgets.js";

/** @import { Strings, View } from "./types.js" */

/** @param {HTMLElement} sheet @param {View} view @param {Strings} strings */
export function showScoreSheet(sheet, view, strings) {
  const { hands, results, size } = view;
  sheet.hidden = !hands;
  if (!hands) return fill(sheet);
  const { player, cards, gain, total } = strings.columns;
  const headings = [player, cards, gain, total].map((text) => h("th", { scope: "col" }, text));
  const ending = results[results.length - 1].blocked ? strings.blocked : story(view, strings);
  sheet.ariaLabel = strings.sheet;
  fill(
    sheet,
    h(
      "div",
      { class: view.phase === "over" ? "paper final" : "paper" },
      h(
        "div",
        { class: "verdict" },
        h(
          "span",
          { class: "small-card" },
          hitotsuCardElement(view.discard[view.discard.length - 1]),
        ),
        h(
          "div",
          {},
          h("small", {}, strings.handOf(results.length, size)),
          h("strong", {}, outcome(view, strings)),
          h("p", {}, ending),
        ),
      ),
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, ...headings)),
        h("tbody", {}, ...hands.map((hand, seat) => row(view, seat, hand, strings))),
      ),
    ),
  );
}

/** @param {View} view @param {number} seat @param {string[]} hand @param {Strings} strings */
function row({ players, results, scores, size }, seat, hand, strings) {
  const { winners, points } = results[results.length - 1];
  const hasWon = winners.includes(seat);
  const worth = hand.reduce((sum, card) => sum + hitotsuPoints(card), 0);
  const cards = hand.map((card) =>
    h(
      "span",
      { class: "small-card", role: "img", "aria-label": strings.card(card) },
      hitotsuCardElement(card),
    ),
  );
  const total = h("td", { class: size > 1 ? "total racing" : "total" }, String(scores[seat]));
  total.style.setProperty("--progress", `${Math.min(100, (100 * scores[seat]) / size)}%`);
  return h(
    "tr",
    { class: hasWon && "winner" },
    h(
      "th",
      { scope: "row" },
      nameTag(strings.name(players[seat])),
      hand.length > 0 && h("small", {}, strings.points(worth)),
    ),
    h("td", {}, hand.length ? h("div", { class: "left-over" }, ...cards) : strings.wentOut),
    h("td", {}, hasWon ? `+${points}` : "–"),
    total,
  );
}
