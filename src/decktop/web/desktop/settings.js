/** The user's settings. The server keeps them, so they are the same in any browser. */

import { ask } from "../common/server.js";

/** @type {Record<string, any>} */
let values = {};
/** @type {Set<string>} */
const unsaved = new Set();
const changes = new EventTarget();

export async function loadSettings() {
  values = await ask("GET", "settings");
}

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "array" : typeof value);

/** A value of another kind than its fallback counts as none. @template T @param {string} key @param {T} fallback @returns {T} */
export function setting(key, fallback) {
  const value = values[key] ?? fallback;
  return fallback == null || kindOf(value) === kindOf(fallback) ? value : fallback;
}

/** @param {string} key @param {unknown} value */
export function setSetting(key, value) {
  values[key] = value;
  unsaved.add(key);
  changes.dispatchEvent(new Event(key));
  saveSettings();
}

let isSaving = false;

/** One request at a time, so that the latest value lands last. What fails stays for next time. */
export async function saveSettings() {
  if (isSaving) return;
  isSaving = true;
  for (const key of unsaved) {
    unsaved.delete(key);
    try {
      await ask("PUT", `settings/${encodeURIComponent(key)}`, { value: values[key] });
    } catch {
      unsaved.add(key);
      break;
    }
  }
  isSaving = false;
}

/** @param {string} key @param {() => void} listener @param {AbortSignal} [signal] */
export function onSetting(key, listener, signal) {
  changes.addEventListener(key, listener, { signal });
}

/**
 * A ticked menu item for an on-or-off setting.
 * @param {string} label @param {string} key @param {boolean} fallback
 * @returns {import("./types.js").Command & {key: string, checked: () => boolean}}
 */
export function toggle(label, key, fallback) {
  const checked = () => setting(key, fallback);
  return { label, key, checked, run: () => setSetting(key, !checked()) };
}
