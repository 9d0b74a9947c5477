/** The latest results as bars: wins rise from the line and the rest hang below it. */

import { h } from "../../common/dom.js";
import { clockText, counted, dayText } from "../../desktop/words.js";

/** @import { Played } from "./figures.js" */

const RESULTS = { won: "Won", lost: "Lost", assisted: "Won with help" };

/** @param {Played} played */
function described({ result, at, score, ms, moves }) {
  const facts = [
    RESULTS[result],
    score !== null && `score ${score}`,
    moves !== null && counted(moves, "move"),
    ms !== null && clockText(ms),
    dayText(at),
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Played[]} recent The oldest first. */
export function chart(recent) {
  const most = Math.max(1, ...recent.map(({ moves }) => moves ?? 0));
  const reading = h("p", { class: "reading" }, `Latest: ${described(recent[recent.length - 1])}`);
  const bars = recent.map((played) => {
    const text = described(played);
    const onpointerenter = () => reading.replaceChildren(text);
    const bar = h("li", { "data-result": played.result, "aria-label": text, onpointerenter });
    bar.style.setProperty("--length", String((played.moves ?? 0) / most));
    return bar;
  });
  const key = Object.entries(RESULTS)
    .filter(([result]) => recent.some((played) => played.result === result))
    .map(([result, name]) => h("span", { "data-result": result }, name));
  const heading = recent.length > 1 ? `The last ${recent.length} games` : "The last game";
  return h(
    "figure",
    { class: "results-chart" },
    h("figcaption", {}, h("strong", {}, heading), " A longer bar took more moves."),
    h("ol", {}, ...bars),
    h("div", { class: "chart-foot" }, reading, h("p", { class: "chart-key" }, ...key)),
  );
}
