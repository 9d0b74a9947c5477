/** Choosing how well a computer plays. */

import { h } from "../../common/dom.js";
import { HITOTSU_STRINGS } from "../../embed/table/strings.js";

export function levelOptions() {
  return Object.entries(HITOTSU_STRINGS.level).map(([value, name]) => h("option", { value }, name));
}

/** One more computer is like the last. @param {(string | null)[]} levels */
export function lastLevel(levels) {
  return levels.filter(Boolean).at(-1) ?? "classic";
}
