/** Help: the Read Me window with all of it, and a window with one game's rules. */

import { button, definitions, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";

/** @import { App, Help, Opener } from "./types.js" */

/** @type {Help} */
const DESKTOP_HELP = {
  title: tr("The desktop"),
  text: [
    tr(
      "Open a game from its icon. Every move is saved as you make it, so you can close a window, or the tab, and take the game up again later.",
    ),
  ],
  keys: [
    ["N", tr("Deal again, in any game")],
    ["?, F1", tr("Open the rules of the game in front, and close them")],
    ["Esc", tr("Pause: hide the cards and stop the clocks")],
    ["F10", tr("Open the menus")],
    ["`", tr("Go to the next window")],
  ],
};

/** @param {Help} help */
function passage({ text, keys = [] }) {
  const rows = definitions(keys.map(([key, use]) => [h("kbd", {}, key), use]));
  return [
    ...text.map((paragraph) => h("p", {}, paragraph)),
    rows.length > 0 && h("dl", { class: "keys" }, ...rows),
  ];
}

/** @param {import("../common/dom.js").Child[]} parts */
function page(parts) {
  return h("div", { class: "prose", tabindex: 0, "data-first-focus": true }, ...parts);
}

/**
 * Gives the openers of the help windows. A "rules" window's key is that of its help, or else its title.
 * @param {App[]} apps
 * @returns {Record<string, Opener>}
 */
export function helpWindows(apps) {
  const sections = [DESKTOP_HELP, ...apps.flatMap((app) => app.help ?? [])];
  return {
    "read-me"(window) {
      window.heading = tr("Read Me");
      window.idealSize = { width: 560, height: 680 };
      const headings = sections.map(({ title }) => h("h3", {}, title));
      const links = sections.map(({ title }, n) =>
        button(title, () => headings[n].scrollIntoView()),
      );
      window.body.append(
        page([
          h("nav", { class: "contents", "aria-label": tr("Contents") }, ...links.slice(1)),
          ...sections.flatMap((section, n) => [headings[n], ...passage(section)]),
        ]),
      );
    },
    rules(window, key) {
      const help = sections.find((each) => (each.key ?? each.title) === key);
      if (!help) throw new RangeError(`No help has the key "${key}"`);
      window.heading = tr("Rules of {game}", { game: help.title });
      window.idealSize = { width: 400, height: 560 };
      window.keepsAside = true;
      window.body.append(page(passage(help)));
    },
  };
}
