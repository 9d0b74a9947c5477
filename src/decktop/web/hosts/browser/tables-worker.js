/** The worker that runs the tables. Nothing leaves it until what came before it has been stored. */

import { startJobsWorker } from "./jobs.js";
import { holdLifeline } from "./lifeline.js";
import { reasonOf, startPython } from "./python.js";
import { DATA, StoredFolder, TakenOver } from "./stored-folder.js";

/** @import { ToWorker } from "../../transport/worker.js" */
/** @import { FromWorker } from "./types.js" */

/** @type {StoredFolder | undefined} */
let folder;
/** @type {any} */
let bridge;
/** What came before Python was ready. @type {ToWorker[] | null} */
let early = [];
/** @type {FromWorker[]} */
let held = [];
/** @type {Promise<void> | null} */
let saving = null;
let isDue = false;
/** Whether the last save failed. */
let isFailing = false;
/** Whether the player has chosen to go on while saves fail. */
let playsUnsaved = false;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {unknown} error */
function fail(error) {
  tell({ kind: "failed", reason: reasonOf(error) });
  console.error(error);
  close();
}

/** Saves the folder, trying twice, and tells the page when that begins or ceases to fail. */
async function trySave() {
  const error = await folder?.save().catch(() => folder?.save().catch((again) => again));
  if (error instanceof TakenOver) {
    tell({ kind: "taken" });
    close();
    return false;
  }
  if (error && !playsUnsaved) tell({ kind: "unsaved", reason: error.name });
  if (!error && isFailing) tell({ kind: "saved" });
  isFailing = Boolean(error);
  playsUnsaved &&= isFailing;
  return !isFailing || playsUnsaved;
}

/** Saves, and then sends what was held. The changes made during one save share the next. */
function flush() {
  isDue = true;
  saving ??= saveAndSend();
  return saving;
}

async function saveAndSend() {
  await undefined; // so that Python is between two steps, with no transaction open
  while (isDue) {
    isDue = false;
    const covered = held.length;
    if (!(await trySave())) break;
    for (const message of held.slice(0, covered)) tell(message);
    held = held.slice(covered);
  }
  saving = null;
}

/** Takes a message from Python. @param {number} id @param {any} kind @param {any} content */
function post(id, kind, content) {
  held.push({ id, kind, content: typeof content === "string" ? content : content.toJs() });
  if (!isFailing || playsUnsaved) flush();
}

/** @type {(body: ArrayBuffer) => any} */
let toBytes;

/** @param {ToWorker} message */
function take(message) {
  if (message.kind === "save") {
    playsUnsaved = message.playsUnsaved;
    flush();
  } else if (early) early.push(message);
  else pass(message);
}

/** @param {ToWorker} message */
function pass(message) {
  if (message.kind === "request") {
    const { id, path, method, type } = message;
    const body = toBytes(message.body);
    bridge.request(id, path, method, type, body);
    body.destroy();
  } else if (message.kind === "connect") bridge.connect(message.id, message.path);
  else if (message.kind === "send") bridge.send(message.id, message.text);
  else if (message.kind === "close") bridge.close(message.id);
}

/** Passes on what came early. Sockets go first, as a move that is drawn awaits its answer. */
async function catchUp() {
  const isOfSocket = (/** @type {ToWorker} */ { kind }) => kind === "connect" || kind === "send";
  while (early?.some(isOfSocket)) {
    const messages = early;
    early = messages.filter((each) => !isOfSocket(each));
    messages.filter(isOfSocket).forEach(pass);
    await bridge.drain();
    await flush();
    await new Promise((resolve) => setTimeout(resolve));
  }
  held.push({ kind: "ready" });
  early?.forEach(pass);
  early = null;
  flush();
}

async function start() {
  const [pyodide, opened] = await Promise.all([
    startPython(["tables"], (loaded, total) => tell({ kind: "progress", loaded, total })),
    StoredFolder.open().catch((error) => tell({ kind: "no storage", reason: error.name })),
  ]);
  pyodide._api.on_fatal = fail;
  folder = opened ?? undefined;
  folder?.mount(pyodide.FS, () => isFailing || flush());
  toBytes = pyodide.runPython("lambda body: body.to_bytes()");
  bridge = pyodide.pyimport("decktop.hosts.browser.app").start(DATA, post, startJobsWorker);
  await catchUp();
}

addEventListener("message", ({ data }) => take(data));
holdLifeline();
start().catch(fail);
