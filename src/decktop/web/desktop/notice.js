/** A note in the desk's corner, which leaves the game in play. */

import { button, h, stylesheet } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { faultList } from "./dialogs.js";
import { tray } from "./tray.js";

await stylesheet(import.meta.resolve("./notice.css"));

const PASSING_MS = 12_000;

/** Shows a notice in place of any other. An empty title clears it. @param {string} title @param {string[]} faults */
export function showNotice(title, faults = []) {
  document.querySelector(".desk-notice")?.remove();
  if (!title) return;
  const dismiss = button(tr("OK"), () => showNotice(""));
  const parts = [h("p", {}, title), dismiss, faults.length > 0 && faultList(faults)];
  tray.prepend(h("div", { class: "desk-notice", role: "alert" }, ...parts));
}

/** Shows a notice that goes away by itself. @param {string} title */
export function showPassingNotice(title) {
  showNotice(title);
  const notice = document.querySelector(".desk-notice");
  setTimeout(() => notice?.remove(), PASSING_MS);
}

/** Shows a notice until some work has ended. @template T @param {string} title @param {Promise<T>} work */
export function showNoticeDuring(title, work) {
  showNotice(title);
  const notice = document.querySelector(".desk-notice");
  return work.finally(() => notice?.remove());
}
