/** The worker that runs the tables of another site's page. It stores nothing. */

import bundles from "./bundles.js";

/** @import { FromEmbeddedWorker, ToEmbeddedWorker } from "./types.js" */

/** How much of the progress bar is filled by the download, and then by Python's start. */
const DONE = { downloaded: 0.8, started: 0.9 };

/** Python's tables, by the page's numbers. @type {Map<number, any>} */
const tables = new Map();
/** @type {Promise<any> | undefined} */
let starting;

/** @param {FromEmbeddedWorker} message */
const tell = (message) => postMessage(message);

/** @param {unknown} error */
function fail(error) {
  const reason = error instanceof Error ? error.message.trim().split("\n").at(-1) : error;
  tell({ kind: "failed", reason: String(reason) });
}

/** Gives Python's `EmbeddedTable`. @param {string} game The one whose code is fetched ahead. */
async function start(game) {
  // Pyodide tries this function as it loads, which a page's policy would report as a violation.
  Object.assign(self, { importScripts: undefined });
  const { startPython } = await import("./python.js");
  const pyodide = await startPython([`${game} embedded`], (loaded, total) =>
    tell({ kind: "progress", fraction: (DONE.downloaded * loaded) / total }),
  );
  pyodide._api.on_fatal = fail;
  tell({ kind: "progress", fraction: DONE.started });
  return pyodide.pyimport("decktop.hosts.browser.embedded").EmbeddedTable;
}

/** @param {ToEmbeddedWorker} message */
async function take(message) {
  if (message.kind === "open") starting ??= start(message.game);
  const [open, { id }] = [await starting, message];
  if (message.kind === "open") {
    /** @param {"view" | "refused" | "gone"} kind @param {string} content */
    const post = (kind, content) => tell({ kind, id, content });
    tables.set(id, open(bundles.standalone[message.game], message.setup, post, message.language));
  } else if (message.kind === "play") tables.get(id)?.play(message.move);
  else {
    tables.get(id)?.close();
    tables.get(id)?.destroy();
    tables.delete(id);
  }
}

self.onmessage = ({ data }) => take(data).catch(fail);
