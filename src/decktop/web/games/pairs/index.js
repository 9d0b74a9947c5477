/** Pairs: a memory game with picture packs. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { frontWindow, openWindow } from "../../desktop/windows.js";
import { transport } from "../../transport/transport.js";
import { tr } from "./i18n.js";
import { PAIRS } from "./icon.js";

await stylesheet(import.meta.resolve("./pairs.css"));

const FOLDERS = tr(
  "Any folder of pictures is a pack too: type its path in the field, or put it in the packs folder and choose it from the Pairs menu.",
);

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "pairs",
  title: tr("Pairs"),
  icons: [{ label: tr("Pairs"), art: PAIRS, kind: "pairs" }],
  windows: {
    pairs: onDemand(() => import("./game-window.js"), "openGameWindow"),
    "pairs-claims": onDemand(() => import("./claims-window.js"), "openClaimsWindow"),
  },
  claims: async ({ type }) => type.startsWith("image/"),
  async takeFiles(files) {
    await openWindow("pairs");
    frontWindow()?.dispatchEvent(new CustomEvent("photos", { detail: files }));
  },
  help: [
    {
      key: "Pairs",
      title: tr("Pairs"),
      text: [
        tr(
          "Turn two cards at a time, and find every pair in as few moves as you can. Two that differ turn back after the Flip-Back Delay, or as you turn the next.",
        ),
        tr(
          "Add Photos makes a pack of your own photos, which then stays in the Pairs menu. Each game takes eight of them.",
        ),
        ...(transport.can.folders ? [FOLDERS] : []),
      ],
      keys: [
        [
          "← → ↑ ↓",
          transport.can.folders ? tr("Go to a card; ↓ leaves the pack field") : tr("Go to a card"),
        ],
        ["Enter", tr("Turn it")],
        ["N", tr("New game")],
      ],
    },
  ],
};
