/** The latest results as bars: wins rise from the line and the rest hang below it. */

import { h } from "../../common/dom.js";
import { clockText, dayText } from "../../desktop/words.js";
import { ntr, tr } from "../../language/i18n.js";

/** @import { Played } from "./figures.js" */

const RESULTS = { won: tr("Won"), lost: tr("Lost"), assisted: tr("Won with help") };

/** @param {Played} played */
function described({ result, at, score, ms, moves }) {
  const facts = [
    RESULTS[result],
    score !== null && tr("score {score}", { score }),
    moves !== null && ntr("{n} move", "{n} moves", moves),
    ms !== null && clockText(ms),
    dayText(at),
  ];
  return facts.filter(Boolean).join(", ");
}

/** @param {Played[]} recent The oldest first. */
export function chart(recent) {
  const most = Math.max(1, ...recent.map(({ moves }) => moves ?? 0));
  const latest = described(recent[recent.length - 1]);
  const reading = h("p", { class: "reading" }, tr("Latest: {game}", { game: latest }));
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
  const heading = ntr("The last game", "The last {n} games", recent.length);
  return h(
    "figure",
    { class: "results-chart" },
    h("figcaption", {}, h("strong", {}, heading), " ", tr("A longer bar took more moves.")),
    h("ol", {}, ...bars),
    h("div", { class: "chart-foot" }, reading, h("p", { class: "chart-key" }, ...key)),
  );
}
