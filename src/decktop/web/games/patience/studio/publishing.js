/** Taking a draft out of the studio: into Your games, or to a file. */

import { h } from "../../../common/dom.js";
import { dialog, faultList, showError } from "../../../desktop/dialogs.js";
import { saveFile } from "../../../desktop/files.js";
import { openWindow } from "../../../desktop/windows.js";
import { ask } from "../../../transport/requests.js";
import { designChanges } from "../designs.js";
import { tr } from "../i18n.js";
import { STUDIO } from "./icon.js";

/** @import { Draft } from "./drafts.js" */

/** @param {string} title */
function fileName(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join("-") ?? "game"}.cardz`;
}

/**
 * The draft's text with the title that it gives itself; or null, once its errors have been shown.
 * @param {Draft} draft @param {string} refusal
 */
async function validated({ text }, refusal) {
  /** @type {import("./types.js").Verdict} */
  const { faults, table } = await ask("POST", "studio/table", { text });
  if (table) return { text, title: table.view.layout.title };
  const errors = faults
    .filter((fault) => !fault.isWarning)
    .map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
  const advice = h("p", {}, tr("Mend its errors first. The draft is kept as it is."));
  await dialog({ title: refusal, body: [advice, faultList(errors)] });
  return null;
}

/**
 * Asks whether to replace the design that the draft is of, if there is one.
 * @param {{text: string, title: string, design: string | null}} draft
 * @returns {Promise<Record<string, string> | null>} How to add it; null to leave it.
 */
async function destination(draft) {
  /** @type {import("../designs.js").Listed | null} */
  const old = await ask("POST", "studio/original", draft);
  const separately = { file: fileName(draft.title), separate: "true" };
  if (!old) return separately;
  const words = tr(
    "Your games has it as {file}. The text that you replace stays there, under Earlier Versions.",
    { file: old.file },
  );
  const [keepBoth, replace] = [tr("Keep Both"), tr("Replace")];
  const choice = await dialog({
    title: tr("Replace {title}?", { title: old.title }),
    body: [h("p", {}, words)],
    buttons: [tr("Cancel"), keepBoth, replace],
  });
  if (choice === replace) return { file: old.file, replaces: old.id };
  return choice === keepBoth ? separately : null;
}

/** Saves a draft to Your games, with its comments. @param {Draft} draft */
export async function saveToYourGames(draft) {
  const refusal = tr("This draft could not be saved to Your games");
  try {
    const checked = await validated(draft, refusal);
    const where = checked && (await destination({ ...checked, design: draft.design }));
    if (!checked || !where) return;
    const path = `designs?${new URLSearchParams(where)}`;
    const { design } = await ask("POST", path, new Blob([checked.text]));
    draft.edit({ design: design.id });
    designChanges.dispatchEvent(new Event("change"));
    const [news, play] = [tr("{title} is in Your games", { title: design.title }), tr("Play It")];
    if ((await dialog({ title: news, buttons: [play, tr("OK")], art: STUDIO })) === play)
      await openWindow("patience", design.id);
  } catch (error) {
    await showError(refusal, error);
  }
}

/** Downloads a draft as strict JSON. @param {Draft} draft */
export function downloadDraft(draft) {
  return downloadAs(draft, "strict", tr("This draft could not be downloaded"));
}

/** Downloads a draft with its options settled, or says what Cardz lacks. @param {Draft} draft */
export function downloadDraftForCardz(draft) {
  return downloadAs(draft, "cardz", tr("Cardz could not play this draft"));
}

/** @param {Draft} draft @param {string} route @param {string} refusal */
async function downloadAs(draft, route, refusal) {
  try {
    const checked = await validated(draft, refusal);
    if (!checked) return;
    const made = await ask("POST", `studio/${route}`, { text: checked.text, design: draft.design });
    saveFile(new Blob([made.text]), fileName(checked.title));
  } catch (error) {
    await showError(refusal, error);
  }
}
