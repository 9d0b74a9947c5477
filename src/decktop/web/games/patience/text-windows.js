/** Windows for reading: a game's rules, and the text of its design. */

import { fill, h } from "../../common/dom.js";
import { inMyLanguage } from "../../language/language.js";
import { ask } from "../../transport/requests.js";
import { designChanges, readDesign } from "./designs.js";
import { tr } from "./i18n.js";

/** @param {import("./types.js").Layout} layout */
export function rulesPage(layout) {
  const page = h("div", { class: "prose", tabindex: 0 });
  // The server made this from Markdown, with raw HTML and images off.
  page.innerHTML = inMyLanguage(layout.rules);
  if (!page.innerHTML) page.append(h("p", {}, tr("This design does not describe its rules.")));
  for (const link of page.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noopener" });
  return page;
}

/**
 * Fills a window now, and afresh whenever it is asked for or a design changes.
 * @param {import("../../desktop/window.js").DesktopWindow} window
 * @param {() => Promise<[string, HTMLElement]>} read Its heading and its page.
 */
async function keepCurrent(window, read) {
  const show = async () => {
    const [heading, page] = await read();
    page.dataset.firstFocus = "";
    window.heading = heading;
    if (page.textContent !== window.body.textContent) fill(window.body, page);
  };
  const refresh = () => show().catch(() => {}); // what was removed stays readable
  await show();
  window.addEventListener("asked", refresh);
  designChanges.addEventListener("change", refresh, { signal: window.signal });
}

/** The rules of the game on the table, which may be older than the design. @type {import("../../desktop/types.js").Opener} */
export function openRulesWindow(window, id) {
  window.idealSize = { width: 360, height: 460 };
  window.keepsAside = true;
  return keepCurrent(window, async () => {
    const { layout } = (await ask("GET", `tables/patience/${id}`)).view;
    return [tr("Rules of {title}", { title: layout.title }), rulesPage(layout)];
  });
}

/** @type {import("../../desktop/types.js").Opener} */
export function openSourceWindow(window, id) {
  window.idealSize = { width: 820, height: 640 };
  return keepCurrent(window, async () => {
    const { text, preview } = await readDesign(id);
    return [
      tr("Design of {title}", { title: preview.layout.title }),
      h("pre", { class: "listing design-text", tabindex: 0 }, text),
    ];
  });
}
