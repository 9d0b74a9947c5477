/** The list of a text's faults. */

import { h } from "../../../common/dom.js";
import { ntr, tr } from "../i18n.js";

/** @import { Fault } from "./types.js" */

/** Counts faults: "2 errors, 1 warning". @param {Fault[]} faults */
export function tally(faults) {
  const warnings = faults.filter((fault) => fault.isWarning).length;
  const errors = faults.length - warnings;
  const parts = [
    errors && ntr("{n} error", "{n} errors", errors),
    warnings && ntr("{n} warning", "{n} warnings", warnings),
  ];
  return parts.filter(Boolean).join(", ") || tr("No faults");
}

/** @param {Fault} fault @param {(fault: Fault) => void} goTo */
export function faultButton(fault, goTo) {
  const { line, column, path, message, isWarning } = fault;
  const [kind, severity] = isWarning ? ["warning", tr("Warning")] : ["error", tr("Error")];
  return h(
    "button",
    { type: "button", class: `fault ${kind}`, onclick: () => goTo(fault) },
    h("b", { role: "img", "aria-label": severity }, isWarning ? "▲" : "✕"),
    h("code", {}, line ? `${line}:${column}` : ""),
    h("span", { lang: "en" }, message, " ", h("small", {}, path)),
  );
}

/** @param {Fault[]} faults @param {(fault: Fault) => void} goTo */
export function faultsPage(faults, goTo) {
  if (faults.length) return faults.map((fault) => faultButton(fault, goTo));
  const advice = tr("No faults. To see which key refuses a move, drop a card where it may not go.");
  return [h("p", { class: "studio-note" }, advice)];
}
