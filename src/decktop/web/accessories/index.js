/** What the desktop offers beside its games. */

import { backups } from "./backups/index.js";
import { controlPanel } from "./control-panel/index.js";
import { savedGames } from "./saved-games/index.js";
import { statistics } from "./statistics/index.js";

export const ACCESSORIES = [savedGames, backups, statistics, controlPanel];
