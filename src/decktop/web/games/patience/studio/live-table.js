/** The table beside the text. It plays the last sound design, and keeps no records. */

import { fill, h } from "../../../common/dom.js";
import { GameFrame, NEW_GAME, UNDO_MOVE } from "../../../desktop/game-frame.js";
import { RESTART } from "../../../desktop/icon-art.js";
import { announce } from "../../../desktop/words.js";
import { joined } from "../../../language/language.js";
import { ask, RequestError } from "../../../transport/requests.js";
import { dealField } from "../deal-field.js";
import { ntr, ptr, tr } from "../i18n.js";
import { InteractiveBoard } from "../interactive-board.js";
import { changes, dealName, standing, withCutShortWarning } from "../narration.js";

/** @import { Cause, Outcome, Question, Trial } from "./types.js" */
/** @import { Message } from "../../../desktop/game-frame.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} shown The board has changed.
 * @property {(cause: Cause, text: string) => void} goTo
 * @property {(question: Question) => void} evaluate
 */

const RANDOM_DEALS = 999_999;
const QUOTED_LENGTH = 60;

export class LiveTable {
  /**
   * Moves that an edit has made illegal stay in it until the next move, so that taking the edit
   * back brings the game back.
   * @type {Trial}
   */
  trial = { text: "", deal: 1, moves: [] };
  element = h(
    "div",
    { class: "studio-table" },
    h("p", { class: "felt no-table" }, tr("The table appears when the design has no errors.")),
  );
  /** @type {{interactive: InteractiveBoard, frame: GameFrame} | null} */
  #parts = null;
  #played = 0;
  #isBusy = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  #isBehind = false;
  /** Buttons for the refusal that the player is about to show. @type {Message["actions"]} */
  #offered;
  #listener;
  #signal;
  #dealField = dealField(
    (number) => this.deal(number),
    (refusal) => this.#say(refusal),
  );

  /** @param {Listener} listener @param {AbortSignal} signal */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#signal = signal;
    const enabled = () => this.view !== undefined;
    /** @type {import("../../../desktop/types.js").Command[]} */
    this.commands = [
      {
        ...NEW_GAME,
        label: tr("New Deal"),
        enabled,
        run: () => this.deal(1 + Math.floor(Math.random() * RANDOM_DEALS)),
      },
      {
        label: ptr("toolbar", "Restart"),
        keys: ["r"],
        icon: RESTART,
        enabled,
        run: () => this.deal(),
      },
      {
        ...UNDO_MOVE,
        enabled: () => this.view?.canUndo ?? false,
        run: () => this.inTurn(() => this.view?.canUndo && this.#play(null)),
      },
    ];
  }

  get view() {
    return this.#parts?.interactive.board.view;
  }

  /** Runs `act` once every earlier move is answered. @param {() => void} act */
  inTurn(act) {
    if (this.#isBusy) this.#waiting.push(act);
    else act();
  }

  /** @param {number} [number] Without it, the same deal. */
  deal(number) {
    this.inTurn(() => {
      const deal = number ?? this.trial.deal;
      if (this.view) this.#try({ ...this.trial, deal, moves: [] }, "deal");
    });
  }

  /** Takes a new design, as it was tried while play may have gone on. @param {Trial} trial @param {Outcome} outcome */
  redesign(trial, outcome) {
    this.#isBehind = false;
    this.inTurn(() => {
      if (trial.moves === this.trial.moves) this.#show(trial, outcome, "edit");
      else this.#try({ ...this.trial, text: trial.text }, "edit");
    });
  }

  /** Keeps the table as it is while the text has errors. */
  fallBehind() {
    this.#isBehind = true;
    this.#say();
  }

  /** @param {string | null} move */
  #play(move) {
    this.#try({ ...this.trial, moves: [...this.trial.moves.slice(0, this.#played), move] }, "move");
  }

  /** @param {Trial} trial @param {"deal" | "move" | "edit"} why */
  async #try(trial, why) {
    this.#isBusy = true;
    try {
      /** @type {{table: Outcome}} */
      const { table } = await ask("POST", "studio/table", trial, this.#signal);
      if (why === "move" && table.refusal) this.#refused(table.refusal);
      else this.#show(trial, table, why);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (!this.#signal.aborted) this.#refused({ reason: error.message, cause: null });
    } finally {
      this.#isBusy = false;
      while (!this.#isBusy && this.#waiting.length) this.#waiting.shift()?.();
    }
  }

  /** @param {import("../types.js").View} view */
  #build(view) {
    const interactive = new InteractiveBoard(
      view,
      {
        inTurn: (act) => this.inTurn(act),
        send: (move) => this.#play(move),
        say: (message) => this.#say(message && { actions: this.#offered, ...message }),
      },
      this.#signal,
    );
    interactive.board.movesPiles = false; // a designer must see where the text puts them
    const frame = new GameFrame(this.commands, interactive.board.element);
    frame.setFact("Deal", this.#dealField, ptr("fact", "Deal"));
    fill(this.element, frame.element);
    return { interactive, frame };
  }

  /** @param {Trial} trial @param {Outcome} outcome @param {"deal" | "move" | "edit"} why */
  #show(trial, { view, frames, played, refusal }, why) {
    this.#parts ??= this.#build(view);
    const { interactive, frame } = this.#parts;
    if (why === "move") announce(changes(interactive.board.view, view));
    if (why === "deal") announce(dealName(view));
    [this.trial, this.#played] = [trial, played];
    interactive.show(view, why === "edit" ? [] : frames, why === "move" && view.status === "won");
    this.#dealField.value = String(view.deal);
    frame.setFact("Score", view.score);
    frame.setFact("Moves", view.moves, tr("Moves"));
    frame.refreshTools();
    if (refusal) {
      const reason = joined(
        tr("Your game stops before {move}.", { move: String(trial.moves[played]) }),
        refusal.reason,
      );
      this.#say({ tone: "prompt", ...this.#explained({ ...refusal, reason }) });
    } else this.#say();
    this.#listener.shown();
  }

  /** @param {NonNullable<Outcome["refusal"]>} refusal */
  #refused(refusal) {
    const { text, actions } = this.#explained(refusal);
    this.#offered = actions;
    this.#parts?.interactive.player.refused(text);
    this.#parts?.interactive.redraw();
    this.#offered = undefined;
  }

  /** @param {NonNullable<Outcome["refusal"]>} refusal @returns {Message} */
  #explained({ reason, cause }) {
    if (!cause) return { text: reason };
    const [{ text }, { expression }] = [this.trial, cause];
    const actions = [{ label: ptr("rule", "Show"), run: () => this.#listener.goTo(cause, text) }];
    if (expression)
      actions.push({
        label: ptr("rule", "Try"),
        run: () => this.#listener.evaluate({ ...cause, expression }),
      });
    const sentence = /[.!?…。！？]$/.test(reason) ? reason : `${reason}.`;
    const isShort = expression && expression.length <= QUOTED_LENGTH;
    const rule = isShort ? `${cause.path}: ${expression}` : `${cause.path}.`;
    return { text: joined(sentence, tr("Refused by {rule}", { rule })), actions };
  }

  /** @param {Message} [message] Without it, how the game stands. */
  #say(message) {
    if (!this.#parts) return;
    const { view } = this.#parts.interactive.board;
    const usual = standing(view);
    if (usual.headline)
      usual.text = ntr("After {n} move.", "After {n} moves.", view.moves); // no clock runs here
    else if (!view.moves)
      usual.text = tr("Play here. If a move is refused, this line names the key.");
    if (this.#isBehind) usual.text = tr("The text has errors, so this is its last good version.");
    this.#parts.frame.say(message ?? (this.#isBehind ? usual : withCutShortWarning(view, usual)));
  }
}
