/** Talks to the server, and keeps talking after it has been away. */

/** Found from this file's address, since the page may be another site's, or behind a proxy. */
const API = new URL("../api/", import.meta.url);

export class ServerError extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer. @param {string[]} faults */
  constructor(message, status, faults = []) {
    super(message);
    this.status = status;
    this.faults = faults;
  }
}

/**
 * @param {string} method
 * @param {string} path Below /api/.
 * @param {unknown} [body] A Blob goes as it is, anything else as JSON.
 * @returns {Promise<any>}
 */
export async function ask(method, path, body) {
  const isFile = body instanceof Blob;
  const response = await fetch(new URL(path, API), {
    method,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ServerError("Decktop is not answering. Is it still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ServerError(answer?.detail ?? response.statusText, response.status, answer?.faults);
}

export const RETRY_MS = 500;
const stopped = new AbortController();
/** Fires "back" when any line opens, so that the others need not wait their turn. */
const server = new EventTarget();

/** After the server has quit on purpose, nothing should keep knocking. */
export function stopReconnecting() {
  stopped.abort();
}

/** A WebSocket of JSON messages that reopens by itself until `signal` aborts. */
export class Line {
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {() => string} path Below /api/, asked for at each attempt.
   * @param {{open(): void, message(message: any): void, lost?(): void, returning?(): void}} on
   * @param {AbortSignal} [signal]
   */
  constructor(path, on, signal) {
    const end = AbortSignal.any(signal ? [signal, stopped.signal] : [stopped.signal]);
    let retry = 0;
    const connect = () => {
      clearTimeout(retry);
      if (end.aborted) return;
      const url = new URL(path(), API.href.replace(/^http/, "ws"));
      this.#socket = new WebSocket(url);
      this.#socket.onopen = () => {
        on.open();
        server.dispatchEvent(new Event("back"));
      };
      this.#socket.onmessage = (event) => on.message(JSON.parse(event.data));
      this.#socket.onclose = () => {
        if (end.aborted) return;
        on.lost?.();
        retry = setTimeout(connect, RETRY_MS);
      };
    };
    const hurry = () => {
      if (this.isOpen) return;
      on.returning?.();
      if (this.#socket?.readyState === WebSocket.CLOSED) connect();
    };
    server.addEventListener("back", hurry, { signal: end });
    end.addEventListener("abort", () => this.#socket?.close());
    connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {unknown} message Dropped while the line is down. */
  send(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }
}
