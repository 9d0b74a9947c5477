/** Where notices stand, so that none covers another. */

import { h } from "../common/dom.js";

export const tray = document.body.appendChild(h("div", { class: "tray" }));
