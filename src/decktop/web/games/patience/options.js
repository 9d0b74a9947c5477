/** What Patience adds to the Options menu. */

import { setSetting, setting, toggle } from "../../desktop/settings.js";
import { ptr, tr } from "./i18n.js";

export const AIDS = toggle(tr("Design's Aids"), "patience.aids", true);
export const AUTOPLAY = toggle(tr("Send Safe Cards Home"), "patience.autoplay", false);
export const ALWAYS_TELL = toggle(tr("Always Say If I Can Win"), "patience.outlook", false);
export const WINNABLE = toggle(tr("Winnable Deals Only"), "patience.winnable", false);

/** The setting that says how hard a winnable deal should be. */
export const LEVEL = "patience.difficulty";
const LEVELS = {
  any: ptr("difficulty", "Any"),
  easy: ptr("difficulty", "Easy"),
  medium: ptr("difficulty", "Medium"),
  hard: ptr("difficulty", "Hard"),
};

/** @type {import("../../desktop/types.js").Submenu} */
const DIFFICULTY = {
  label: tr("Their Difficulty"),
  items: () =>
    Object.entries(LEVELS).map(([level, label]) => ({
      label,
      checked: () => setting(LEVEL, "any") === level,
      run() {
        setSetting(LEVEL, level);
        if (level !== "any" && !WINNABLE.checked()) WINNABLE.run();
      },
    })),
};

export const OPTIONS = [AIDS, AUTOPLAY, ALWAYS_TELL, WINNABLE, DIFFICULTY];
