/** The desktop's sounds, which can be muted. */

import { synthesise } from "../common/sounds.js";
import { toggle } from "./settings.js";

export const SOUND = toggle("Sound", "sound", true);

/** @type {import("../common/sounds.js").Sound} */
export function sound(name, delayMs) {
  if (SOUND.checked()) synthesise(name, delayMs);
}
