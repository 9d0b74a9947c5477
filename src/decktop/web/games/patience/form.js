/** The rows of choices in a dialog. */

import { h, popup, stylesheet } from "../../common/dom.js";

/** A labelled control, and a way to read what is chosen. @typedef {{element: HTMLElement, read(): string}} Row */

await stylesheet(import.meta.resolve("./form.css"));

/** @param {Row[]} rows */
export function form(rows) {
  return h("div", { class: "choice-form" }, ...rows.map(({ element }) => element));
}

/** @param {string} label @param {string[][]} choices Values with their names. @param {string} [chosen] @returns {Row} */
export function choiceRow(label, choices, chosen) {
  const list = h("select", {}, ...choices.map(([value, name]) => h("option", { value }, name)));
  if (chosen !== undefined) list.value = chosen;
  const element = h("label", { class: "choice" }, h("span", {}, label), popup(list));
  return { element, read: () => list.value };
}

/** It reads as "true" or "false". @param {string} label @param {boolean} checked @returns {Row} */
export function switchRow(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return { element: h("label", { class: "check" }, box, label), read: () => String(box.checked) };
}
