/** Runs the tables of another site's page in one worker, which ends with the last of them. */

import { openTablesWith } from "../../common/embedded.js";
import { tr } from "../../language/i18n.js";
import { joined } from "../../language/language.js";
import { failureText } from "./failures.js";

/** @import { Listener } from "../../common/embedded.js" */
/** @import { FromEmbeddedWorker, ToEmbeddedWorker } from "./types.js" */

const SCRIPT = new URL("./embedded-worker.js", import.meta.url);
const NO_WORKER = tr(
  "The connection is down, or this page’s Content-Security-Policy bars its worker.",
);

/** @type {Map<number, Listener>} */
const tables = new Map();
let lastId = 0;
/** @type {Worker | undefined} */
let worker;
/** The address of its script. @type {string | undefined} */
let address;

/** A worker's script must be of the page's origin, as a blob that imports ours is. */
function makeAddress() {
  const imports = new Blob([`import ${JSON.stringify(SCRIPT)};`], { type: "text/javascript" });
  const url = SCRIPT.origin === self.origin ? SCRIPT.href : URL.createObjectURL(imports);
  const trusted = Reflect.get(self, "trustedTypes");
  return (
    trusted?.createPolicy("decktop", { createScriptURL: () => url }).createScriptURL("") ?? url
  );
}

function start() {
  address ??= makeAddress();
  worker = new Worker(/** @type {string} */ (address), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || NO_WORKER);
  };
}

function stop() {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
}

/** Ends every table. The next to be opened starts a new worker. @param {string} reason */
function fail(reason) {
  stop();
  const text = joined(tr("The game could not be loaded."), failureText(reason));
  for (const table of [...tables.values()]) table.gone(text, true);
}

/** @param {FromEmbeddedWorker} message */
function receive(message) {
  if (message.kind === "failed") fail(message.reason);
  else if (message.kind === "progress")
    for (const table of tables.values()) table.progress(message.fraction);
  else tables.get(message.id)?.[message.kind](JSON.parse(message.content));
}

/** @param {ToEmbeddedWorker} message */
function post(message) {
  worker?.postMessage(message);
}

openTablesWith((game, setup, language, on, signal) => {
  const id = ++lastId;
  tables.set(id, on);
  signal.addEventListener("abort", () => {
    tables.delete(id);
    post({ kind: "close", id });
    // A table that is mounted in this one's place, as by React, finds the worker still there.
    setTimeout(() => tables.size || stop());
  });
  on.progress(0);
  try {
    if (!worker) start();
  } catch {
    queueMicrotask(() => fail(NO_WORKER));
  }
  post({ kind: "open", id, game, setup: JSON.stringify(setup), language });
  return (move) => post({ kind: "play", id, move: JSON.stringify(move) });
});
