/** The games on the desktop. */

import { hitotsu } from "./hitotsu/index.js";
import { make24 } from "./make24/index.js";
import { pairs } from "./pairs/index.js";
import { patience } from "./patience/index.js";

export const GAMES = [patience, hitotsu, make24, pairs];
