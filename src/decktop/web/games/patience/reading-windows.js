/** Windows for reading: a game's rules, and the text of its design. */

import { h } from "../../desktop/dom.js";
import { ask } from "../../desktop/server.js";
import { inMyLanguage } from "../../desktop/words.js";
import { readDesign } from "./designs.js";

/** @param {import("./types.js").Layout} layout */
export function rulesPage(layout) {
  const page = h("div", { class: "prose", tabindex: 0 });
  // The server made this from Markdown, with raw HTML and images off.
  page.innerHTML = inMyLanguage(layout.rules) || "<p>This design does not describe its rules.</p>";
  for (const link of page.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noopener" });
  return page;
}

/** The rules of the game on the table, which may be older than the design. @type {import("../../desktop/types.js").Opener} */
export async function openRulesWindow(window, id) {
  const { layout } = (await ask("GET", `tables/patience/${id}`)).view;
  const page = rulesPage(layout);
  page.dataset.firstFocus = "";
  window.heading = `Rules of ${layout.title}`;
  window.idealSize = { width: 360, height: 460 };
  window.keepsAside = true;
  window.body.append(page);
}

/** @type {import("../../desktop/types.js").Opener} */
export async function openSourceWindow(window, id) {
  const { text, preview } = await readDesign(id);
  window.heading = `Design of ${preview.layout.title}`;
  window.idealSize = { width: 820, height: 640 };
  window.body.append(
    h("pre", { class: "design-text", tabindex: 0, "data-first-focus": true }, text),
  );
}
