/** The Statistics item of a game's menu. */

import { setSetting } from "../../desktop/settings.js";
import { openWindow } from "../../desktop/windows.js";
import { tr } from "../../language/i18n.js";

/** The setting that holds the chosen game's key. */
export const CHOSEN = "statistics.chosen";

/** Makes a command that opens the window on one table's records. @param {string} game */
export function statisticsCommand(game, table = "own", variant = () => "") {
  const run = () => {
    setSetting(CHOSEN, `${game}/${table}/${variant()}`);
    return openWindow("statistics");
  };
  return { label: tr("Statistics"), run };
}
