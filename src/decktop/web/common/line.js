/** A WebSocket of JSON messages that reopens by itself. */

import { API, key } from "./server.js";

export const RETRY_MS = 500;
/** @param {number} ms */
export const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** A socket that a phone slept through still looks open, so a quiet one is tested. */
const PROBE = { everyMs: 15_000, withinMs: 5000 };

/** Fires "back" when any line opens, so that the others need not wait their turn, and "quit". */
const server = new EventTarget();
let hasQuit = false;

/** After the server has quit on purpose, nothing should keep knocking. */
export function stopReconnecting() {
  hasQuit = true;
  server.dispatchEvent(new Event("quit"));
}

export class Line {
  #path;
  #on;
  /** @type {WebSocket | undefined} */
  #socket;
  #ended = new AbortController();
  #retry = 0;
  #deadline = 0;
  #probing = setInterval(() => this.#probe(), PROBE.everyMs);

  /**
   * @param {() => string} path Below /api/, asked for at each attempt.
   * @param {{open?(): void, message(message: any): void, lost?(): void, returning?(): void}} on
   * @param {AbortSignal} [closing]
   */
  constructor(path, on, closing) {
    this.#path = path;
    this.#on = on;
    const { signal } = this.#ended;
    closing?.addEventListener("abort", () => this.close(), { signal });
    server.addEventListener("quit", () => this.close(), { signal });
    server.addEventListener("back", () => this.#hurry(), { signal });
    addEventListener("online", () => this.#probe(), { signal });
    document.addEventListener("visibilitychange", () => this.#probe(), { signal });
    if (hasQuit || closing?.aborted) this.close();
    else this.#connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {unknown} message Dropped while the line is down. */
  send(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#probing);
    this.#drop();
  }

  #connect() {
    this.#drop();
    const address = new URL(this.#path(), API.href.replace(/^http/, "ws"));
    const socket = new WebSocket(address, key ? ["decktop", key] : []);
    this.#socket = socket;
    socket.onopen = () => {
      this.#heard();
      this.#on.open?.();
      server.dispatchEvent(new Event("back"));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heard();
      if (message.type !== "pong") this.#on.message(message);
    };
    socket.onclose = () => this.#lose();
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#heard();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #lose() {
    this.#drop();
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    this.#on.lost?.();
  }

  #heard() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #probe() {
    if (document.hidden || this.#deadline || !this.#socket) return;
    this.send({ type: "ping" });
    this.#deadline = setTimeout(() => this.#lose(), PROBE.withinMs);
  }

  #hurry() {
    if (this.isOpen) return;
    this.#on.returning?.();
    if (!this.#socket) this.#connect();
  }
}
