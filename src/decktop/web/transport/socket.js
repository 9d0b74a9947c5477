/** A two-way stream of JSON messages that reconnects by itself. */

import { withLanguage } from "../language/language.js";
import { RETRY_MS } from "./requests.js";
import { transport } from "./transport.js";

/** A socket that a phone slept through still looks open, so a quiet one is tested. */
const PROBE = { everyMs: 15_000, withinMs: 5000 };

/** Fires "back" when any socket opens, so that the others need not wait their turn, and "quit". */
const host = new EventTarget();
let hasQuit = false;

/** Closes every socket for good, once the host has quit on purpose. */
export function stopReconnecting() {
  hasQuit = true;
  host.dispatchEvent(new Event("quit"));
}

export class Socket {
  #path;
  #on;
  /** @type {import("./transport.js").Connection | undefined} */
  #connection;
  #isOpen = false;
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
    host.addEventListener("quit", () => this.close(), { signal });
    host.addEventListener("back", () => this.#retryNow(), { signal });
    addEventListener("online", () => this.#probe(), { signal });
    document.addEventListener("visibilitychange", () => this.#probe(), { signal });
    if (hasQuit || closing?.aborted) this.close();
    else this.#connect();
  }

  /** Sends a message, or drops it while the socket is down. @param {unknown} message */
  send(message) {
    if (this.#isOpen) this.#connection?.send(JSON.stringify(message));
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#probing);
    this.#drop();
  }

  #connect() {
    this.#drop();
    this.#connection = transport.connect(withLanguage(this.#path()), {
      open: () => {
        this.#isOpen = true;
        this.#heard();
        this.#on.open?.();
        host.dispatchEvent(new Event("back"));
      },
      message: (text) => {
        const message = JSON.parse(text);
        this.#heard();
        if (message.type !== "pong") this.#on.message(message);
      },
      close: () => this.#lose(),
    });
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#heard();
    this.#connection?.close();
    this.#connection = undefined;
    this.#isOpen = false;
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
    if (document.hidden || this.#deadline || !this.#connection) return;
    this.send({ type: "ping" });
    this.#deadline = setTimeout(() => this.#lose(), PROBE.withinMs);
  }

  #retryNow() {
    if (this.#isOpen) return;
    this.#on.returning?.();
    if (!this.#connection) this.#connect();
  }
}
