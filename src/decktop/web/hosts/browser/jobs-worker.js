/** The second worker, which thinks so that the tables' worker need not. Its name is a game's. */

import * as engine from "./engine.js";
import { holdLifeline } from "./lifeline.js";
import { reasonOf, startPython } from "./python.js";
import { CACHE, StoredFolder } from "./stored-folder.js";

/** A timer would wait 4 ms between turns, and a promise would let no message in. */
const turns = new MessageChannel();
let isWorking = false;

/** @param {unknown} error */
function fail(error) {
  postMessage({ reason: reasonOf(error) });
  console.error(error);
}

/** @param {number} id @param {any} outcome */
const answer = (id, outcome) => postMessage({ id, outcome: outcome.toJs() });

async function start() {
  const [pyodide, cache] = await Promise.all([
    startPython([`${self.name} jobs`]),
    StoredFolder.open(CACHE).catch(() => null),
  ]);
  pyodide._api.on_fatal = fail;
  let saving = Promise.resolve();
  cache?.mount(pyodide.FS, () => {
    saving = saving.then(() => cache.save()).catch(() => {}); // losing a cache costs only time
  });
  const queue = pyodide.pyimport("decktop.hosts.browser.job_queue").JobQueue(engine, answer);
  turns.port1.onmessage = () => {
    isWorking = queue.take_turn();
    if (isWorking) turns.port2.postMessage(null);
  };
  return queue;
}

holdLifeline();
const starting = start();
starting.catch(fail);

addEventListener("message", async ({ data: { id, niceness, job } }) => {
  const queue = await starting;
  if (job) queue.add(id, niceness, job);
  else queue.drop(id);
  if (!isWorking) turns.port2.postMessage(null);
  isWorking = true;
});
