/** The table's stylesheets. Fetched and adopted, they need nothing of a page's `style-src`. */

import { TABLE_FAULT } from "../../common/browsers.js";

const FILES = ["../../cards/cards.css", "./table.css", "./felt.css", "./panels.css"];

/** @type {Promise<CSSStyleSheet[]>} */
export const styles = Promise.all(
  (TABLE_FAULT ? [] : FILES).map(async (file) => {
    const url = new URL(file, import.meta.url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} could not be loaded: ${response.status}`);
    return new CSSStyleSheet().replace(await response.text());
  }),
);
