/** Making a pack of the player's own photos, and removing one. */

import { entryField, h } from "../../common/dom.js";
import { confirmed, dialog, faultList, showError } from "../../desktop/dialogs.js";
import { capitalised, counted } from "../../desktop/words.js";
import { ask, RequestError } from "../../transport/requests.js";
import { PAIRS } from "./icon.js";
import { scaled } from "./scaling.js";

/** @import { Pack } from "./types.js" */
/** @typedef {{verb: string, done: number, total: number}} Progress */

/** As in `pairs/packs/limits.py`. */
const MAX_PHOTOS = 2000;
const FAILED = "No pack could be made";
const MAKE = "Make Pack";

/**
 * Gives the new pack's source, or null if there is none, in which case the player knows why.
 * @param {File[]} files @param {Pack[]} packs Those that there are already.
 * @param {(progress: Progress) => void} report @param {AbortSignal} signal
 * @returns {Promise<string | null>}
 */
export async function makePack(files, packs, report, signal) {
  if (files.length < 2 || files.length > MAX_PHOTOS) {
    const range = `Choose 2 to ${MAX_PHOTOS.toLocaleString("en")} photos at once.`;
    return dialog({ title: FAILED, body: [h("p", {}, range)] }).then(() => null);
  }
  const name = await askName(files.length, packs);
  if (name === null) return null;
  /** @type {string[]} */
  const leftOut = [];

  /**
   * Takes one item at a time, which bounds the memory. One that fails is left out.
   * @template {{file: File}} Item @template Result
   * @param {string} verb @param {Item[]} items @param {(item: Item) => Promise<Result>} step
   */
  async function each(verb, items, step) {
    const passed = [];
    for (const [done, item] of items.entries()) {
      signal.throwIfAborted();
      report({ verb, done, total: items.length });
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
      "Preparing",
      files.map((file) => ({ file })),
      ({ file }) => scaled(file),
    );
    const stored = await each("Storing", small, ({ result }) =>
      ask("POST", "pairs/pictures", result),
    );
    const photos = stored.map(({ file, result }) => ({ file: file.name, picture: result }));
    const { source, copies } = await ask("POST", "pairs/photos", { name, photos });
    leftOut.push(...copies);
    const title = `${counted(leftOut.length, "file")} ${leftOut.length > 1 ? "were" : "was"} left out`;
    if (leftOut.length) dialog({ title, body: [faultList(leftOut)] });
    return source;
  } catch (error) {
    if (signal.aborted) return null;
    const why = h(
      "p",
      {},
      `${capitalised(/** @type {Error} */ (error).message).replace(/\.$/, "")}.`,
    );
    dialog({ title: FAILED, body: [why, leftOut.length > 0 && faultList(leftOut)] });
    return null;
  }
}

/** Gives null if the player cancels. @param {number} count @param {Pack[]} packs */
async function askName(count, packs) {
  let usual = "My photos";
  for (let n = 2; packs.some(({ name }) => name === usual); n++) usual = `My photos ${n}`;
  /** @type {HTMLInputElement} */
  const field = entryField({ value: usual, maxlength: 200, "aria-label": "Name of the pack" }, () =>
    field.closest("dialog")?.close(MAKE),
  );
  const choice = dialog({
    title: `A pack of ${count.toLocaleString("en")} photos`,
    body: [field, h("p", {}, "Decktop keeps small copies, which stay on this device.")],
    buttons: ["Cancel", MAKE],
    art: PAIRS,
  });
  // A phone's keyboard would cover the buttons.
  if (matchMedia("(pointer: fine)").matches) field.select();
  return (await choice) === MAKE ? field.value.trim() || usual : null;
}

/** @param {Pack} pack */
export async function removePack({ name, source }) {
  const warning =
    "Decktop’s copies of its photos are deleted, but a game that is on the table or set aside " +
    "keeps those that it shows. Your originals are not touched.";
  if (!(await confirmed(`Remove ${name}?`, warning, "Remove", { deletes: true }))) return;
  await ask("DELETE", `pairs/photos/${source}`).catch((error) =>
    showError("It could not be removed", error),
  );
}
