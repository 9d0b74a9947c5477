/** The translations of Pairs. */

import { loadCatalogue } from "../../common/language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
