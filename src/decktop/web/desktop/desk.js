/** The desk behind the windows: its icons, and files dropped on it. */

import { byId, h } from "./dom.js";
import { pixelArt } from "./pixel-art.js";
import { openWindow } from "./windows.js";

/** One click opens an icon. A double-click's second half must not land in the new window. */
function ignoreSecondClick() {
  const signal = AbortSignal.timeout(400);
  for (const type of ["mousedown", "click", "dblclick"]) {
    const ignore = (/** @type {Event} */ event) => {
      if (/** @type {MouseEvent} */ (event).detail !== 2) return;
      event.preventDefault();
      event.stopPropagation();
    };
    document.addEventListener(type, ignore, { capture: true, signal });
  }
}

/** @param {import("./types.js").Icon[]} icons */
export function showIcons(icons) {
  const buttons = icons.map(({ label, art, kind, key }) => {
    const onclick = () => {
      ignoreSecondClick();
      openWindow(kind, key);
    };
    return h("button", { type: "button", onclick }, pixelArt(art), h("span", {}, label));
  });
  byId("desk").append(h("nav", { class: "icons", "aria-label": "Desktop" }, ...buttons));
}

/** @param {(files: File[]) => void} take */
export function acceptDrops(take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const mark = (/** @type {boolean} */ is) => document.body.classList.toggle("dropping", is);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
