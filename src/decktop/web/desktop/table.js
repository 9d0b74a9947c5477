/** The owner's seat at one of their own tables, whose clock stops while they are away. */

import { Seat } from "../common/seat.js";
import { ask } from "../transport/requests.js";
import { transport } from "../transport/transport.js";
import { isAway, onPresence } from "./presence.js";

const TICK_MS = 200;
const play = new EventTarget();

/** Tells of every change at any of the owner's tables. @param {() => void} listener @param {AbortSignal} signal */
export function onPlay(listener, signal) {
  play.addEventListener("view", listener, { signal });
}

/** @template View, Frame @extends {Seat<View, Frame>} */
export class Table extends Seat {
  #attention;

  /**
   * Starts the table, or resumes it. With a null set-up it only resumes.
   * @param {string} game @param {string} name @param {unknown} setup May be a promise of one.
   * @returns {Promise<any>} The view as it stands, or as it last stood if the host is starting.
   */
  static async open(game, name, setup) {
    const path = `tables/${game}/${name}`;
    const opening = (async () => (await ask("PUT", path, { setup: await setup })).view)();
    opening.catch(() => {}); // after a stored view, the table's socket gives the same refusal
    return transport.storedView?.(path) ?? opening;
  }

  /**
   * @param {string} game @param {string} name
   * @param {import("../common/seat.js").Listener<View, Frame> & {attends?(): boolean, tick?(): void}} listener
   *   `attends` says whether the clock should run. `tick` comes often enough to redraw a clock.
   * @param {AbortSignal} signal
   */
  constructor(game, name, listener, signal) {
    const greeting = () => ({
      type: "attend",
      attending: !isAway() && (listener.attends?.() ?? true),
    });
    /** @type {typeof listener.view} */
    const view = (...news) => {
      listener.view(...news);
      play.dispatchEvent(new Event("view"));
    };
    super(`tables/${game}/${name}/live`, { ...listener, greeting, view }, signal);
    this.#attention = greeting;
    onPresence(() => this.reportAttention(), signal);
    const ticking = listener.tick && setInterval(listener.tick, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** Tells the table whether its clock should run, after any moves that are waiting. */
  reportAttention() {
    this.tell(this.#attention());
  }

  /** Plays a move once the player is at the desktop, since a paused table takes none. @param {object} move */
  playWhenPresent(move) {
    const waiting = new AbortController();
    const look = () => {
      if (isAway()) return;
      waiting.abort();
      this.play(move);
    };
    onPresence(look, waiting.signal);
    look();
  }

  /**
   * Gives a command's `run` and `enabled`. The move is sent in turn, if it is still possible then.
   * @param {object | (() => object)} move @param {() => boolean} enabled
   */
  sending(move, enabled = () => true) {
    const send = () => enabled() && this.send(typeof move === "function" ? move() : move);
    return { enabled, run: () => this.inTurn(send) };
  }
}
