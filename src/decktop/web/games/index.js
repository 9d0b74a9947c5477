/** The games on the desktop. */

import { make24 } from "./make24/index.js";
import { pairs } from "./pairs/index.js";
import { patience } from "./patience/index.js";

export const GAMES = [patience, make24, pairs];
