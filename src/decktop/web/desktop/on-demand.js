/** Windows whose code is fetched when it is first wanted, so that the desktop starts quickly. */

import { ask } from "../transport/requests.js";

/** @import { Opener } from "./types.js" */

/**
 * @template {string} Name
 * @param {() => Promise<Record<NoInfer<Name>, Opener>>} load @param {Name} name Of the opener in that module.
 * @returns {Opener}
 */
export function onDemand(load, name) {
  /** @type {Opener | undefined} */
  let open;
  return async (window, key) => {
    // A browser may never try a failed import again, so none is tried while the server is away.
    if (!open) await ask("GET", "settings");
    open ??= (await load())[name];
    await open(window, key);
  };
}
