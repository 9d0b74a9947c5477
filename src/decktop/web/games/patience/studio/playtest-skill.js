/** Draws the part of a playtest that sets good play beside aimless play. */

import { fill, h } from "../../../common/dom.js";
import { joined } from "../../../language/language.js";
import { tr } from "../i18n.js";
import { between, percents } from "../odds.js";

/** @import { Interval } from "../odds.js" */
/** @import { Report } from "./playtest-results.js" */

/**
 * @typedef {{won: number, interval: Interval}} Wins
 * @typedef {object} Skill
 * @property {boolean} hasChance Whether anything is hidden or reshuffled.
 * @property {Wins} goodPlay
 * @property {Wins} aimlessPlay
 * @property {{kind: keyof typeof KINDS, lead: Interval}} skill
 */

const KINDS = {
  skill: tr("A game of skill."),
  mixed: tr("Some skill, some luck."),
  luck: tr("A game of luck."),
  unclear: tr("Too close to tell."),
};

/** Says how much better good play does. @param {Report} report */
function lead({ skill, goodPlay, aimlessPlay }) {
  const [low, high] = percents(skill.lead);
  if (skill.lead[0] > 0)
    return tr("Good play wins {low} to {high} more deals in 100 than aimless play.", { low, high });
  if (skill.kind === "luck") return tr("Aimless play does about as well as good play.");
  return goodPlay.won || aimlessPlay.won
    ? tr("These deals show no clear lead for good play.")
    : tr("Neither good play nor aimless play won a deal.");
}

/** Puts the comparison into words, for a screen reader. @param {Report} report */
export function skillSummary(report) {
  const share = between(report.goodPlay.interval);
  return joined(tr("Good play wins {share}.", { share }), lead(report));
}

/** @param {string} name @param {string} meaning @param {Wins} wins @param {number} tried */
function player(name, meaning, { won, interval }, tried) {
  const bar = h("span", { class: "playtest-swatch won" });
  bar.style.width = `${(100 * won) / tried}%`;
  return h(
    "div",
    {},
    h("dt", {}, name, " ", h("small", {}, meaning)),
    h("dd", { class: "playtest-wins", "aria-hidden": "true" }, bar),
    h("dd", {}, between(interval)),
  );
}

/** @param {Element} element @param {Report} report */
export function showSkill(element, report) {
  const { hasChance, goodPlay, aimlessPlay, tried } = report;
  fill(
    element,
    h("p", {}, h("span", { class: "playtest-title" }, KINDS[report.skill.kind]), " ", lead(report)),
    h(
      "dl",
      {},
      player(tr("Good play"), hasChance ? tr("(no peeking)") : tr("(the solver)"), goodPlay, tried),
      player(tr("Aimless play"), tr("(random)"), aimlessPlay, tried),
    ),
  );
}
