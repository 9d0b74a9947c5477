/** The dialog in which a design's options are chosen. */

import { h } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { capitalised } from "../../desktop/words.js";
import { choiceRow, form, switchRow } from "./form.js";
import { choicesOf } from "./house-rules.js";
import { tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";

/** @import { Choices, Option } from "./types.js" */

/**
 * Resolves to every option's choice, or to null if the player cancels.
 * @param {Option[]} options @param {string} note
 * @returns {Promise<Choices | null>}
 */
export async function askHouseRules(options, note) {
  const rows = options.map(rowOf);
  const [usual, ok] = [tr("Usual Rules"), tr("OK")];
  const answer = await dialog({
    title: tr("House Rules"),
    body: [form(rows), h("p", {}, note)],
    buttons: [usual, tr("Cancel"), ok],
    art: PATIENCE,
  });
  if (answer === usual)
    return choicesOf(options.map((option) => ({ ...option, chosen: option.usual })));
  if (answer !== ok) return null;
  return choicesOf(options.map((option, n) => ({ ...option, chosen: rows[n].read() })));
}

/** @param {Option} option */
function rowOf({ label, isSwitch, choices, chosen }) {
  if (isSwitch) return switchRow(label, chosen === "true");
  const named = choices.map(([value, name]) => [value, capitalised(name)]);
  return choiceRow(label, named, chosen);
}
