/** Words a failure of the host. A worker does not know the reader's language. */

import { tr } from "../../language/i18n.js";

const KNOWN = new Map([
  ["no download", tr("A file could not be downloaded.")],
  [
    "no WebAssembly",
    tr(
      "It needs WebAssembly, which this browser has turned off. Lockdown Mode and other strict security settings do that, and can make an exception for a site.",
    ),
  ],
]);

/** Logs a failed `import()`, whose message names the wrong file, and gives a reason. @param {Error} error */
export function importFailure(error) {
  console.error(error);
  return error instanceof TypeError ? "no download" : error.message;
}

/** @param {string} reason One that is not known is given as it is. */
export const failureText = (reason) => KNOWN.get(reason) ?? reason;
