/** The second worker, which thinks so that the tables' worker need not. Its name is a game's. */

import * as engine from "./engine.js";
import { reasonOf, startPython } from "./python.js";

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
  const pyodide = await startPython([`${self.name} jobs`]);
  pyodide._api.on_fatal = fail;
  const queue = pyodide.pyimport("decktop.hosts.browser.job_queue").JobQueue(engine, answer);
  turns.port1.onmessage = () => {
    isWorking = queue.take_turn();
    if (isWorking) turns.port2.postMessage(null);
  };
  return queue;
}

const starting = start();
starting.catch(fail);

addEventListener("message", async ({ data: { id, niceness, job } }) => {
  const queue = await starting;
  if (job) queue.add(id, niceness, job);
  else queue.drop(id);
  if (!isWorking) turns.port2.postMessage(null);
  isWorking = true;
});
