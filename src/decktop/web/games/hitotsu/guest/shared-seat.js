/** A seat at a shared table, joined to the element that shows it. The owner and guests use the same. */

import { Seat } from "../../../common/seat.js";
import { ptr, tr } from "../i18n.js";
import { HitotsuTable } from "../table/hitotsu-table.js";

/** @import { Place, View } from "./types.js" */

export class SharedSeat {
  board = new HitotsuTable();
  /** @type {View | null} */
  view = null;
  /** Until the server says, nobody is taken for absent. @type {number[] | null} */
  #present = null;
  /** @type {Seat<View, never>} */
  #seat;

  /**
   * @param {string} id @param {string | null} token The owner has none.
   * @param {{change(view: View): void, refused(reason: string): void,
   *   gone(reason: string, isKept: boolean): void, link?(isUp: boolean): void}} on
   * @param {AbortSignal} [signal]
   */
  constructor(id, token, on, signal) {
    const show = (/** @type {View} */ view) => {
      this.view = view;
      const absent = [...view.places.keys()].filter((seat) => this.isAbsent(view.places[seat]));
      if (view.phase !== "gathering") this.board.show(view, absent);
      on.change(view);
    };
    this.#seat = new Seat(
      `shared/${encodeURIComponent(id)}/live`,
      {
        ...on,
        greeting: token === null ? undefined : () => ({ type: "sit", token }),
        view: show,
        present: (tickets) => {
          this.#present = tickets;
          if (this.view) show(this.view);
        },
        refused: (reason) => {
          this.board.refuse(reason);
          on.refused(reason);
        },
      },
      signal,
    );
    this.board.onMove = (move) => this.play(move);
  }

  /** @param {object} move */
  play(move) {
    this.#seat.play(move);
  }

  /** @param {Place} place */
  isAbsent({ holder, ticket }) {
    return holder === "person" && this.#present?.includes(ticket) === false;
  }

  /** What to say of a seat, beside its name. @param {Place} place */
  standing(place) {
    if (place.holder !== "person")
      return place.holder === "open" ? tr("offered to the next guest") : "";
    return [
      place.ticket === this.view?.ticket
        ? ptr("seat", "you")
        : place.ticket === 0 && place.name !== "Host" && ptr("seat", "host"),
      this.isAbsent(place) && ptr("seat", "away"),
      place.standIn && tr("the computer is playing"),
      place.isOffered && tr("offered to the next guest"),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
