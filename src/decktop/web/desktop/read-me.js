/** The Read Me window: the desktop's help, then each game's. */

import { h } from "../common/dom.js";

/** @type {import("./types.js").App["help"] & {}} */
const DESKTOP_HELP = {
  title: "The desktop",
  text: [
    "Open a game from its icon. Every move is saved as you make it, so you can close a window, " +
      "or quit, and take the game up again later.",
  ],
  keys: [
    ["Esc", "Pause: hide the cards and stop the clocks"],
    ["F10", "Open the menus"],
    ["`", "Go to the next window"],
  ],
};

/** @param {import("./types.js").App[]} apps @returns {import("./types.js").Opener} */
export function readMe(apps) {
  const sections = [DESKTOP_HELP, ...apps.flatMap((app) => app.help ?? [])];
  return (window) => {
    window.heading = "Read Me";
    window.idealSize = { width: 560, height: 680 };
    const parts = sections.flatMap(({ title, text, keys }) => [
      h("h3", {}, title),
      ...text.map((paragraph) => h("p", {}, paragraph)),
      h(
        "dl",
        { class: "keys" },
        ...keys.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]),
      ),
    ]);
    window.body.append(
      h("div", { class: "prose", tabindex: 0, "data-first-focus": true }, ...parts),
    );
  };
}
