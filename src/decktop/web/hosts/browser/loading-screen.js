/** Words the screen that the site's page shows from the start. */

import { tr } from "../../language/i18n.js";
import { language, locale } from "../../language/language.js";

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
 * Shows an error in place of the progress bar, and never settles.
 * @param {Error} error @returns {Promise<never>}
 */
export function giveUp({ message }) {
  const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
  stage.parentElement?.replaceWith(alert);
  return new Promise(() => {});
}
