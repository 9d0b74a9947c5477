/** The desktop's sounds, which can be muted. */

import { synthesise } from "../common/sounds.js";
import { SOUND } from "./preferences.js";

/** @type {import("../common/sounds.js").Sound} */
export function sound(name, delayMs) {
  if (SOUND.value) synthesise(name, delayMs);
}
