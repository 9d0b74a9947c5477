/**
 * Tells whether this browser can run a page, by the newest features that the page uses.
 * Old browsers must be able to read this file and its two `too-old.js`, so they keep to ES2017.
 */

const canRunTable =
  "adoptedStyleSheets" in document &&
  "toReversed" in [] &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") &&
  CSS.supports("height", "1lh") &&
  CSS.supports("selector(:has(a))");

const canRunDesktop =
  canRunTable && "any" in AbortSignal && CSS.supports("width", "round(1px, 1px)");

/** Why Hitotsu's table cannot run here, or nothing if it can. */
export const TABLE_FAULT = canRunTable
  ? ""
  : "This browser is too old for Hitotsu, which needs Safari or iOS 16.4, Chrome or Edge 111, " +
    "Firefox 121, or later.";

/** Why the desktop cannot run here, or nothing if it can. */
export const DESKTOP_FAULT = canRunDesktop
  ? ""
  : "This browser is too old for Decktop, which needs Safari or iOS 17.4, Chrome or Edge 125, " +
    "Firefox 124, or later.";

/** A message that needs no stylesheet. @param {string} text */
export function plainNotice(text) {
  const notice = document.createElement("p");
  notice.textContent = text;
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "display: block; max-width: 26em; margin: 16px auto; padding: 16px; border: 1px solid #000;" +
    "box-sizing: border-box; width: 90%; box-shadow: 2px 2px #000; color: #000; background: #fff;" +
    "font: 16px / 1.4 system-ui, sans-serif";
  return notice;
}
