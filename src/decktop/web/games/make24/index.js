/** Make 24: reach 24 from four cards. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { tr } from "./i18n.js";
import { MAKE_24 } from "./icon.js";

await stylesheet(import.meta.resolve("./make24.css"));

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "make24",
  title: "Make 24",
  icons: [{ label: "Make 24", art: MAKE_24, kind: "make24" }],
  windows: { make24: onDemand(() => import("./game-window.js"), "openGameWindow") },
  help: [
    {
      title: "Make 24",
      text: [
        tr(
          "Choose a card, a sign and a second card, and the two become one. Make 24 with all four. An Ace is 1, a Jack 11, a Queen 12 and a King 13, and fractions are exact.",
        ),
        tr("Limited Time gives you two minutes. A hand with a hint scores no point."),
      ],
      keys: [
        ["← →", tr("Go to a card; Enter chooses it")],
        ["+ − * /", tr("Choose a sign")],
        ["8/(3-8/3)", tr("Or just type the whole expression, then Enter")],
        ["Z, H", tr("Undo and hint")],
        ["N, S", tr("Redraw, and see the last hand's solutions")],
        ["C", tr("Call No Solution, when all hands are dealt")],
        ["L, D", tr("Limited Time Mode, and the daily hand")],
      ],
    },
  ],
};
