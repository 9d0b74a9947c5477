/** The translations of Patience. */

import { loadCatalogue } from "../../language/language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
