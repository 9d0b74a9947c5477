/** The user's own files, on their way to and from the host. */

import { h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { ask, askForFile } from "../transport/requests.js";
import { showError } from "./dialogs.js";

export const REQUEST_BYTES = 4 * 2 ** 20;

/** It is kept in the page, or a phone could collect it while the user chooses. @type {HTMLInputElement | undefined} */
let picker;

/** @param {{accept?: string, multiple?: boolean}} attributes @param {(files: File[]) => unknown} take */
export function pickFiles({ accept, multiple }, take) {
  // A phone's picker may grey out every file, if it does not know the suffix that is asked for.
  const isRisky = accept?.startsWith(".") && matchMedia("(pointer: coarse)").matches;
  const onchange = () => picker?.files?.length && take([...picker.files]);
  picker?.remove();
  picker = h("input", {
    type: "file",
    hidden: true,
    accept: !isRisky && accept,
    multiple,
    onchange,
  });
  document.body.append(picker);
  picker.click();
}

/** @param {string} path Below /api/. @param {File} file */
export async function upload(path, file, limitBytes = REQUEST_BYTES) {
  // One byte past the limit is enough for the server to refuse it.
  const content = new Blob([await file.slice(0, limitBytes + 1).arrayBuffer()]);
  return ask("POST", `${path}?file=${encodeURIComponent(file.name)}`, content);
}

/** Hands the browser a file to save. @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a route's answer as a file, or says why it cannot. @param {string} path */
export function download(path, refusal = tr("The file could not be downloaded")) {
  return askForFile(path).then(
    (file) => saveFile(file, file.name),
    (error) => showError(refusal, error),
  );
}

/** Gives each dropped file to one app. @param {File[]} files @param {import("./types.js").App[]} apps */
export async function routeFiles(files, apps) {
  let left = files;
  const takers = apps.filter((app) => app.takeFiles);
  for (const { claims, takeFiles } of takers.toSorted((a, b) => +!a.claims - +!b.claims)) {
    const areItsOwn = await Promise.all(left.map((file) => claims?.(file) ?? true));
    const own = left.filter((_, n) => areItsOwn[n]);
    left = left.filter((_, n) => !areItsOwn[n]);
    if (own.length) await takeFiles?.(own);
  }
}
