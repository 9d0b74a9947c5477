/** Starts the desktop with the browser as its host. It imports little, so that Python starts soon. */

import { holdLock, takeBack } from "./tab-lock.js";

const loading = import("./desktop.js");
let hasWaited = false;

await holdLock({
  async busy(takeOver) {
    hasWaited = true;
    (await loading).offerTakeOver(takeOver);
  },
  async lost() {
    worker.terminate();
    (await loading).offerTakeOver(takeBack);
  },
});
// Meanwhile the other tab has played on, and may have installed a newer version.
if (hasWaited) await new Promise(takeBack);

const worker = new Worker(new URL("./tables-worker.js", import.meta.url), { type: "module" });
// Safari keeps a page that is left, for the Back button. Its worker, stopped in the middle of a
// save, would keep every later visit from the storage.
addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const [bar, stage] = document.querySelectorAll(".screen-progress > *");
const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

worker.onmessage = async ({ data }) => {
  if (data.kind === "progress") {
    const { loaded, total } = data;
    Object.assign(bar, { max: total, value: loaded });
    stage.textContent =
      loaded < total ? `Loading ${megabytes(loaded)} of ${megabytes(total)} MB…` : "Starting…";
  } else if (!("id" in data)) (await loading).hear(data, worker);
};
worker.onerror = async ({ message = "A file could not be downloaded." }) =>
  (await loading).hear({ kind: "failed", reason: message }, worker);

await (await loading).startDesktop(worker);
