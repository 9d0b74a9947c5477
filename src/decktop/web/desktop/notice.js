/** A note in the desk's corner, which leaves the game in play. */

import { button, h, stylesheet } from "../common/dom.js";
import { faultList } from "./dialogs.js";

await stylesheet(import.meta.resolve("./notice.css"));

const PASSING_MS = 12_000;

/** In place of any other; an empty title only takes that away. @param {string} title @param {string[]} faults */
export function showNotice(title, faults = []) {
  document.querySelector(".desk-notice")?.remove();
  if (!title) return;
  const dismiss = button("OK", () => showNotice(""));
  const parts = [h("p", {}, title), dismiss, faults.length > 0 && faultList(faults)];
  document.body.append(h("div", { class: "desk-notice", role: "alert" }, ...parts));
}

/** One that needs no answer, and goes by itself. @param {string} title */
export function showPassingNotice(title) {
  showNotice(title);
  const notice = document.querySelector(".desk-notice");
  setTimeout(() => notice?.remove(), PASSING_MS);
}
