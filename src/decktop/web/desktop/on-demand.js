/** Windows whose code is fetched when it is first wanted, so that the desktop starts quickly. */

import { ask } from "../transport/requests.js";

/** @import { Opener } from "./types.js" */

/**
 * Imports take turns, since Safari before 27 runs a module too early if another import is waiting
 * for a module that both need.
 * @type {Promise<unknown>}
 */
let lastLoad = Promise.resolve();

/**
 * @template {string} Name
 * @param {() => Promise<Record<NoInfer<Name>, Opener>>} load @param {Name} name Of the opener in that module.
 * @returns {Opener}
 */
export function onDemand(load, name) {
  /** @type {Opener | undefined} */
  let open;
  return async (window, key) => {
    if (!open) {
      // A browser may never try a failed import again, so none is tried while the server is away.
      await ask("GET", "settings");
      const loading = lastLoad.then(load, load);
      lastLoad = loading;
      open = (await loading)[name];
    }
    await open(window, key);
  };
}
