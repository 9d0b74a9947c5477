/**
 * Tells whether this browser can run a page, by the newest features that the page uses.
 * Old browsers must be able to read this file and every `too-old.js`, so they keep to ES2017.
 */

export const canRunTable =
  "adoptedStyleSheets" in document &&
  "toReversed" in [] &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") &&
  CSS.supports("height", "1lh") &&
  CSS.supports("selector(:has(a))");

export const canRunDesktop =
  canRunTable && "any" in AbortSignal && CSS.supports("width", "round(1px, 1px)");

/** Makes a message that needs no stylesheet. @param {string} text */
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
