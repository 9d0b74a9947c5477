/** Making a pack of the player's own photos, and removing one. */

import { entryField, h } from "../../common/dom.js";
import { confirmed, dialog, faultList, showError } from "../../desktop/dialogs.js";
import { capitalised } from "../../desktop/words.js";
import { ask, RequestError } from "../../transport/requests.js";
import { ntr, tr } from "./i18n.js";
import { PAIRS } from "./icon.js";
import { scaled } from "./scaling.js";

/** @import { Pack } from "./types.js" */
/** @typedef {{text: string, done: number, total: number}} Progress */

/** As in `pairs/packs/limits.py`. */
const MAX_PHOTOS = 2000;
const FAILED = tr("No pack could be made");
const USUAL_NAME = tr("My photos");
const MAKE = tr("Make Pack");

/**
 * Gives the new pack's source, or null if there is none, in which case the player knows why.
 * @param {File[]} files @param {Pack[]} packs Those that there are already.
 * @param {(progress: Progress) => void} report @param {AbortSignal} signal
 * @returns {Promise<string | null>}
 */
export async function makePack(files, packs, report, signal) {
  if (files.length < 2 || files.length > MAX_PHOTOS) {
    const range = tr("Choose 2 to {most} photos at once.", { most: MAX_PHOTOS });
    return dialog({ title: FAILED, body: [h("p", {}, range)] }).then(() => null);
  }
  const name = await askName(files.length, packs);
  if (name === null) return null;
  /** @type {string[]} */
  const leftOut = [];

  /**
   * Takes one item at a time, which bounds the memory. One that fails is left out.
   * @template {{file: File}} Item @template Result
   * @param {(place: {number: number, total: number}) => string} doing
   * @param {Item[]} items @param {(item: Item) => Promise<Result>} step
   */
  async function each(doing, items, step) {
    const passed = [];
    for (const [done, item] of items.entries()) {
      signal.throwIfAborted();
      const total = items.length;
      report({ text: doing({ number: done + 1, total }), done, total });
      try {
        passed.push({ file: item.file, result: await step(item) });
      } catch (error) {
        if (error instanceof RequestError && error.status !== 422) throw error;
        leftOut.push(`${item.file.name}: ${/** @type {Error} */ (error).message}`);
      }
    }
    signal.throwIfAborted();
    return passed;
  }

  try {
    const small = await each(
      (place) => tr("Preparing photo {number} of {total}…", place),
      files.map((file) => ({ file })),
      ({ file }) => scaled(file),
    );
    const stored = await each(
      (place) => tr("Storing photo {number} of {total}…", place),
      small,
      ({ result }) => ask("POST", "pairs/pictures", result),
    );
    const photos = stored.map(({ file, result }) => ({ file: file.name, picture: result }));
    const { source, copies } = await ask("POST", "pairs/photos", { name, photos });
    leftOut.push(...copies);
    const title = ntr("{n} file was left out", "{n} files were left out", leftOut.length);
    if (leftOut.length) dialog({ title, body: [faultList(leftOut)] });
    return source;
  } catch (error) {
    if (signal.aborted) return null;
    const clause = capitalised(/** @type {Error} */ (error).message);
    const why = h("p", {}, /[.?。？]$/.test(clause) ? clause : tr("{clause}.", { clause }));
    dialog({ title: FAILED, body: [why, leftOut.length > 0 && faultList(leftOut)] });
    return null;
  }
}

/** Gives null if the player cancels. @param {number} count @param {Pack[]} packs */
async function askName(count, packs) {
  let usual = USUAL_NAME;
  for (let n = 2; packs.some(({ name }) => name === usual); n++) usual = `${USUAL_NAME} ${n}`;
  /** @type {HTMLInputElement} */
  const field = entryField(
    { value: usual, maxlength: 200, "aria-label": tr("Name of the pack") },
    () => field.closest("dialog")?.close(MAKE),
  );
  const choice = dialog({
    title: tr("A pack of {count} photos", { count }),
    body: [field, h("p", {}, tr("Decktop keeps small copies, which stay on this device."))],
    buttons: [tr("Cancel"), MAKE],
    art: PAIRS,
  });
  // A phone's keyboard would cover the buttons.
  if (matchMedia("(pointer: fine)").matches) field.select();
  return (await choice) === MAKE ? field.value.trim() || usual : null;
}

/** @param {Pack} pack */
export async function removePack({ name, source }) {
  const warning = tr(
    "Decktop’s copies of its photos are deleted, but a game that is on the table or set aside keeps those that it shows. Your originals are not touched.",
  );
  if (
    !(await confirmed(tr("Remove {pack}?", { pack: name }), warning, tr("Remove"), {
      deletes: true,
    }))
  )
    return;
  await ask("DELETE", `pairs/photos/${source}`).catch((error) =>
    showError(tr("It could not be removed"), error),
  );
}
