/** The user's own files, on their way to the server. */

import { h } from "../common/dom.js";
import { ask } from "../common/server.js";

const REQUEST_BYTES = 4 * 2 ** 20;

/** @param {{accept: string, multiple?: boolean}} attributes @param {(files: File[]) => unknown} take */
export function pickFiles(attributes, take) {
  const picker = h("input", { type: "file", ...attributes });
  picker.addEventListener("change", () => picker.files?.length && take([...picker.files]));
  picker.click();
}

/** @param {string} path Below /api/. @param {File} file */
export async function upload(path, file, limitBytes = REQUEST_BYTES) {
  // One byte past the limit is enough for the server to refuse it.
  const content = new Blob([await file.slice(0, limitBytes + 1).arrayBuffer()]);
  return ask("POST", `${path}?file=${encodeURIComponent(file.name)}`, content);
}
