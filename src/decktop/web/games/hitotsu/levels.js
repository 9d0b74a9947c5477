/** Choosing how well a computer plays. */

import { optionsOf } from "../../common/dom.js";
import { STRINGS } from "./table/strings.js";

export function levelOptions() {
  return optionsOf(STRINGS.level);
}

/** Gives the last computer's level, which a new one takes. @param {(string | null)[]} levels */
export function lastLevel(levels) {
  return levels.filter(Boolean).at(-1) ?? "classic";
}
