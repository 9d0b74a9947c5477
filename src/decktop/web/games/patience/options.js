/** What Patience adds to the Options menu. */

import { setSetting, setting, toggle } from "../../desktop/settings.js";

export const AIDS = toggle("Design's Aids", "patience.aids", true);
export const AUTOPLAY = toggle("Send Safe Cards Home", "patience.autoplay", false);
export const ALWAYS_TELL = toggle("Always Say If I Can Win", "patience.outlook", false);
export const WINNABLE = toggle("Winnable Deals Only", "patience.winnable", false);

/** The setting that says how hard a winnable deal should be. */
export const LEVEL = "patience.difficulty";

/** @type {import("../../desktop/types.js").Submenu} */
const DIFFICULTY = {
  label: "Their Difficulty",
  items: () =>
    ["Any", "Easy", "Medium", "Hard"].map((label) => ({
      label,
      checked: () => setting(LEVEL, "any") === label.toLowerCase(),
      run() {
        setSetting(LEVEL, label.toLowerCase());
        if (label !== "Any" && !WINNABLE.checked()) WINNABLE.run();
      },
    })),
};

export const OPTIONS = [AIDS, AUTOPLAY, ALWAYS_TELL, WINNABLE, DIFFICULTY];
