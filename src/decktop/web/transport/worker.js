/** The transport to a worker, which runs the host's Python in this browser. */

/** @import { Transport } from "./transport.js" */

/**
 * @typedef {{kind: "request", id: number, path: string, method: string, type: string, body: ArrayBuffer}
 *   | {kind: "connect", id: number, path: string}
 *   | {kind: "send", id: number, text: string}
 *   | {kind: "close", id: number}
 *   | {kind: "save", playsUnsaved: boolean}} ToWorker
 */

/**
 * A part of the answer to a request or a socket.
 * @typedef {{kind: "start" | "body" | "open" | "text" | "end", id: number, content: any}} Answer
 */

const PING = JSON.stringify({ type: "ping" });
const PONG = JSON.stringify({ type: "pong" });
const NO_CONTENT = 204;

/** @param {Worker} worker @returns {Pick<Transport, "request" | "connect">} */
export function workerTransport(worker) {
  /** @type {Map<number, (answer: Answer) => void>} */
  const listeners = new Map();
  let lastId = 0;
  worker.addEventListener("message", ({ data }) => {
    listeners.get(data.id)?.(data);
    if (data.kind === "end") listeners.delete(data.id);
  });

  /** @param {ToWorker} message */
  const post = (message) => worker.postMessage(message);
  /** @param {number} id */
  const close = (id) => listeners.delete(id) && post({ kind: "close", id });

  return {
    async request(method, path, blob, signal) {
      const id = ++lastId;
      const body = blob ? await blob.arrayBuffer() : new ArrayBuffer(0);
      signal?.throwIfAborted();
      return new Promise((resolve, reject) => {
        /** @type {ReadableStreamDefaultController} */
        let chunks;
        const stream = new ReadableStream({
          start(controller) {
            chunks = controller;
          },
          cancel: () => void close(id),
        });
        signal?.addEventListener("abort", () => {
          close(id);
          chunks.error(signal.reason);
          reject(signal.reason);
        });
        listeners.set(id, ({ kind, content }) => {
          if (kind === "body") chunks.enqueue(content);
          if (kind === "start") {
            const start = JSON.parse(content);
            resolve(new Response(start.status === NO_CONTENT ? null : stream, start));
          }
          if (kind === "end") {
            chunks.close();
            reject(new Error("There was no answer."));
          }
        });
        post({ kind: "request", id, path, method, type: blob?.type ?? "", body });
      });
    },

    connect(path, on) {
      const id = ++lastId;
      listeners.set(id, ({ kind, content }) => {
        if (kind === "open") on.open();
        else if (kind === "text") on.message(content);
        else on.close();
      });
      post({ kind: "connect", id, path });
      return {
        // No network lies between, so a worker that is slow to answer is only busy.
        send: (text) =>
          text === PING ? queueMicrotask(() => on.message(PONG)) : post({ kind: "send", id, text }),
        close: () => void close(id),
      };
    },
  };
}
