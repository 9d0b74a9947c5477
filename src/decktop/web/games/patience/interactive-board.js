/** A board in play: runs each view's frames, and takes the player's input. */

import { celebrate } from "../../cards/celebrate.js";
import { cardFace } from "../../cards/faces.js";
import { prefersStillness } from "../../cards/motion.js";
import { onResize } from "../../common/dom.js";
import { onSetting } from "../../desktop/settings.js";
import { sound } from "../../desktop/sound.js";
import { Balloons } from "./balloons.js";
import { Board } from "./board.js";
import { tr } from "./i18n.js";
import { Cursor } from "./keyboard.js";
import { AIDS } from "./options.js";
import { PlayerActions } from "./player-actions.js";
import { watchPointer } from "./pointer.js";

/** @import { Card, Frame, View } from "./types.js" */
/** @typedef {Card[][]} Piles */

export class InteractiveBoard {
  #cursor;
  /** What is still to be shown; the last is the view itself. @type {Piles[]} */
  #queue = [];
  #timer = 0;
  #owesCelebration = false;
  #endCelebration = () => {};

  /**
   * @param {View} view
   * @param {import("./player-actions.js").Outputs & {inTurn(act: () => void): void}} table
   * @param {AbortSignal} signal
   */
  constructor(view, table, signal) {
    this.board = new Board(view);
    this.player = new PlayerActions(this.board, table);
    const pace = { inTurn: table.inTurn, catchUp: () => this.catchUp() };
    this.balloons = new Balloons(this.board, table.say, signal);
    this.#cursor = new Cursor(this.board, this.player, pace, this.balloons);
    watchPointer(this.board, this.player, pace);
    onResize(this.board.element, (size) => this.#resize(size), signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.player.hand?.letGo();
    });
    onSetting(AIDS.key, () => this.redraw(), signal);
  }

  /** @param {View} view @param {Frame[]} frames @param {boolean} celebrates */
  show(view, frames, celebrates) {
    this.#endCelebration();
    this.player.letGo();
    this.balloons.stop();
    this.board.adopt(view);
    this.#cursor.reset();
    this.#owesCelebration = celebrates;
    this.#queue = [...(prefersStillness() ? [] : frames), view].map(({ piles }) => piles);
    this.#next();
  }

  redraw() {
    this.#queue = [this.board.view.piles];
    this.#next();
  }

  /** Skips any animation, and shows the latest view. */
  catchUp() {
    this.#endCelebration();
    if (this.#queue.length) this.redraw();
  }

  /** @param {DOMRectReadOnly} size */
  #resize(size) {
    if (!size.width) return;
    this.#queue = [];
    this.board.resize(size);
    this.#cursor.label();
  }

  #next() {
    clearTimeout(this.#timer);
    const piles = this.#queue.shift();
    if (!piles) {
      if (this.#owesCelebration) this.#celebrate();
      return;
    }
    const duration = this.board.draw(piles);
    if (!this.#queue.length) this.#cursor.label();
    // A long cascade hurries, each step setting off before the last has landed.
    const wait = duration * (this.#queue.length > 4 ? 0.4 : 0.85);
    this.#timer = setTimeout(() => this.#next(), wait);
  }

  #celebrate() {
    const { view, geometry, element } = this.board;
    const { isCompact, height } = geometry.placement;
    const isHome = (/** @type {number} */ n) => view.layout.depots[n].type === "Foundation";
    const hasHome = view.piles.some((pile, n) => isHome(n) && pile.some(([, face]) => face));
    const jumpers = view.piles
      .flatMap((pile, n) =>
        pile.flatMap(([, face], index) => {
          if (!face || (hasHome && !isHome(n))) return [];
          const picture = cardFace(face, isCompact ? "top" : "full", height);
          return [{ spot: geometry.cards[n][index], picture, depth: pile.length - index }];
        }),
      )
      .sort((a, b) => a.depth - b.depth);
    this.#owesCelebration = false;
    this.#endCelebration = celebrate(element, jumpers, geometry.card.height, tr("You won!"));
    sound("win");
  }
}
