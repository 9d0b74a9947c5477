/** Pairs: a memory game with picture packs. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { PAIRS } from "./icon.js";

await stylesheet(import.meta.resolve("./pairs.css"));

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "pairs",
  title: "Pairs",
  icons: [{ label: "Pairs", art: PAIRS, kind: "pairs" }],
  windows: {
    pairs: onDemand(() => import("./game-window.js"), "openGameWindow"),
    "pairs-claims": onDemand(() => import("./claims-window.js"), "openClaimsWindow"),
  },
  help: [
    {
      title: "Pairs",
      text: [
        "Turn two cards at a time, and find every pair in as few moves as you can. Two that " +
          "differ turn back after the Flip-Back Delay, or as you turn the next.",
        "Any folder of pictures is a pack: type its path in the field, or put it in the packs folder " +
          "and choose it from the Pairs menu.",
      ],
      keys: [
        ["← → ↑ ↓", "Go to a card; ↓ leaves the pack field"],
        ["Enter", "Turn it"],
        ["N", "New game"],
      ],
    },
  ],
};
