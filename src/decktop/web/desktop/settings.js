/**
 * The user's settings. The server keeps them, so they are the same in every tab and browser.
 * A change shows at once. If another tab saved first, it is made again to what that tab saved.
 */

import { ask, RequestError } from "../transport/requests.js";

/** What the server last had. @type {Record<string, any>} */
let stored = {};
/** Those with the unsaved changes made. @type {Record<string, any>} */
let values = {};
/** @type {{key: string, change: (value: unknown) => unknown}[]} */
let unsaved = [];
/** What the server has announced since it was last read. @type {Map<string, unknown>} */
const announced = new Map();
let isStale = false;
let isSyncing = false;
const changes = new EventTarget();

/** @param {unknown} a @param {unknown} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "array" : typeof value);

/** Gives the value if it is of the fallback's kind. @template T @param {any} value @param {T} fallback @returns {T} */
function orElse(value, fallback) {
  return value != null && kindOf(value) === kindOf(fallback) ? value : fallback;
}

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function setting(key, fallback) {
  return orElse(values[key], fallback);
}

/** Replaces a setting's value. @param {string} key @param {unknown} value */
export function setSetting(key, value) {
  changeSetting(key, value, () => value);
}

/**
 * Edits a list or an object, keeping what other tabs have done to it.
 * @template T @param {string} key @param {T} fallback
 * @param {(old: T) => T} change May run again, even on its own result, which it must then keep.
 */
export function changeSetting(key, fallback, change) {
  unsaved.push({ key, change: (old) => change(orElse(old, fallback)) });
  values[key] = change(setting(key, fallback));
  changes.dispatchEvent(new Event(key));
  sync();
}

/** Reads every setting, and tells the listeners of those that differ. */
export async function loadSettings() {
  stored = await ask("GET", "settings");
  const before = values;
  values = { ...stored };
  for (const { key, change } of unsaved) values[key] = change(values[key]);
  for (const key of Object.keys({ ...before, ...values })) {
    if (!isSame(before[key], values[key])) changes.dispatchEvent(new Event(key));
  }
}

/** Takes the server's word that a setting has been saved. @param {string} key @param {unknown} value */
export function followSetting(key, value) {
  announced.set(key, value);
  sync();
}

/** Saves and reads what was missed while the socket was down. */
export function catchUpSettings() {
  isStale = true;
  sync();
}

/** Saves and reads settings one request at a time. What fails waits for next time. */
async function sync() {
  if (isSyncing) return;
  isSyncing = true;
  try {
    while (unsaved.length || announced.size || isStale) {
      await (unsaved.length ? save(unsaved[0].key) : refresh());
    }
  } catch (error) {
    isStale = true;
    if (!(error instanceof RequestError)) throw error;
  } finally {
    isSyncing = false;
  }
}

async function refresh() {
  const isBehind = isStale || [...announced].some(([key, value]) => !isSame(stored[key], value));
  isStale = false;
  announced.clear();
  if (isBehind) await loadSettings();
}

/** @param {string} key */
async function save(key) {
  const [value, was] = [values[key], stored[key] ?? null];
  const sent = unsaved.filter((each) => each.key === key);
  try {
    await ask("PUT", `settings/${encodeURIComponent(key)}`, { value, was });
    stored[key] = value;
  } catch (error) {
    const status = error instanceof RequestError ? error.status : 0;
    if (status === 409) return loadSettings();
    // One that the server will never take must not hold up the rest.
    if (![404, 405, 413, 422].includes(status)) throw error;
  }
  unsaved = unsaved.filter((each) => !sent.includes(each));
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
