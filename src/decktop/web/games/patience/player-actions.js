/** What the player does at the board. Pointer and keyboard both come down to these few acts. */

import { shake } from "../../cards/motion.js";
import { SUIT_NAMES } from "../../cards/names.js";
import { dialog } from "../../desktop/dialogs.js";
import { sound } from "../../desktop/sound.js";
import { announce, capitalised } from "../../desktop/words.js";
import {
  cardsOf,
  landed,
  liftAt,
  liftsTo,
  questionAbout,
  rankedTargets,
  targetOf,
} from "./choices.js";
import { ntr, tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";
import { nameOf, standing } from "./narration.js";

/** @import { Lift, Where } from "./types.js" */

/**
 * @typedef {object} Outputs
 * @property {(move: string) => void} send
 * @property {(message?: import("../../desktop/game-frame.js").Message) => void} say With no
 *   message, the line goes back to how the game stands.
 */

export class PlayerActions {
  /** The group in hand. @type {Lift | null} */
  holding = null;
  /** An empty place, with the groups that could fill it. @type {{depot: number, lifts: Lift[]} | null} */
  offer = null;
  /** Play outside the rules, at a table that has it. @type {import("./free-hand.js").FreeHand | null} */
  hand = null;
  #board;
  #outputs;
  /** The cards to shake if the server refuses. @type {Where[]} */
  #asked = [];

  /** @param {import("./board.js").Board} board @param {Outputs} outputs */
  constructor(board, outputs) {
    this.#board = board;
    this.#outputs = outputs;
  }

  /** @param {Where} where */
  tap(where) {
    if (this.hand?.tap(where)) return;
    const { view } = this.#board;
    const [depot, lift, offer] = [view.layout.depots[where.depot], liftAt(view, where), this.offer];
    this.letGo();
    if (view.status !== "playing" || (offer && offer.depot === where.depot)) return;
    if (offer && lift && offer.lifts.includes(lift)) this.drop(lift, offer.depot);
    else if (view.taps[where.depot]) this.#send(depot.name);
    else if (where.index < 0) this.#fetch(where.depot);
    else if (lift?.targets.length) this.drop(lift, rankedTargets(view, lift)[0]);
    else if (depot.isTapped && !view.piles[where.depot][where.index][1])
      this.#send(depot.name, [where]);
    else if (lift) this.nowhereFor(lift);
    else this.#send(questionAbout(view, where), [where]);
  }

  /**
   * Takes up a group and lights its targets, or finds out why not.
   * @param {Where} where @param {"card" | "pile"} [just] From a free pile, in place of the usual group.
   */
  pickUp(where, just) {
    const { view } = this.#board;
    this.letGo();
    if (view.status !== "playing" || where.index < 0) return null;
    const free = this.hand?.isFree(where.depot) ? this.hand.liftAt(where, just) : null;
    this.holding = free ?? liftAt(view, where) ?? null;
    if (!this.holding) {
      this.#send(questionAbout(view, where), [where]);
      return null;
    }
    this.#board.mark(
      "target",
      free ? [] : this.holding.targets.map(({ depot }) => this.#board.top(depot)),
    );
    sound("lift");
    return this.holding;
  }

  /** Takes up a group, which stays raised until it is given a place. @param {Where} where @param {"card" | "pile"} [just] */
  hold(where, just) {
    const lift = this.pickUp(where, just);
    if (lift) this.#board.mark("chosen", cardsOf(lift));
    return lift;
  }

  /** Leaves a group on the bare felt. Carried cards stay where they are until the view comes. @param {Lift} lift @param {import("./gestures.js").Point} point */
  leave(lift, point) {
    this.holding = null;
    this.hand?.carry(lift, point);
  }

  /** Sends a drop. An illegal one comes back with the design's reason. @param {Lift} lift @param {number} depot */
  drop(lift, depot) {
    const [{ layout, piles }, target] = [this.#board.view, targetOf(lift, depot)];
    const move = `${lift.text}>${layout.depots[depot].name}`;
    this.letGo();
    if (lift.isFree && depot === lift.depot) return;
    if (target?.calls) {
      this.#call(move);
      return;
    }
    if (target?.isPlain) this.#board.draw(landed(piles, lift, depot));
    if (lift.isFree || layout.depots[depot].onFelt) this.hand?.carry(lift, depot);
    else this.#send(move);
  }

  letGo() {
    this.hand?.letGo();
    if (this.offer || this.holding?.isFree) this.#outputs.say();
    this.holding = this.offer = null;
    if (this.#board.cards.isCarrying) this.#board.draw(this.#board.view.piles);
    for (const mark of ["target", "aimed", "chosen"]) this.#board.mark(mark, []);
  }

  /** @param {Lift} lift */
  nowhereFor(lift) {
    const card = this.#board.view.piles[lift.depot][lift.start];
    this.#asked = cardsOf(lift);
    this.refused(
      card[1]
        ? tr("The {card} has nowhere to go.", { card: nameOf(card) })
        : tr("That card has nowhere to go."),
    );
  }

  /** @param {string} reason */
  refused(reason) {
    for (const where of this.#asked.splice(0)) {
      const element = this.#board.elementAt(where);
      if (element) shake(element);
    }
    // The end of a game stays in view, with the reason beside it.
    this.#outputs.say({ tone: "refusal", ...standing(this.#board.view), text: reason });
    sound("refuse");
  }

  /** @param {number} depot */
  #fetch(depot) {
    const { view } = this.#board;
    const lifts = liftsTo(view, depot);
    if (lifts.length === 1) return this.drop(lifts[0], depot);
    if (!lifts.length) return this.#send(view.layout.depots[depot].name);
    this.offer = { depot, lifts };
    this.#board.mark(
      "target",
      lifts.map((lift) => cardsOf(lift)[0]),
    );
    this.#board.mark("aimed", [{ depot, index: -1 }]);
    const text = ntr(
      "{n} card can go there. Choose the one that is lit.",
      "{n} cards can go there. Choose one of those that are lit.",
      lifts.length,
    );
    this.#outputs.say({ text });
    announce(text);
    sound("lift");
  }

  /** @param {string} move */
  async #call(move) {
    const names = Object.values(SUIT_NAMES).map(capitalised);
    const choice = await dialog({
      title: tr("Call a suit"),
      buttons: [tr("Cancel"), ...names],
      art: PATIENCE,
    });
    const suit = Object.keys(SUIT_NAMES)[names.indexOf(choice)];
    if (suit) this.#send(`${move}=${suit}`);
  }

  /** @param {string} move @param {Where[]} about */
  #send(move, about = []) {
    this.#asked = about;
    this.#outputs.send(move);
  }
}
