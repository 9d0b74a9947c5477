/** The translations of Hitotsu. */

import { loadCatalogue } from "../../language/language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
