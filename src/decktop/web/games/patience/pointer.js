/** Mouse and touch: tapping, dragging, and holding a covered card to see it. */

import { cardsOf, targetOf } from "./choices.js";
import { watchGestures } from "./gestures.js";

/** @import { Lift, Where } from "./types.js" */
/** @import { Point } from "./gestures.js" */

/** Where cards may lie loose, so much of one must be over a pile for it to join that. */
const JOINING = 0.4;

/**
 * @param {import("./board.js").Board} board
 * @param {import("./player-actions.js").PlayerActions} player
 * @param {{inTurn(act: () => void): void, catchUp(): void}} pace `catchUp` skips to the latest view.
 */
export function watchPointer(board, player, { inTurn, catchUp }) {
  /** The covered card that is being shown whole. @type {Where | null} */
  let held = null;
  /** The top card of a free pile that has been held, and now comes away whole. @type {Where | null} */
  let gripped = null;
  /** Quick taps all count while they draw from a stock; elsewhere a double-click is one tap. */
  let isDrawing = false;
  /** @type {{lift: Lift, from: Point, spots: import("../../cards/motion.js").Spot[]} | null} */
  let drag = null;
  let by = { x: 0, y: 0 };

  /** Where the first card of the carried group is. */
  function carriedSpot() {
    const [first] = /** @type {NonNullable<typeof drag>} */ (drag).spots;
    return { x: first.x + by.x, y: first.y + by.y, angle: 0 };
  }

  /** The depot that the carried group lies over most, among these. @param {number[]} depots */
  function mostOverlapped(depots) {
    const { width, height } = board.geometry.card;
    const least = player.hand?.leavesCards ? JOINING * width * height : 0;
    const areas = depots.map((depot) => board.overlap(carriedSpot(), depot));
    const most = Math.max(0, ...areas);
    return most > least ? depots[areas.indexOf(most)] : undefined;
  }

  function carry() {
    if (!drag || player.holding !== drag.lift) return;
    const { lift, spots } = drag;
    for (const [n, { x, y }] of spots.entries()) {
      const [id] = board.view.piles[lift.depot][lift.start + n];
      board.cards.carry(id, { x: x + by.x, y: y + by.y, angle: 0 });
    }
    const aimed = mostOverlapped(lift.targets.map((target) => target.depot));
    board.mark("aimed", aimed === undefined ? [] : [board.top(aimed)]);
  }

  function drop() {
    if (!drag || player.holding !== drag.lift) return;
    const [{ lift, from }, { piles, layout }] = [drag, board.view];
    const legal = mostOverlapped(lift.targets.map((target) => target.depot));
    const isGone = layout.depots[lift.depot].onFelt && lift.count === piles[lift.depot].length;
    const present = [...piles.keys()].filter(
      (n) => board.isPresent(n) && !(isGone && n === lift.depot),
    );
    const depot = legal ?? mostOverlapped(present);
    const target = depot === undefined ? undefined : targetOf(lift, depot);
    const under = board.find({ x: from.x + by.x, y: from.y + by.y });
    const isSorting = under?.depot === lift.depot && layout.depots[lift.depot].isLoose;
    const isSlip = Math.hypot(by.x, by.y) < Math.min(16, board.geometry.card.width / 3);
    const spot = carriedSpot();
    drag = held = null;
    if (depot === undefined && player.hand?.leavesCards) return player.leave(lift, spot);
    if (isSorting) board.sort(cardsOf(lift)[0], under.index);
    player.letGo();
    if (isSorting) return;
    if (depot !== undefined && (target || depot !== lift.depot)) player.drop(lift, depot);
    // A hurried click travels a few pixels, and is still meant as a click.
    else if (isSlip) player.tap(cardsOf(lift)[0]);
  }

  watchGestures(board.element, {
    press: catchUp,
    tap(at, count) {
      inTurn(() => {
        catchUp();
        const [where, { holding }] = [board.find(at), player];
        if (holding?.isFree)
          return where ? player.drop(holding, where.depot) : player.leave(holding, at);
        const draws = where !== null && board.view.taps[where.depot] === "draw";
        if (count === 1) isDrawing = draws;
        // Hurrying through the stock must not run on into a redeal.
        if (isDrawing && !draws) return;
        if (!isDrawing && count % 2 === 0) return where && player.hand?.tapAgain(where);
        if (where) player.tap(where);
        else player.letGo();
      });
    },
    hold(at) {
      const where = board.find(at);
      const isSquared =
        where &&
        board.showing(where.depot).at(0) === where.index &&
        where.index === board.top(where.depot).index;
      if (where && isSquared && !player.hand?.armed && player.hand?.isFree(where.depot)) {
        gripped = where;
        player.hold(where, "pile");
        return true;
      }
      const card = where && board.view.piles[where.depot][where.index];
      if (!where || !card?.[1]) return false;
      const { covers } = board.view.layout.depots[where.depot];
      const isUnder = where.index !== board.top(where.depot).index;
      if (!isUnder && !covers.some((depot) => board.view.piles[depot].length)) return false;
      held = where;
      board.draw(board.view.piles, { opened: where.depot });
      board.mark("shown-whole", [where]);
      return true;
    },
    lift(from) {
      inTurn(() => {
        catchUp();
        const where = gripped ?? held ?? board.find(from);
        board.mark("shown-whole", []);
        const lift = where && player.pickUp(where, gripped ? "pile" : held ? "card" : undefined);
        gripped = null;
        const spots =
          lift && cardsOf(lift).map(({ depot, index }) => board.geometry.cards[depot][index]);
        drag = lift && spots && { lift, from, spots };
        carry();
      });
    },
    drag(offset) {
      by = offset;
      carry();
    },
    drop(offset) {
      inTurn(() => {
        by = offset;
        drop();
      });
    },
    release() {
      inTurn(() => {
        if (gripped) {
          player.letGo();
          player.hand?.offerTools(gripped);
          gripped = null;
        }
        if (!drag && !held) return;
        if (drag) player.letGo();
        drag = held = null;
        board.mark("shown-whole", []);
        board.draw(board.view.piles);
      });
    },
  });
}
