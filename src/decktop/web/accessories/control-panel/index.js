/** The Control Panel: how the desktop looks, moves and sounds. */

import { stylesheet } from "../../common/dom.js";
import { applyPreferences, watchPreferences } from "../../desktop/preferences.js";
import { openWindow } from "../../desktop/windows.js";
import { tr } from "../../language/i18n.js";
import { CONTROL_PANEL } from "./icon.js";
import { openPanel } from "./panel.js";

await stylesheet(import.meta.resolve("./control-panel.css"));

/** @type {import("../../desktop/types.js").App} */
export const controlPanel = {
  icons: [{ label: tr("Control Panel"), art: CONTROL_PANEL, kind: "control-panel" }],
  windows: { "control-panel": openPanel },
  options: [{ label: tr("Control Panel…"), run: () => openWindow("control-panel") }],
  start: () => watchPreferences(applyPreferences),
  help: [
    {
      title: tr("Control Panel"),
      text: [
        tr(
          "Choose the card faces and backs, the felt, the speed, the sound and the language. It also has large indexes, four colours, high contrast and a left-handed layout, and can hide the clock and the score.",
        ),
      ],
    },
  ],
};
