/** The table's stylesheets. Fetched and adopted, they need nothing of a page's `style-src`. */

import { readPageFile } from "../../../transport/http.js";
import { TABLE_FAULT } from "./too-old.js";

const FILES = [
  "../../../cards/cards.css",
  "./table.css",
  "./felt.css",
  "./small-felt.css",
  "./panels.css",
];

export const styles = Promise.all(
  (TABLE_FAULT ? [] : FILES).map(async (file) =>
    new CSSStyleSheet().replace(await readPageFile(new URL(file, import.meta.url))),
  ),
);
