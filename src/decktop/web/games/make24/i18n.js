/** The translations of Make 24. */

import { loadCatalogue } from "../../common/language.js";

export const { tr, ntr, ptr } = await loadCatalogue(import.meta.url);
