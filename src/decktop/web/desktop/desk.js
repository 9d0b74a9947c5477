/** The desk behind the windows: its pattern, its icons, and files dropped on it. */

import { byId, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { pixelArt } from "./pixel-art.js";
import { openWindow } from "./windows.js";

/** Sizes patterns in whole device pixels, so that they stay sharp at 125% and its like. */
export function keepPixelsWhole() {
  const ratio = devicePixelRatio;
  const { style } = document.documentElement;
  style.setProperty("--one-pixel", `${Math.max(1, Math.floor(ratio)) / ratio}px`);
  style.setProperty("--two-pixels", `${Math.max(2, Math.round(2 * ratio)) / ratio}px`);
  matchMedia(`(resolution: ${ratio}dppx)`).addEventListener("change", keepPixelsWhole, {
    once: true,
  });
}

/** @param {import("./types.js").Icon[]} icons */
export function showIcons(icons) {
  const buttons = icons.map(({ label, art, kind, key }) => {
    const onclick = () => openWindow(kind, key);
    return h("button", { type: "button", onclick }, pixelArt(art), h("span", {}, label));
  });
  byId("desk").append(h("nav", { class: "icons", "aria-label": tr("Desktop") }, ...buttons));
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
