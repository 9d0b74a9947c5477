/** The translations of Make 24. */

import { loadCatalogue } from "../../language/language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
