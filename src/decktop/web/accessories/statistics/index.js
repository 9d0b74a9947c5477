/** A player's records of every game. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { tr } from "../../language/i18n.js";
import { STATISTICS } from "./icon.js";

await stylesheet(import.meta.resolve("./statistics.css"));

/** @type {import("../../desktop/types.js").App} */
export const statistics = {
  icons: [{ label: tr("Statistics"), art: STATISTICS, kind: "statistics" }],
  windows: { statistics: onDemand(() => import("./window.js"), "openStatistics") },
  help: [
    {
      title: tr("Statistics"),
      text: [
        tr(
          "A deal that you give up after a move counts as lost, unless Undo brings it back. A win with the computer’s moves counts as played, but not as won.",
        ),
      ],
      keys: [["↑ ↓", tr("Choose a game")]],
    },
  ],
};
