/** Play outside the rules: the rules' switch, cards that go anywhere, and the tools. */

import { prefersStillness } from "../../cards/motion.js";
import { clamp, stylesheet } from "../../common/dom.js";
import { sound } from "../../desktop/sound.js";
import { announce } from "../../desktop/words.js";
import { joined } from "../../language/language.js";
import { GATHER, SHUFFLE, TOOLS, TURN_CARD } from "./hand-tools.js";
import { tr } from "./i18n.js";
import { ACROSS, placeOf } from "./loose-piles.js";
import { placeName } from "./narration.js";
import { openToolMenu } from "./tool-menu.js";

/** @import { Frame, Lift, View, Where } from "./types.js" */
/** @import { Tool } from "./hand-tools.js" */
/** @import { Point } from "./gestures.js" */
/** @import { Message } from "../../desktop/game-frame.js" */

await stylesheet(import.meta.resolve("./free-hand.css"));

/** How far a key slides a loose pile. */
const STEP = ACROSS / 20;
const NO_RECORD = tr("This deal keeps no record.");

export class FreeHand {
  /** The tool that was taken from the menu, and waits for its card. @type {Tool | null} */
  armed = null;
  #board;
  #player;
  #table;
  #say;
  #closeMenu = () => {};

  /**
   * @param {import("./interactive-board.js").InteractiveBoard} interactive
   * @param {import("../../desktop/table.js").Table<View, Frame>} table
   * @param {import("./player-actions.js").Outputs["say"]} say
   */
  constructor({ board, player }, table, say) {
    this.#board = board;
    this.#player = player;
    this.#table = table;
    this.#say = say;
    player.hand = this;
  }

  /** The items of the Game menu. @returns {import("../../desktop/types.js").Item[]} */
  commands() {
    const hand = () => this.#board.view.hand;
    const isUnwon = () => this.#board.view.status !== "won";
    /** @param {Tool} tool */
    const command = (tool) => ({
      label: tool.label,
      enabled: () => hand().hasTools && isUnwon() && this.#offers(tool),
      run: () => this.#arm(tool),
    });
    return [
      {
        label: tr("Rules Off"),
        checked: () => hand().isOff,
        ...this.#table.sending(
          () => ({ do: hand().isOff ? "rulesOn" : "rulesOff" }),
          () => isUnwon() && !hand().isFreeTable,
        ),
      },
      {
        label: tr("Tools"),
        items: () =>
          hand().hasTools
            ? TOOLS.map(command)
            : [{ label: tr("Only with the rules off"), enabled: () => false, run() {} }],
      },
    ];
  }

  /** Says how the game stands, if play by hand has changed that. @param {Message} usual @returns {Message} */
  standing(usual) {
    const { hand, status } = this.#board.view;
    if (hand.isFreeTable) {
      return {
        text: tr("Drag a card anywhere, or hold a pile to drag it whole. Tap one for tools."),
      };
    }
    if (hand.isOff) {
      const { run } = this.#table.sending({ do: "rulesOn" }, () => this.#board.view.hand.isOff);
      return {
        tone: "prompt",
        headline: tr("The rules are off."),
        text: tr("Drag or tap any card."),
        actions: [{ label: tr("Rules On"), run }],
      };
    }
    if (!hand.isUsed) return usual;
    if (status === "won") return { tone: "won", headline: tr("You won!"), text: NO_RECORD };
    if (!hand.isJudged) return { text: tr("The game cannot end while cards lie loose.") };
    return usual.text ? usual : { text: NO_RECORD };
  }

  /** Whether no rule holds a pile's cards. @param {number} depot */
  isFree(depot) {
    const { hand, layout } = this.#board.view;
    return hand.isOff || Boolean(layout.depots[depot].onFelt);
  }

  /** Whether a card that is dropped on the bare felt stays there. */
  get leavesCards() {
    const { isOff, isOpen, isJudged } = this.#board.view.hand;
    return isOff || isOpen || !isJudged;
  }

  /** What comes away from a free pile. @param {Where} where @param {"card" | "pile"} [just] @returns {Lift} */
  liftAt({ depot, index }, just) {
    const { layout, piles } = this.#board.view;
    const { isLoose, unit } = layout.depots[depot];
    const isSingle = just ? just === "card" : isLoose || unit === "Single";
    const start = just === "pile" ? 0 : index;
    const targets = [...piles.keys()]
      .filter((n) => n !== depot && this.#board.isPresent(n))
      .map((n) => ({ depot: n, calls: false, isPlain: true }));
    const count = isSingle ? 1 : piles[depot].length - start;
    return { text: "", depot, start, count, targets, isFree: true };
  }

  /** Puts a group on a pile, or on the felt with its first card's centre at a point. @param {Lift} lift @param {number | Point} to */
  carry({ depot, start, count }, to) {
    const { geometry, size } = this.#board;
    const place = typeof to === "number" ? to : placeOf(to, geometry.card, size);
    this.#table.send({ do: "carry", pile: depot, index: start, count, to: place });
  }

  /** Moves a loose pile a step across the felt. @param {number} depot @param {Point} way */
  slide(depot, way) {
    const { layout, piles } = this.#board.view;
    const from = layout.depots[depot].onFelt;
    if (!from) return;
    const [x, y] = [from.x * ACROSS + way.x * STEP, from.y * ACROSS + way.y * STEP].map((each) =>
      Math.round(clamp(each, 0, ACROSS)),
    );
    this.#table.send({
      do: "carry",
      pile: depot,
      index: 0,
      count: piles[depot].length,
      to: { x, y },
    });
  }

  /** Acts on a tap, unless it is one for the rules. @param {Where} where @returns {boolean} Whether it did. */
  tap(where) {
    const tool = this.armed;
    if (!tool && (!this.isFree(where.depot) || this.#board.view.taps[where.depot])) return false;
    this.#player.letGo();
    if (tool) this.#use(tool, where);
    else this.offerTools(where);
    return true;
  }

  /** The second half of a double tap turns a free card over. @param {Where} where */
  tapAgain(where) {
    const isCard = where.index >= 0 && !this.#board.view.taps[where.depot];
    if (isCard && this.isFree(where.depot)) this.#use(TURN_CARD, where);
  }

  /** @param {Where} where */
  offerTools(where) {
    const [board, { view }] = [this.#board, this.#board];
    const [card, size] = [board.elementAt(where), view.piles[where.depot].length];
    if (!card) return;
    /** @type {import("../../desktop/types.js").Command[]} */
    const items = (size ? TOOLS : [GATHER])
      .filter((tool) => this.#offers(tool) && (tool.fits?.(view, where) ?? true))
      .map((tool) => ({ label: tool.label, run: () => this.#use(tool, where) }));
    const pickUp = () => {
      if (!this.#player.hold(where, "pile")) return;
      this.#say({ tone: "prompt", text: tr("Choose where the pile goes.") });
    };
    if (size > 1) items.push({ label: tr("Move the Pile"), run: pickUp });
    const title = tr("Tools for {pile}", { pile: placeName(view, where.depot) });
    this.#closeMenu();
    board.mark("chosen", [where]);
    this.#closeMenu = openToolMenu(title, items, card, board.element, () =>
      board.mark("chosen", []),
    );
  }

  /** Closes the menu, and puts down the tool. */
  letGo() {
    this.#closeMenu();
    if (!this.armed) return;
    this.armed = null;
    this.#board.element.classList.remove("armed");
    this.#say();
  }

  /** @param {Tool} tool */
  #offers(tool) {
    return tool.isOffered?.(this.#board.view) ?? true;
  }

  /** @param {Tool} tool */
  #arm(tool) {
    const { element, view } = this.#board;
    this.#player.letGo();
    this.armed = tool;
    element.classList.add("armed");
    element.focus();
    const cost = view.moves
      ? tr("This game will then count as not won.")
      : tr("This deal will then keep no record.");
    this.#say({
      tone: "prompt",
      headline: tool.label,
      text: joined(tool.asks, view.keepsRecord && !view.hand.isFreeTable && cost),
      actions: [{ label: tr("Cancel"), run: () => this.letGo() }],
    });
  }

  /** @param {Tool} tool @param {Where} where */
  async #use(tool, where) {
    const move = await tool.move(this.#board, where);
    if (!move) return;
    this.#table.play(move);
    if (where.index < 0 || !(tool.fits?.(this.#board.view, where) ?? true)) return;
    if (tool.done) announce(tool.done);
    if (tool === SHUFFLE) this.#riffle(where.depot);
  }

  /** Shows a shuffle, in which no card seems to move. @param {number} depot */
  #riffle(depot) {
    sound("deal");
    if (prefersStillness()) return;
    for (const [n, [id]] of this.#board.view.piles[depot].slice(-4).entries()) {
      const translate = ["0", n % 2 ? "35%" : "-35%", "0"];
      this.#board.cards.card(id)?.animate({ translate }, { duration: 200, iterations: 2 });
    }
  }
}
