/** The free-hand tools: what each is called, where it works, and the move that it makes. */

import { tr } from "./i18n.js";
import { vacantPlaces } from "./loose-piles.js";

/** @import { View, Where } from "./types.js" */
/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} asks What a player who has taken it from the menu must choose.
 * @property {(board: Board, where: Where) => object | Promise<object | null>} move
 * @property {(view: View, where: Where) => boolean} [fits] Whether it would do anything to this card.
 * @property {(view: View) => boolean} [isOffered]
 * @property {string} [done] For a screen reader, where no card changes its pile.
 */

const [CARD, PILE] = [tr("Choose a card."), tr("Choose a pile.")];

/** For each fan of a design, the tool's that is nearest to it. */
const NEAREST = {
  None: "None",
  Down: "Down",
  Up: "Down",
  Right: "Right",
  Left: "Right",
  Radial: "Right",
};

/** @param {View} view @param {Where} where */
const isPile = (view, { depot }) => view.piles[depot].length > 1;

/** @param {string} name @returns {Tool["move"]} */
const using =
  (name) =>
  (_, { depot, index }) => ({ do: name, pile: depot, index: Math.max(0, index) });

/** @param {string} label @param {"None" | "Down" | "Right"} fan @returns {Tool} */
function fanning(label, fan) {
  return {
    label,
    asks: PILE,
    move: (_, { depot }) => ({ do: "fan", pile: depot, fan }),
    fits(view, where) {
      const depot = view.layout.depots[where.depot];
      return isPile(view, where) && (depot.fanWindow ? "None" : NEAREST[depot.fan]) !== fan;
    },
    done: fan === "None" ? tr("Squared.") : tr("Fanned."),
  };
}

/** @type {Tool} */
export const TURN_CARD = {
  label: tr("Turn the Card"),
  asks: CARD,
  move: using("turnCard"),
  done: tr("Turned over."),
};

/** @type {Tool} */
export const SHUFFLE = {
  label: tr("Shuffle the Pile"),
  asks: PILE,
  move: using("shufflePile"),
  fits: isPile,
  done: tr("Shuffled."),
};

/** @type {Tool} */
export const GATHER = { label: tr("Gather All Cards"), asks: PILE, move: using("gather") };

/** @type {Tool[]} */
export const TOOLS = [
  TURN_CARD,
  {
    label: tr("Pull to the Top"),
    asks: CARD,
    move: using("pull"),
    fits: (view, { depot, index }) => index < view.piles[depot].length - 1,
    done: tr("The card is now on top."),
  },
  {
    label: tr("Lay on the Table"),
    asks: CARD,
    move(board, { depot, index }) {
      const [to] = vacantPlaces(board, depot, 1);
      return { do: "carry", pile: depot, index: Math.max(0, index), count: 1, to };
    },
    fits: (view, where) => isPile(view, where) || !view.layout.depots[where.depot].onFelt,
    isOffered: (view) => view.hand.mayLieLoose,
  },
  {
    label: tr("Turn the Pile"),
    asks: PILE,
    move: using("turnPile"),
    fits: isPile,
    done: tr("Turned over."),
  },
  SHUFFLE,
  {
    label: tr("Deal from the Pile…"),
    asks: PILE,
    move: async (board, { depot }) => (await import("./deal-out.js")).askDeal(board, depot),
    fits: isPile,
  },
  fanning(tr("Square the Pile"), "None"),
  fanning(tr("Fan Down"), "Down"),
  fanning(tr("Fan Across"), "Right"),
  GATHER,
];
