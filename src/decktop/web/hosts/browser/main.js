/** Starts the desktop with the browser as its host. It imports little, so that Python starts soon. */

import { onEnded } from "./lifeline.js";
import { holdLock, takeBack } from "./tab-lock.js";

const screen = import("./loading-screen.js");
// In turn, for the same reason as in `on-demand.js`.
const loading = screen.then(({ giveUp }) => import("./desktop.js").catch(giveUp));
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

worker.onmessage = async ({ data }) => {
  if (data.kind === "progress") (await screen).showProgress(data);
  else if (!("id" in data)) (await loading).hear(data, worker);
};
/** @param {string} reason */
const fail = async (reason) => (await loading).hear({ kind: "failed", reason }, worker);
worker.onerror = ({ message = "no download" }) => fail(message);
onEnded(worker, () => fail(""));

await (await loading).startDesktop(worker);
