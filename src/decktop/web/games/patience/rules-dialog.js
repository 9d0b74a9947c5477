/** The dialog in which a design's options are chosen. */

import { h, popup, stylesheet } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { capitalised } from "../../desktop/words.js";
import { choicesOf } from "./house-rules.js";
import { PATIENCE } from "./icon.js";

/** @import { Choices, Option } from "./types.js" */

await stylesheet(import.meta.resolve("./rules-dialog.css"));

/**
 * Resolves to every option's choice, or to null if the player cancels.
 * @param {Option[]} options @param {string} note
 * @returns {Promise<Choices | null>}
 */
export async function askHouseRules(options, note) {
  const controls = options.map(control);
  const form = h("div", { class: "house-rules" }, ...controls.map(({ element }) => element));
  const answer = await dialog({
    title: "House Rules",
    body: [form, h("p", {}, note)],
    buttons: ["Usual Rules", "Cancel", "OK"],
    art: PATIENCE,
  });
  if (answer === "Usual Rules")
    return choicesOf(options.map((option) => ({ ...option, chosen: option.usual })));
  if (answer !== "OK") return null;
  return choicesOf(options.map((option, n) => ({ ...option, chosen: controls[n].read() })));
}

/** @param {Option} option */
function control({ label, isSwitch, choices, chosen }) {
  if (isSwitch) {
    const box = h("input", { type: "checkbox", checked: chosen === "true" });
    return { element: h("label", { class: "check" }, box, label), read: () => String(box.checked) };
  }
  const items = choices.map(([value, name]) => h("option", { value }, capitalised(name)));
  const list = h("select", {}, ...items);
  list.value = chosen;
  const element = h("label", { class: "choice" }, h("span", {}, label), popup(list));
  return { element, read: () => list.value };
}
