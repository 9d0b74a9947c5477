/** Wording that every game needs. */

import { byId, h } from "../common/dom.js";
import { locale, widened } from "../language/language.js";

/** @param {string} text Not empty. */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** A date, as the reader's country writes it. @param {string} at In ISO 8601. */
export function dayText(at) {
  return widened(new Date(at).toLocaleDateString(locale, { dateStyle: "medium" }));
}

/** Writes a date and time, as the reader's country does. @param {string} at */
export function momentText(at) {
  return widened(new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }));
}

/** Writes a duration as M:SS, or H:MM:SS. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A stopwatch from a view, at a table time. @param {{spent: number, since: number | null}} clock @param {number} now */
export function stopwatchText({ spent, since }, now) {
  return clockText(spent + (since === null ? 0 : Math.max(0, now - since)));
}

/** Has a screen reader say something. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > 5) log.firstElementChild?.remove();
}

/** The player's own date, so that the day's deal changes at their midnight. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}
