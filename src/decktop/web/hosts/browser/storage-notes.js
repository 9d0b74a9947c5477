/** Tells the player how safe their games are in this browser. */

import { h } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { showNotice } from "../../desktop/notice.js";
import { warnBeforePlay } from "../../desktop/screens.js";
import { tr } from "../../language/i18n.js";
import { joined } from "../../language/language.js";

const BACK_UP = tr("File > Back Up makes a copy that you can keep.");
const NOT_SECURE = joined(
  tr(
    "This address is not https, so Decktop cannot work offline here, and the browser may clear your games.",
  ),
  BACK_UP,
);
const NOT_PROMISED = joined(
  tr(
    "Your games are saved in this browser, which has not promised to keep them. A private window forgets them when it closes.",
  ),
  BACK_UP,
);

let isAsking = false;
let isUnsaved = false;

/** @param {string} reason The name of the browser's error. */
function why(reason) {
  return reason === "QuotaExceededError"
    ? tr("This browser has no room left for Decktop.")
    : tr("This browser does not let Decktop store anything.");
}

/**
 * Asks the browser to keep the site's storage, and warns unless it has promised to. A page cannot
 * tell a private window from another, but every visit in one is a first visit.
 * @param {boolean} isFirstVisit
 */
export async function warnOfStorage(isFirstVisit) {
  const warn = (/** @type {string} */ text) => isUnsaved || warnBeforePlay(text, isFirstVisit);
  const { storage } = navigator;
  if (!isSecureContext) return warn(NOT_SECURE);
  if (await storage?.persisted().catch(() => false)) return;
  warn(NOT_PROMISED);
  // Firefox asks the player, who need not answer.
  if (await storage?.persist().catch(() => false)) warn("");
}

/** @param {string} reason */
export function warnUnsaved(reason) {
  isUnsaved = true;
  warnBeforePlay(joined(why(reason), tr("Your games will end with this tab."), BACK_UP), true);
}

export function tellSaved() {
  isUnsaved = false;
  warnBeforePlay("", false);
  showNotice(tr("Your games are being saved again."));
}

/** @param {string} reason @param {(playsUnsaved: boolean) => void} answer */
export async function askAboutSaving(reason, answer) {
  if (isAsking) return;
  isAsking = true;
  const body = [
    h("p", {}, joined(why(reason), tr("What was saved before is safe."))),
    h("p", {}, tr("Make room on your device and try again, or play on until you close this tab.")),
  ];
  const buttons = [tr("Play Without Saving"), tr("Try Again")];
  const choice = await dialog({ title: tr("Your games cannot be saved"), body, buttons });
  isAsking = false;
  answer(choice === buttons[0]);
  if (choice === buttons[0]) warnUnsaved(reason);
}
