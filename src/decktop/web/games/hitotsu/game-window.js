/** The window in which Hitotsu is played: the table, or the set-up in its place. */

import { button, h } from "../../common/dom.js";
import { GameFrame } from "../../desktop/game-frame.js";
import { sound } from "../../desktop/sound.js";
import { isStrayPress } from "../../desktop/stray-presses.js";
import { Table } from "../../desktop/table.js";
import { HitotsuTable, styled } from "../../embed/table/hitotsu-table.js";
import { commandsFor } from "./commands.js";
import { presetName } from "./house-rules.js";
import { SetupForm } from "./setup-form.js";

/** @typedef {import("../../embed/table/types.js").View} View */

/** @type {import("../../desktop/types.js").Opener} */
export async function openGameWindow(window) {
  const [view] = await Promise.all([Table.open("hitotsu", "own", {}), styled]);
  window.heading = "Hitotsu";
  window.idealSize = { width: 1040, height: 820 };
  new GameWindow(window, view);
}

class GameWindow {
  #window;
  #view;
  /** @type {Table<View, never>} */
  #table;
  #board = new HitotsuTable();
  #frame;
  /** @type {HTMLElement | null} */
  #setup = null;
  /** The old game stands still behind the set-up, but a paused table takes no move. */
  #isDealing = false;

  /** @param {import("../../desktop/window.js").DesktopWindow} window @param {View} view */
  constructor(window, view) {
    this.#window = window;
    this.#view = view;
    this.#table = new Table(
      "hitotsu",
      "own",
      {
        view: (next) => this.#take(next),
        refused: (reason) => this.#refused(reason),
        attends: () => this.#setup === null || this.#isDealing,
      },
      window.signal,
    );
    const { newGame, again, speed, load, save } = commandsFor(
      () => this.#view,
      this.#table,
      () => this.#openSetup(),
    );
    this.#frame = new GameFrame([newGame, again], this.#board);
    this.#frame.element.classList.add("hitotsu");
    window.menus = [{ title: "Game", items: [newGame, again, null, speed, null, load, save] }];
    window.body.append(this.#frame.element);
    this.#wireBoard();
    if (view.game === 0) this.#openSetup();
    this.#take(view);
  }

  #wireBoard() {
    const board = this.#board;
    board.sound = sound;
    board.toggleAttribute("data-first-focus", true);
    board.addEventListener("move", (event) =>
      this.#table.play(/** @type {CustomEvent} */ (event).detail),
    );
    board.addEventListener(
      "click",
      (event) => event.detail && isStrayPress() && event.stopPropagation(),
      true,
    );
  }

  /** @param {View} view */
  #take(view) {
    if (view.game !== this.#view.game) this.#closeSetup();
    this.#view = view;
    if (view.game === 0) return;
    this.#frame.setFact("Rules", presetName(view.options) ?? "House");
    this.#frame.setFact("Hand", view.round + 1);
    this.#frame.setFact("Playing to", view.size === 1 ? "One hand" : view.size);
    this.#frame.refreshTools();
    this.#board.show(view);
    if (this.#window.isFront && document.activeElement === document.body) this.#window.takeFocus();
  }

  /** @param {string} reason */
  #refused(reason) {
    const line = this.#setup?.querySelector("[role=alert]");
    if (line) line.textContent = reason;
    else this.#board.refuse(reason);
  }

  #openSetup() {
    if (this.#setup) return;
    const form = new SetupForm(this.#view);
    const deal = h("button", { class: "button default", "data-first-focus": true }, "Deal");
    const cancel = this.#view.game > 0 && button("Cancel", () => this.#closeSetup());
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#isDealing = true;
      this.#table.reportAttention();
      this.#table.play({ do: "new", ...form.value });
      this.#isDealing = false;
      this.#table.inTurn(() => this.#table.reportAttention());
    };
    this.#setup = h(
      "form",
      { class: "hitotsu-new", "aria-label": "New game", onsubmit },
      form.element,
      h("div", { class: "hitotsu-new-buttons" }, h("p", { role: "alert" }), cancel, deal),
    );
    this.#frame.element.hidden = true;
    this.#window.body.prepend(this.#setup);
    this.#table.reportAttention();
    deal.focus();
  }

  #closeSetup() {
    if (!this.#setup) return;
    this.#setup.remove();
    this.#setup = null;
    this.#frame.element.hidden = false;
    this.#table.reportAttention();
    if (this.#window.isFront) this.#board.focus();
  }
}
