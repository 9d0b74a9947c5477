/** The dialog in which a design's options are chosen. */

import { h, popup, stylesheet } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { capitalised } from "../../desktop/words.js";
import { choicesOf } from "./house-rules.js";
import { tr } from "./i18n.js";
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
  const [usual, ok] = [tr("Usual Rules"), tr("OK")];
  const answer = await dialog({
    title: tr("House Rules"),
    body: [form, h("p", {}, note)],
    buttons: [usual, tr("Cancel"), ok],
    art: PATIENCE,
  });
  if (answer === usual)
    return choicesOf(options.map((option) => ({ ...option, chosen: option.usual })));
  if (answer !== ok) return null;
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
