/** What a guest's browser keeps. Some refuse storage, and then it lasts until the next reload. */

/** @type {Map<string, string | null>} */
const held = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`decktop.${key}`) ?? held.get(key) ?? null;
  } catch {
    return held.get(key) ?? null;
  }
}

/** @param {string} key @param {string | null} value Null forgets. */
export function remember(key, value) {
  held.set(key, value);
  try {
    if (value === null) localStorage.removeItem(`decktop.${key}`);
    else localStorage.setItem(`decktop.${key}`, value);
  } catch {
    // `held` has it.
  }
}
