/** Lets one tab at a time run the site's Python, since each would have its own copy of the games. */

import { STORAGE_NAME } from "./site.js";

/** A page that has just been reloaded may hold the lock for a moment longer. */
const GRACE_MS = 600;
const TAKING_OVER = "?take-over";

/**
 * Settles once this tab holds the lock, which it then does until it closes or another takes it.
 * Without locks, as over plain http, the newest tab takes over, and the storage stops the others.
 * @param {{busy(takeOver: () => void): void, lost(): void}} on
 * @returns {Promise<void>}
 */
export function holdLock(on) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    let isHeld = false;
    const grace = setTimeout(() => on.busy(takeOver), GRACE_MS);

    function hold() {
      isHeld = true;
      clearTimeout(grace);
      resolve();
      return new Promise(() => {});
    }
    /** @param {LockOptions} options */
    function request(options) {
      navigator.locks.request(STORAGE_NAME, options, hold).catch((error) => {
        if (options.signal?.aborted) return;
        if (isHeld && error.name === "AbortError") on.lost();
        else hold(); // the browser refuses this site all storage
      });
    }
    function takeOver() {
      waiting.abort();
      request({ steal: true });
    }

    if (!navigator.locks) hold();
    else if (location.search === TAKING_OVER) {
      history.replaceState(null, "", location.pathname + location.hash);
      takeOver();
    } else request({ signal: waiting.signal });
  });
}

/** Loads the page afresh, since what this tab shows is out of date, and takes the lock back. */
export function takeBack() {
  location.replace(location.pathname + TAKING_OVER + location.hash);
}
