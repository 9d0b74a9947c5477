/** The translations of what all games share. */

import { loadCatalogue } from "./language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
