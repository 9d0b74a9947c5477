/** Words the screen that the site's page shows from the start. */

import { button, h } from "../../common/dom.js";
import { tr } from "../../language/i18n.js";
import { language, locale } from "../../language/language.js";
import { failureText, importFailure } from "./failures.js";

const MEGABYTES = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const [motto, bar, stage] = document.querySelectorAll(".plaque > p, .screen-progress > *");

document.documentElement.lang = language;
motto.textContent = tr("Card games for a quiet hour.");
stage.textContent = tr("Loading…");

/** @param {{loaded: number, total: number}} bytes */
export function showProgress({ loaded, total }) {
  const [part, whole] = [loaded, total].map((bytes) => MEGABYTES.format(bytes / 1e6));
  Object.assign(bar, { max: total, value: loaded });
  stage.textContent =
    loaded < total ? tr("Loading {part} of {whole} MB…", { part, whole }) : tr("Starting…");
}

/**
 * Shows a failed import in place of the progress bar, and never settles.
 * @param {Error} error @returns {Promise<never>}
 */
export function giveUp(error) {
  const again = button(tr("Try Again"), () => location.reload(), "default");
  motto.replaceWith(h("p", { role: "alert" }, failureText(importFailure(error))));
  stage.parentElement?.replaceWith(h("div", { class: "screen-buttons" }, again));
  return new Promise(() => {});
}
