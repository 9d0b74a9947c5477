/** The owner's seat at one of their own tables, whose clock stops while they are away. */

import { Seat } from "../common/seat.js";
import { ask } from "../common/server.js";
import { isAway, onPresence } from "./presence.js";

/** @template View, Frame @extends {Seat<View, Frame>} */
export class Table extends Seat {
  /**
   * Starts the table, or resumes it. With a null set-up it only resumes.
   * @param {string} game @param {string} name @param {unknown} setup
   * @returns {Promise<any>} The view as it stands.
   */
  static async open(game, name, setup) {
    return (await ask("PUT", `tables/${game}/${name}`, { setup })).view;
  }

  /**
   * @param {string} game @param {string} name
   * @param {import("../common/seat.js").Listener<View, Frame>} listener @param {AbortSignal} signal
   */
  constructor(game, name, listener, signal) {
    const attends = () => !isAway() && (listener.attends?.() ?? true);
    super(`tables/${game}/${name}/live`, { ...listener, attends }, signal);
    onPresence(() => this.reportAttention(), signal);
  }
}
