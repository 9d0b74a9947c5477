/** The window in which Hitotsu is played on this device: the table, or the set-up in its place. */

import { button, h } from "../../common/dom.js";
import { GameFrame } from "../../desktop/game-frame.js";
import { Table } from "../../desktop/table.js";
import { transport } from "../../transport/transport.js";
import { commandsFor, invite } from "./commands.js";
import { tr } from "./i18n.js";
import { RulesForm } from "./rules-form.js";
import { SeatList } from "./seat-list.js";
import { HitotsuTable, styled } from "./table/hitotsu-table.js";
import { attachTable, panel, showFacts } from "./window-parts.js";

/** @typedef {import("./table/types.js").View & {hasDisplaced?: boolean}} View */

const SET_ASIDE = tr("The unfinished game is kept in File > Games Set Aside.");

/** @type {import("../../desktop/types.js").Opener} */
export async function openGameWindow(window) {
  const [view] = await Promise.all([Table.open("hitotsu", "own", {}), styled]);
  window.heading = "Hitotsu";
  window.idealSize = { width: 1040, height: 820 };
  window.grows = true;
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
  #isMoving = false;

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
        attends: () => this.#setup === null || this.#isMoving,
      },
      window.signal,
    );
    const { newGame, again, invite, another, sharing, speed, load, save, statistics, rules } =
      commandsFor(
        () => this.#view,
        (move) => this.#play(move),
        () => this.#openSetup(),
      );
    const { share } = transport.can;
    this.#frame = new GameFrame([newGame, again, ...(share ? [invite] : []), rules], this.#board);
    const guests = share ? [invite, another, sharing, null] : [];
    const items = [newGame, again, speed, null, ...guests, load, save];
    window.menus = [{ title: tr("Game"), items: [...items, null, statistics, rules] }];
    attachTable(window, this.#frame, this.#board);
    this.#board.onMove = (move) => this.#play(move);
    if (view.game === 0) this.#openSetup();
    this.#take(view);
  }

  /** @param {object} move */
  #play(move) {
    if (!this.#setup) return this.#table.play(move);
    this.#isMoving = true;
    this.#table.reportAttention();
    this.#table.play(move);
    this.#isMoving = false;
    this.#table.inTurn(() => this.#table.reportAttention());
  }

  /** @param {View} view */
  #take(view) {
    if (view.game !== this.#view.game) this.#closeSetup();
    this.#view = view;
    if (view.game === 0) return;
    showFacts(this.#frame, view);
    this.#frame.say({ text: view.hasDisplaced ? SET_ASIDE : "" });
    this.#board.show(view);
    if (this.#window.isFront && document.activeElement === document.body) this.#window.takeFocus();
  }

  /** @param {string} reason */
  #refused(reason) {
    this.#board.refuse(reason);
    this.#setup?.querySelector("[role=alert]")?.replaceChildren(reason);
  }

  #openSetup() {
    if (this.#setup) return;
    const [rulesForm, seats] = [new RulesForm(this.#view), new SeatList(this.#view)];
    const chosen = () => ({
      ...rulesForm.value,
      ...seats.value,
      computerMs: this.#view.computerMs,
    });
    const deal = h("button", { class: "button default", "data-first-focus": true }, tr("Deal"));
    this.#setup = panel(
      tr("New game"),
      [h("fieldset", {}, h("legend", {}, tr("Players")), seats.element), rulesForm.element],
      [
        transport.can.share && button(tr("Invite…"), () => invite(chosen())),
        h("p", { role: "alert" }),
        this.#view.game > 0 && button(tr("Cancel"), () => this.#closeSetup()),
        deal,
      ],
    );
    this.#setup.addEventListener("submit", () => this.#play({ do: "new", ...chosen() }));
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
