/** Starts the desktop with the browser as its host. */

import { useTransport } from "../../transport/transport.js";
import { workerTransport } from "../../transport/worker.js";

const worker = new Worker(new URL("./tables-worker.js", import.meta.url), { type: "module" });
const ready = new Promise((resolve) =>
  worker.addEventListener("message", ({ data }) => data.kind === "ready" && resolve(undefined)),
);
useTransport({
  ...workerTransport(worker),
  can: { share: false, quit: false, folders: false },
  signIn: () => ready,
});
await import("../../main.js");
