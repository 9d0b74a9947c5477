/** The studio's Playtest: has many deals of the design solved, and shows what came of them. */

import { button, fill, h, setText, stylesheet } from "../../../common/dom.js";
import { liveMessage } from "../../../desktop/outage.js";
import { announce } from "../../../desktop/words.js";
import { askForLines } from "../../../transport/requests.js";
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
  const progress = h("progress", { "aria-label": "Deals tried" });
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
      h("label", { class: "check" }, thorough, "Think longer"),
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
    if (!signal.aborted) announce(trouble || (report?.tried ? summary(report) : "Stopped."));
  }

  function statusText() {
    if (trouble) return trouble;
    if (!report?.tried) return running ? "Starting the solver…" : "";
    if (running) return `${report.tried} of ${report.deals}`;
    return report.tried < report.deals
      ? `Stopped after ${report.tried} of ${report.deals} deals`
      : `Deals 1 to ${report.deals}`;
  }

  function show() {
    const text = design();
    const hasResults = Boolean(report?.tried);
    setText(run, running ? "Stop" : "Playtest");
    run.setAttribute("aria-disabled", String(!running && text === null));
    thorough.disabled = Boolean(running);
    progress.hidden = !running;
    Object.assign(progress, { max: report?.deals ?? 1, value: report?.tried ?? 0 });
    if (said !== statusText()) fill(status, liveMessage(statusText()));
    said = statusText();
    stale.hidden = !hasResults || text === tested;
    const advice = text === null ? " Mend its faults to playtest it again." : "";
    setText(stale, `The design has changed since this playtest.${advice}`);
    about.hidden = hasResults;
    fill(
      about,
      text === null && !running
        ? "Mend the design’s faults first: a playtest needs a game that deals."
        : "Can your game be won? The solver plays deals 1 to 200, seeing every card. It gives " +
            `each up to about ${thorough.checked ? "five seconds" : "half a second"}, and calls ` +
            "it undecided after that. Two players who cannot peek try them too, a good one and " +
            "an aimless one, to tell skill from luck. You can go on editing and playing meanwhile.",
    );
    outcome.show(hasResults ? report : null);
  }

  show();
  return { element, designChanged: show };
}

/** @param {object} wanted @param {AbortSignal} signal @returns {AsyncGenerator<Report>} */
async function* reports(wanted, signal) {
  for await (const report of askForLines("POST", "playtests", wanted, signal)) {
    if (report.error) throw new Error(report.error);
    yield report;
    if (report.tried === report.deals) return;
  }
  throw new Error("The playtest was cut short. Is Decktop still running?");
}
