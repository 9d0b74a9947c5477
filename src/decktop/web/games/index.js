/** The games on the desktop. */

import { patience } from "./patience/index.js";

export const GAMES = [patience];
