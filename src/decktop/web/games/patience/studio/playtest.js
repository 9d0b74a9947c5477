/** The studio's Playtest: has many deals of the design solved, and shows what came of them. */

import { button, fill, h, setText, stylesheet } from "../../../common/dom.js";
import { liveMessage } from "../../../desktop/outage.js";
import { announce } from "../../../desktop/words.js";
import { joined } from "../../../language/language.js";
import { askForLines } from "../../../transport/requests.js";
import { ptr, tr } from "../i18n.js";
import { results, summary } from "./playtest-results.js";

/** @import { Report } from "./playtest-results.js" */

await stylesheet(import.meta.resolve("./playtest.css"));

/**
 * @param {object} studio
 * @param {() => string | null} studio.design The text as it stands; null if it has errors.
 * @param {(deal: number) => unknown} studio.showDeal
 * @param {AbortSignal} studio.signal
 */
export function playtestPanel({ design, showDeal, signal }) {
  /** @type {AbortController | null} */
  let running = null;
  /** @type {string | null} */
  let tested = null;
  /** @type {Report | null} */
  let report = null;
  let trouble = "";
  let said = "";

  const run = button("", () => (running ? running.abort() : start()), "playtest-run");
  const thorough = h("input", { type: "checkbox", onchange: () => show() });
  const progress = h("progress", { "aria-label": tr("Deals tried") });
  const status = h("span", { class: "playtest-status" });
  const stale = h("p", { class: "playtest-stale" });
  const about = h("p", { class: "playtest-about" });
  const outcome = results(showDeal);
  const element = h(
    "div",
    { class: "playtest" },
    h(
      "div",
      { class: "playtest-controls" },
      run,
      h("label", { class: "check" }, thorough, tr("Think longer")),
      progress,
      status,
    ),
    stale,
    about,
    outcome.element,
  );

  async function start() {
    const text = design();
    if (text === null) return;
    running = new AbortController();
    const stop = AbortSignal.any([running.signal, signal]);
    [tested, report, trouble] = [text, null, ""];
    show();
    try {
      for await (report of reports({ text, thorough: thorough.checked }, stop)) show();
    } catch (error) {
      if (!stop.aborted) trouble = /** @type {Error} */ (error).message;
    }
    running = null;
    show();
    if (!signal.aborted) announce(trouble || (report?.tried ? summary(report) : tr("Stopped.")));
  }

  function statusText() {
    if (trouble) return trouble;
    if (!report?.tried) return running ? tr("Starting the solver…") : "";
    const { tried, deals } = report;
    if (running) return tr("{tried} of {deals}", { tried, deals });
    return tried < deals
      ? tr("Stopped after {tried} of {deals} deals", { tried, deals })
      : tr("Deals 1 to {deals}", { deals });
  }

  function show() {
    const text = design();
    const hasResults = Boolean(report?.tried);
    setText(run, running ? tr("Stop") : ptr("button", "Playtest"));
    run.setAttribute("aria-disabled", String(!running && text === null));
    thorough.disabled = Boolean(running);
    progress.hidden = !running;
    Object.assign(progress, { max: report?.deals ?? 1, value: report?.tried ?? 0 });
    if (said !== statusText()) fill(status, liveMessage(statusText()));
    said = statusText();
    stale.hidden = !hasResults || text === tested;
    const advice = text === null && tr("Mend its faults to playtest it again.");
    setText(stale, joined(tr("The design has changed since this playtest."), advice));
    about.hidden = hasResults;
    fill(
      about,
      text === null && !running
        ? tr("Mend the design’s faults first: a playtest needs a game that deals.")
        : aboutText(thorough.checked),
    );
    outcome.show(hasResults ? report : null);
  }

  show();
  return { element, designChanged: show };
}

/** @param {boolean} isThorough */
function aboutText(isThorough) {
  return joined(
    tr("Can your game be won? The solver plays deals 1 to 200, seeing every card."),
    isThorough
      ? tr("It gives each up to about five seconds, and calls it undecided after that.")
      : tr("It gives each up to about half a second, and calls it undecided after that."),
    tr(
      "Two players who cannot peek try them too, a good one and an aimless one, to tell skill from luck.",
    ),
    tr("You can go on editing and playing meanwhile."),
  );
}

/** @param {object} wanted @param {AbortSignal} signal @returns {AsyncGenerator<Report>} */
async function* reports(wanted, signal) {
  for await (const report of askForLines("POST", "playtests", wanted, signal)) {
    if (report.error) throw new Error(report.error);
    yield report;
    if (report.tried === report.deals) return;
  }
  throw new Error(tr("The playtest was cut short. Is Decktop still running?"));
}
