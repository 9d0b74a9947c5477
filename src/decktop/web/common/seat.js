/** A seat at a table, for any game. */

import { tr } from "../language/i18n.js";
import { inMyLanguage } from "../language/language.js";
import { Socket } from "../transport/socket.js";

export const WAITING = tr("Waiting for Decktop to answer.");

/**
 * @template View, Frame
 * @typedef {object} Listener
 * @property {(view: View, frames: Frame[], move: any) => void} view `move` is this page's own, if
 *   that is what led here.
 * @property {(reason: string) => void} refused
 * @property {() => unknown} [greeting] The first message, each time the socket opens.
 * @property {(isUp: boolean) => void} [link]
 * @property {(tickets: number[]) => void} [present] Who is connected to a shared table.
 * @property {(reason: string, isKept: boolean) => void} [gone] Nothing follows. The seat is no more,
 *   unless it is kept for other windows.
 */

/** @template View, Frame */
export class Seat {
  #socket;
  #listener;
  #moves = 0;
  #time = { now: 0, running: false, at: 0 };
  /** @type {"joining" | "joined" | "lost"} */
  #link = "joining";
  /** The move that awaits an answer. @type {{type: "move", after: number, move: unknown} | null} */
  #sent = null;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * @param {string} path The table's WebSocket route.
   * @param {Listener<View, Frame>} listener @param {AbortSignal} [signal]
   */
  constructor(path, listener, signal) {
    this.#listener = listener;
    this.#socket = new Socket(
      () => path,
      {
        open: () => listener.greeting && this.#socket.send(listener.greeting()),
        message: (message) => this.#receive(message),
        returning: () => {
          this.#link = "joining";
        },
        lost: () => {
          this.#link = "lost";
          this.#waiting = [];
          this.#time = { now: this.now, running: false, at: 0 };
          listener.link?.(false);
        },
      },
      signal,
    );
  }

  /** Table time, in milliseconds. */
  get now() {
    const { now, running, at } = this.#time;
    return now + (running ? performance.now() - at : 0);
  }

  /** Sends, in turn, a message that is not a move. @param {unknown} message */
  tell(message) {
    this.inTurn(() => this.#socket.send(message));
  }

  /**
   * Runs `act` once every earlier move is answered, so that it sees the view it will act on.
   * @param {() => void} act
   */
  inTurn(act) {
    if (this.#link === "joining" || (this.#sent && this.#link === "joined"))
      this.#waiting.push(act);
    else act();
  }

  /** Sends a move. Call it from within `inTurn`. @param {unknown} move */
  send(move) {
    if (this.#link !== "joined") {
      this.#listener.refused(WAITING);
      return;
    }
    this.#sent = { type: "move", after: this.#moves, move };
    this.#socket.send(this.#sent);
  }

  /** @param {unknown} move */
  play(move) {
    this.inTurn(() => this.send(move));
  }

  /** @param {any} message */
  #receive(message) {
    const sent = this.#sent;
    if ("now" in message) {
      this.#time = { now: message.now, running: message.running, at: performance.now() };
    }
    if (message.type === "refused") {
      this.#sent = null;
      this.#listener.refused(inMyLanguage(message.reason));
    } else if (message.type === "present") {
      this.#listener.present?.(message.tickets);
    } else if (message.type === "gone") {
      this.#socket.close();
      this.#listener.gone?.(message.reason, message.isKept);
    } else if (message.type === "view") {
      this.#moves = message.moves;
      if (message.isYours) this.#sent = null;
      if (this.#link !== "joined") this.#rejoin();
      this.#listener.view(message.view, message.frames, message.isYours ? sent?.move : null);
    }
    while (this.#link === "joined" && !this.#sent && this.#waiting.length)
      this.#waiting.shift()?.();
  }

  /** Resumes play, and sends again a move that was lost when the socket dropped. */
  #rejoin() {
    this.#link = "joined";
    this.#listener.link?.(true);
    if (this.#sent?.after === this.#moves) this.#socket.send(this.#sent);
    else this.#sent = null;
  }
}
