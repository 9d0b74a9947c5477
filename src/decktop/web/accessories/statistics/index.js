/** A player's records of every game. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { setSetting } from "../../desktop/settings.js";
import { openWindow } from "../../desktop/windows.js";
import { STATISTICS } from "./icon.js";

await stylesheet(import.meta.resolve("./statistics.css"));

/** The setting that holds the chosen game's key. */
export const CHOSEN = "statistics.chosen";

/** Opens the window on one game. @param {string} game @param {string} [name] Of its table. */
export function statisticsCommand(game, name = "own") {
  const run = () => {
    setSetting(CHOSEN, `${game}/${name}/`);
    return openWindow("statistics");
  };
  return { label: "Statistics", run };
}

/** @type {import("../../desktop/types.js").App} */
export const statistics = {
  icons: [{ label: "Statistics", art: STATISTICS, kind: "statistics" }],
  windows: { statistics: onDemand(() => import("./window.js"), "openStatistics") },
  help: [
    {
      title: "Statistics",
      text: [
        "A deal that you give up after a move counts as lost, unless Undo brings it back. A win " +
          "with the computer’s moves counts as played, but not as won.",
      ],
      keys: [["↑ ↓", "Choose a game"]],
    },
  ],
};
