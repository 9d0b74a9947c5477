/** The keyboard's cursor on the board, and what a screen reader finds there. */

import { announce, capitalised } from "../../desktop/words.js";
import { cardsOf, rankedTargets } from "./choices.js";
import { ntr, tr } from "./i18n.js";
import { heading } from "./layout/fans.js";
import { describe, nameOf, placeName } from "./narration.js";

/** @import { Where } from "./types.js" */

/** @type {Record<string, {x: number, y: number}>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** For ids that no other board has. */
let idsMade = 0;

export class Cursor {
  #board;
  #player;
  /** Index -1 follows the top of the pile. @type {Where} */
  #at = { depot: -1, index: -1 };

  /**
   * @param {import("./board.js").Board} board @param {import("./player-actions.js").PlayerActions} player
   * @param {{inTurn(act: () => void): void, catchUp(): void}} pace
   * @param {import("./balloons.js").Balloons} balloons
   */
  constructor(board, player, { inTurn, catchUp }, balloons) {
    this.#board = board;
    this.#player = player;
    const { element } = board;
    Object.assign(element, { role: "application", tabIndex: 0, ariaLabel: tr("Table") });
    element.ariaDescription = tr("Arrows move about. Enter plays a card. Space picks it up.");
    element.dataset.firstFocus = "";
    balloons.cursor = () => this.#where();
    element.addEventListener("pointerdown", () => this.#setShown(false));
    element.addEventListener("keyup", ({ key }) => key === "Tab" && this.#setShown(true));
    element.addEventListener("keydown", (event) => {
      const { key } = event;
      if (key === "Escape" && (player.holding || player.offer || player.hand?.armed)) {
        event.preventDefault(); // or it would pause the game too
        this.#putBack();
        this.#point();
      }
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(key in ARROWS) && !["Enter", " ", "Backspace"].includes(key)) return;
      event.preventDefault();
      if (event.repeat && !(key in ARROWS)) return;
      inTurn(() => {
        catchUp();
        if (player.hand?.armed) this.label();
        this.#press(key, event.shiftKey);
        this.#setShown(true);
        balloons.follow();
      });
    });
  }

  /** Goes back to the top of the cursor's pile. */
  reset() {
    this.#at = { depot: this.#at.depot, index: -1 };
  }

  /** Names every card and empty place that shows, and points at the cursor's. */
  label() {
    const [board, { view }] = [this.#board, this.#board];
    for (const [depot, pile] of view.piles.entries()) {
      const showing = this.#stops(depot);
      for (let index = -1; index < pile.length; index++) {
        const name =
          index < 0
            ? tr("{place}, empty", { place: placeName(view, depot) })
            : capitalised(nameOf(pile[index]));
        const element = board.elementAt({ depot, index });
        if (element) setName(element, showing.includes(index) ? name : null);
      }
    }
    this.#point();
  }

  /** @param {boolean} isShown */
  #setShown(isShown) {
    this.#board.element.classList.toggle("by-keyboard", isShown);
    this.#point();
  }

  #point() {
    const [board, where] = [this.#board, this.#where()];
    const element = where && board.elementAt(where);
    if (!where || !element) return;
    const isCovered = where.index !== board.top(where.depot).index;
    const isShown = board.element.classList.contains("by-keyboard");
    board.mark("cursor", [where]);
    board.mark("shown-whole", isShown && isCovered && !this.#player.holding ? [where] : []);
    element.id ||= `cursor-stop-${idsMade++}`;
    element.ariaDescription = describe(board.view, where);
    board.element.setAttribute("aria-activedescendant", element.id);
  }

  /** The cards of a depot that the cursor stops at, or its empty place. @param {number} depot */
  #stops(depot) {
    const { view } = this.#board;
    const showing = this.#board.showing(depot);
    const lifts = (/** @type {number} */ index) =>
      view.lifts.some((lift) => lift.depot === depot && lift.start === index);
    const { hand } = this.#player;
    const reachesAll = hand?.armed || hand?.isFree(depot);
    const stops = showing.filter(
      (n) => reachesAll || view.piles[depot][n][1] || n === showing.at(-1) || lifts(n),
    );
    return stops.length ? stops : [-1];
  }

  /** Where each depot stands: in the design, or with loose piles about, on the screen. */
  #places() {
    const { view, geometry } = this.#board;
    const { depots } = view.layout;
    const isDrawn = geometry.slots.length === depots.length;
    return isDrawn && depots.some((depot) => depot.onFelt) ? geometry.slots : depots;
  }

  /** Lists the depots in rows from the top, each from the left. */
  #readingOrder() {
    const places = this.#places();
    return [...places.keys()]
      .filter((depot) => this.#board.isPresent(depot))
      .sort((a, b) => places[a].y - places[b].y || places[a].x - places[b].x);
  }

  /** @returns {Where | undefined} */
  #where() {
    const [board, { depot, index }] = [this.#board, this.#at];
    const places = this.#places();
    if (places[depot] && board.isPresent(depot)) {
      return board.view.piles[depot][index] ? this.#at : board.top(depot);
    }
    // Its place has gone from the table, so take the nearest that is left.
    const order = this.#readingOrder();
    const from = places[depot] ?? places[order[0]];
    const distance = (/** @type {number} */ n) =>
      Math.hypot(places[n].x - from.x, places[n].y - from.y);
    const [nearest] = order.sort((a, b) => distance(a) - distance(b));
    return nearest === undefined ? undefined : board.top(nearest);
  }

  /** @param {string} key @param {boolean} isShifted */
  #press(key, isShifted) {
    const [board, player, where] = [this.#board, this.#player, this.#where()];
    const { holding } = player;
    if (!where) return;
    const isTappable = board.view.taps[where.depot] && !player.hand?.isFree(where.depot);
    if (key in ARROWS && isShifted && board.view.layout.depots[where.depot].onFelt) {
      player.hand?.slide(where.depot, ARROWS[key]);
    } else if (key in ARROWS) {
      this.#at = this.#neighbour(where, ARROWS[key]);
    } else if (key === "Backspace") {
      this.#putBack();
    } else if (holding) {
      player.drop(holding, where.depot);
    } else if (
      key === "Enter" ||
      player.offer ||
      player.hand?.armed ||
      where.index < 0 ||
      isTappable
    ) {
      const offered = player.offer?.depot;
      player.tap(where);
      this.#at = this.#choices()[0] ?? (offered === undefined ? where : board.top(offered));
    } else {
      this.#pickUp(where);
    }
  }

  #putBack() {
    const { holding } = this.#player;
    if (holding) this.#at = cardsOf(holding)[0];
    if (holding) announce(tr("Put back."));
    this.#player.letGo();
  }

  /** @param {Where} where */
  #pickUp(where) {
    const lift = this.#player.hold(where);
    if (!lift) return;
    if (lift.isFree) return announce(tr("Picked up. It can go to any pile."));
    if (!lift.targets.length) {
      this.#player.letGo();
      this.#player.nowhereFor(lift);
      return;
    }
    this.#at = this.#choices()[0];
    announce(
      ntr(
        "Picked up. It can go to {n} place.",
        "Picked up. It can go to {n} places.",
        lift.targets.length,
      ),
    );
  }

  /** Lists the targets or cards on offer, to which the arrows then keep. @returns {Where[]} */
  #choices() {
    const [board, { holding, offer }] = [this.#board, this.#player];
    if (holding?.isFree) return [];
    if (holding) return rankedTargets(board.view, holding).map((depot) => board.top(depot));
    return offer?.lifts.map((lift) => cardsOf(lift)[0]) ?? [];
  }

  /** @param {Where} where @param {{x: number, y: number}} way @returns {Where} */
  #neighbour(where, way) {
    const [board, { depots }] = [this.#board, this.#board.view.layout];
    const order = this.#readingOrder();
    const choices = this.#choices().sort((a, b) => order.indexOf(a.depot) - order.indexOf(b.depot));
    if (choices.length) {
      const at = choices.findIndex(
        ({ depot, index }) => depot === where.depot && index === where.index,
      );
      return /** @type {Where} */ (choices.at((at + way.x + way.y) % choices.length));
    }
    const [fan, stops] = [heading(depots[where.depot]), this.#stops(where.depot)];
    const along = Math.round(fan.x * way.x + fan.y * way.y);
    const index = along ? stops[stops.indexOf(where.index) + along] : undefined;
    if (index !== undefined) return { depot: where.depot, index };
    // Left and right go through every place in turn, so that none is out of reach.
    if (way.x) return board.top(order.at((order.indexOf(where.depot) + way.x) % order.length) ?? 0);
    const places = this.#places();
    const from = places[where.depot];
    const cost = (/** @type {number} */ n) =>
      Math.abs(places[n].y - from.y) + 2 * Math.abs(places[n].x - from.x);
    const ahead = order.filter((n) => (places[n].y - from.y) * way.y > 0);
    return ahead.length ? board.top(ahead.sort((a, b) => cost(a) - cost(b))[0]) : where;
  }
}

/** @param {HTMLElement} element @param {string | null} name Null hides it from screen readers. */
function setName(element, name) {
  if (element.role && element.ariaLabel === name) return;
  Object.assign(element, { role: "button", ariaLabel: name, ariaHidden: name ? null : "true" });
}
