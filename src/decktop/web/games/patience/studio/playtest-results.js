/** Draws a playtest's report: its warnings, skill and luck, the verdicts, and the lengths of the solutions. */

import { fill, h, setText } from "../../../common/dom.js";
import { joined, locale } from "../../../language/language.js";
import { ntr, ptr, tr } from "../i18n.js";
import { between } from "../odds.js";
import { showSkill, skillSummary } from "./playtest-skill.js";

/**
 * @typedef {"won" | "lost" | "undecided"} Verdict
 * @typedef {{kind: keyof typeof TITLES, message: string, deal: number}} Warning
 * @typedef {object} Lengths
 * @property {number} shortest
 * @property {number} median
 * @property {number} longest
 * @property {number} start
 * @property {number} width
 * @property {number[]} counts Bar `n` begins at `start + n * width` moves.
 * @typedef {object} Totals
 * @property {number} deals
 * @property {number} tried
 * @property {[number, number]} interval
 * @property {Partial<Record<Verdict, number>>} examples
 * @property {Lengths | null} lengths
 * @property {Warning[]} warnings
 * @typedef {Totals & import("./playtest-skill.js").Skill & Record<Verdict, number>} Report
 */

const PERCENT = new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 });
const TITLES = {
  neverWon: tr("Never won."),
  wonAtDeal: tr("Won at the deal."),
  outOfReach: tr("Out of reach."),
};
/** @type {[Verdict, string][]} In the bar, the undecided lie between what they may turn out to be. */
const VERDICTS = [
  ["won", ptr("deals", "Won")],
  ["undecided", ptr("deals", "Undecided")],
  ["lost", ptr("deals", "Lost")],
];

/** Draws reports. Its buttons outlast each, so that they can be pressed meanwhile. @param {(deal: number) => unknown} showDeal */
export function results(showDeal) {
  const warnings = h("ul", { class: "playtest-warnings", "aria-label": tr("Warnings") });
  /** @type {ReturnType<typeof warningRow>[]} */
  const warningRows = [];
  const winnable = h("p", { class: "playtest-title" });
  const range = h("div", { class: "playtest-range" });
  const shares = VERDICTS.map(([verdict, label]) => share(verdict, label, showDeal));
  const lengths = h("div", { class: "playtest-lengths" });
  const skill = h("div", { class: "playtest-skill" });
  const element = h(
    "div",
    { class: "playtest-results" },
    warnings,
    skill,
    h(
      "div",
      { class: "playtest-shares" },
      winnable,
      h("div", { class: "playtest-bar" }, ...shares.map((each) => each.segment), range),
      h("table", {}, h("tbody", {}, ...shares.map((each) => each.row))),
    ),
    lengths,
  );

  /** @param {Report | null} report */
  function show(report) {
    element.hidden = !report;
    if (!report) return;
    warnings.hidden = !report.warnings.length;
    for (const gone of warningRows.splice(report.warnings.length)) gone.element.remove();
    report.warnings.forEach((warning, n) => {
      warningRows[n] ??= warningRow(warnings, showDeal);
      warningRows[n].show(warning);
    });
    showSkill(skill, report);
    fill(
      winnable,
      tr("{share} winnable", { share: between(report.interval) }),
      " ",
      h("small", {}, tr("(seeing all)")),
    );
    range.style.left = `${100 * report.interval[0]}%`;
    range.style.right = `${100 * (1 - report.interval[1])}%`;
    for (const each of shares) each.show(report);
    fill(lengths, ...histogram(report.lengths));
  }

  return { element, show };
}

/** Puts a report into words, for a screen reader. @param {Report} report */
export function summary(report) {
  const { tried, won, lost, undecided } = report;
  const values = { won, lost, undecided, share: between(report.interval) };
  return joined(
    ntr(
      "Of {n} deal, {won} won, {lost} lost and {undecided} undecided: {share} winnable, seeing all.",
      "Of {n} deals, {won} won, {lost} lost and {undecided} undecided: {share} winnable, seeing all.",
      tried,
      values,
    ),
    skillSummary(report),
    ...report.warnings.map(({ kind }) => TITLES[kind]),
  );
}

/** @param {number} count */
const dealsText = (count) => ntr("{n} deal", "{n} deals", count);

/** @param {(deal: number) => unknown} showDeal */
function dealLink(showDeal) {
  const element = h("button", {
    type: "button",
    class: "playtest-deal",
    onclick: () => showDeal(Number(element.value)),
  });
  /** @param {number | undefined} deal */
  function show(deal) {
    element.hidden = deal === undefined;
    element.value = String(deal);
    setText(element, tr("Show deal {deal}", { deal: String(deal) }));
  }
  return { element, show };
}

/** @param {Element} list @param {(deal: number) => unknown} showDeal */
function warningRow(list, showDeal) {
  const [title, message, link] = [h("strong"), h("span"), dealLink(showDeal)];
  const element = list.appendChild(h("li", {}, title, " ", message, " ", link.element));
  /** @param {Warning} warning */
  function show(warning) {
    setText(title, TITLES[warning.kind]);
    setText(message, warning.message);
    link.show(warning.deal);
  }
  return { element, show };
}

/** @param {Verdict} verdict @param {string} label @param {(deal: number) => unknown} showDeal */
function share(verdict, label, showDeal) {
  const swatch = () => h("span", { class: `playtest-swatch ${verdict}` });
  const [segment, percent, count, link] = [swatch(), h("td"), h("td"), dealLink(showDeal)];
  const heading = h("th", { scope: "row" }, swatch(), label);
  const row = h("tr", {}, heading, percent, count, h("td", {}, link.element));
  /** @param {Report} report */
  function show(report) {
    segment.style.flexGrow = String(report[verdict]);
    setText(percent, PERCENT.format(report[verdict] / report.tried));
    setText(count, dealsText(report[verdict]));
    link.show(report.examples[verdict]);
  }
  return { segment, row, show };
}

/** @param {Lengths | null} lengths */
function histogram(lengths) {
  const note =
    lengths && h("small", {}, ntr("(median {n} move)", "(median {n} moves)", lengths.median));
  const title = h("p", { class: "playtest-title" }, tr("Solution lengths"), " ", note);
  if (!lengths) return [title, h("p", { class: "playtest-none" }, tr("No solution was found."))];
  const { start, width, counts } = lengths;
  const [tallest, labelEvery] = [Math.max(...counts), Math.ceil(counts.length / 6)];
  const bars = counts.map((count, n) => {
    const from = start + n * width;
    const moves =
      width > 1
        ? tr("{from} to {to} moves", { from, to: from + width - 1 })
        : ntr("{n} move", "{n} moves", from);
    const words = `${moves}: ${dealsText(count)}`;
    const bar = h("span", { "data-count": count || null });
    bar.style.height = `${(100 * count) / tallest}%`;
    const tick = n % labelEvery ? null : from;
    return h("div", { role: "img", "aria-label": words, title: words, "data-tick": tick }, bar);
  });
  return [title, h("div", { class: `playtest-histogram ${width > 1 ? "ranges" : ""}` }, ...bars)];
}
