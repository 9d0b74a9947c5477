/** Starts the second worker from the tables' worker, for `jobs.py`. */

import { onEnded } from "./lifeline.js";

/** @param {string} game @param {any} lent Python's `WorkerJobs`, for the length of this call. */
export function startJobsWorker(game, lent) {
  const jobs = lent.copy();
  const url = new URL("./jobs-worker.js", import.meta.url);
  const worker = new Worker(url, { type: "module", name: game });

  /** @param {string} reason */
  function lose(reason) {
    if (!worker.onmessage) return;
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    jobs.lost(reason.replace(/\.$/, ""));
    jobs.destroy();
  }
  worker.onmessage = ({ data }) => {
    if ("id" in data) jobs.answered(data.id, data.outcome);
    else if ("reason" in data) lose(data.reason);
  };
  onEnded(worker, () => lose("the browser stopped it"));
  worker.onerror = (event) => {
    event.preventDefault(); // or the page would take it for a failure of the tables
    lose(event.message ?? "a part of Decktop could not be downloaded; check the connection");
  };
  return {
    /** @param {number} id @param {number} niceness @param {any} job */
    add: (id, niceness, job) => worker.postMessage({ id, niceness, job: job.toJs() }),
    /** @param {number} id */
    drop: (id) => worker.postMessage({ id }),
  };
}
