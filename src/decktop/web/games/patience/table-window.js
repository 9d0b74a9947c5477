/** The window in which one design is played. */

import { clamp } from "../../common/dom.js";
import { showError } from "../../desktop/dialogs.js";
import { GameFrame, NEW_GAME } from "../../desktop/game-frame.js";
import { isAway, onPresence } from "../../desktop/presence.js";
import { sound } from "../../desktop/sound.js";
import { Table } from "../../desktop/table.js";
import { announce, stopwatchText } from "../../desktop/words.js";
import { Adviser } from "./adviser.js";
import { notePlayed } from "./catalogue.js";
import { dealField } from "./deal-field.js";
import { Dealer } from "./deals.js";
import { FreeHand } from "./free-hand.js";
import {
  chooseRules,
  destination,
  destinationFor,
  houseRules,
  moveTo,
  openTable,
  readAsChosen,
} from "./house-rules.js";
import { ptr, tr } from "./i18n.js";
import { InteractiveBoard } from "./interactive-board.js";
import { naturalSize } from "./layout/fitting.js";
import { ownLayout } from "./loose-piles.js";
import { changes, dealName, nextDealText, standing, withCutShortWarning } from "./narration.js";
import { AUTOPLAY } from "./options.js";
import { OwnDeals } from "./own-deals.js";
import { tableCommands } from "./table-commands.js";

/** @import { Frame, View } from "./types.js" */
/** @import { Message } from "../../desktop/game-frame.js" */
/** @import { DesktopWindow } from "../../desktop/window.js" */

const NOT_CHANGED = tr("The house rules could not be changed");
/** The shape of a table on which cards are laid out by hand. */
const OPEN_TABLE = { width: 1000, height: 640 };
const DEAL_NAMES = {
  standard: ["Deal", ptr("fact", "Deal")],
  microsoft: ["Microsoft deal", tr("Microsoft deal")],
  daily: ["Daily deal", tr("Daily deal")],
};

/** A deal by its number, the day's, the player's own, or else any. @typedef {{deal?: number, isDaily?: boolean, isOwn?: boolean}} Wanted */

/** Sizes the window as large as the desk allows, in the board's own shape. @param {View} view */
function idealSize({ layout, hand }) {
  const board = hand.isOpen ? OPEN_TABLE : naturalSize(ownLayout(layout));
  // The toolbar is larger on a large screen, as game-frame.css has it.
  const isLarge = innerWidth >= 2200 && innerHeight >= 1200;
  const frame = { width: 48, height: isLarge ? 190 : 146 };
  const room = { width: innerWidth - 152, height: innerHeight - 57 };
  const scale = Math.min(
    (room.width - frame.width) / board.width,
    (room.height - frame.height) / board.height,
    2.4,
  );
  return {
    width: clamp(board.width * scale + frame.width + 40, isLarge ? 1600 : 1170, room.width),
    height: board.height * scale + frame.height,
  };
}

/** @type {import("../../desktop/types.js").Opener} */
export async function openTableWindow(window, id) {
  const view = await openTable(id);
  window.idealSize = idealSize(view);
  window.body.append(new TableWindow(window, id, view).element);
  notePlayed(id);
  // The file may have been opened again after an edit.
  window.addEventListener("asked", () => openTable(id).catch(() => {}));
}

class TableWindow {
  #window;
  #id;
  /** Whether new house rules are on their way to the table. */
  #isChoosing = false;
  #frame;
  #interactive;
  #adviser;
  #dealer;
  #own;
  #hand;
  /** What the solver has said of this position. @type {Message | null} */
  #advice = null;
  /** To be said when a move of ours comes back. @type {WeakMap<object, string>} */
  #notes = new WeakMap();
  /** @type {Table<View, Frame>} */
  #table;
  #dealField = dealField(
    (deal) => {
      this.#deal({ deal });
      this.#interactive.board.element.focus();
    },
    (refusal) => this.#say(refusal),
  );

  /** @param {DesktopWindow} window @param {string} id @param {View} view */
  constructor(window, id, view) {
    const { signal } = window;
    this.#window = window;
    this.#id = id;
    this.#table = new Table(
      "patience",
      id,
      {
        view: (next, frames, move) => this.#show(next, frames, move),
        refused: (reason) => {
          this.#own.stopAsking();
          this.#adviser.pause();
          this.#dealer.reveal();
          this.#interactive.player.refused(reason);
          this.#interactive.redraw();
        },
        attends: () => window.isFront,
        tick: () => this.#showClock(),
      },
      signal,
    );
    this.#interactive = new InteractiveBoard(
      view,
      {
        inTurn: (act) => this.#table.inTurn(act),
        send: (move) => this.#table.send({ do: "play", move, autoplay: AUTOPLAY.checked() }),
        say: (message) => this.#say(message),
      },
      signal,
    );
    /** @type {import("./types.js").TableControls} */
    const controls = {
      id,
      signal,
      board: this.#interactive.board,
      play: (move, note) => {
        if (note) this.#notes.set(move, note);
        this.#table.play(move);
      },
      say: (message) => {
        this.#advice = message.text ? message : null;
        this.#showDeal();
        this.#say();
      },
    };
    this.#adviser = new Adviser(controls);
    this.#dealer = new Dealer(controls, (act) => this.#whenAttended(act));
    this.#own = new OwnDeals(controls, () => {
      this.#adviser.stop();
      this.#interactive.redraw();
    });
    this.#hand = new FreeHand(this.#interactive, this.#table, (message) => this.#say(message));
    const { tools, menus } = tableCommands({
      id,
      table: this.#table,
      interactive: this.#interactive,
      adviser: this.#adviser,
      hand: this.#hand,
      own: this.#own,
      deal: (wanted) => this.#deal(wanted),
      chooseDeal: () => this.#dealField.focus(),
      chooseRules: () => this.#chooseRules().catch((error) => showError(NOT_CHANGED, error)),
    });
    this.#frame = new GameFrame(tools, this.#interactive.board.element);
    this.element = this.#frame.element;
    window.menus = menus;
    window.addEventListener("front", () => {
      if (!window.isFront) this.#adviser.pause();
      this.#table.reportAttention();
    });
    window.addEventListener("link", (event) => {
      const move = { .../** @type {CustomEvent} */ (event).detail, do: "new", resumes: true };
      this.#whenAttended(() => this.#table.send({ ...move, inPlace: this.#view.isFirstDeal }));
    });
    window.addEventListener("arrived", (event) =>
      this.#whenAttended(() => this.#arrive(/** @type {CustomEvent} */ (event).detail)),
    );
    onPresence(() => isAway() && this.#adviser.pause(), signal);
    this.#dealField.addEventListener("blur", () => this.#showFacts());
    this.#showFacts();
    this.#dealer.begin();
    const next = destination(id);
    if (next) this.#prompt(nextDealText(next.title));
  }

  get #view() {
    return this.#interactive.board.view;
  }

  /** Runs `act` in turn once the table takes moves, which it does not while the player is elsewhere. @param {() => void} act */
  #whenAttended(act) {
    const waiting = new AbortController();
    const look = () => {
      if (isAway() || !this.#window.isFront) return;
      waiting.abort();
      this.#table.inTurn(act);
    };
    this.#window.signal.addEventListener("abort", () => waiting.abort(), {
      signal: waiting.signal,
    });
    this.#window.addEventListener("front", look, { signal: waiting.signal });
    onPresence(look, waiting.signal);
    look();
  }

  /** Deals, at another variant's table if the house rules say so. @param {Wanted} wanted */
  #deal(wanted = {}) {
    const next = destination(this.#id);
    if (next) moveTo(this.#id, next, wanted).catch((error) => showError(NOT_CHANGED, error));
    else if (wanted.isOwn) this.#own.setUp();
    else if (wanted.isDaily) this.#dealer.daily();
    else if (wanted.deal === undefined) this.#dealer.deal();
    else this.#table.play({ do: "new", deal: wanted.deal });
  }

  /** Deals for a player who comes from another table, unless a game of these rules waits here. @param {Wanted} wanted */
  #arrive(wanted) {
    const { moves, status, standstill, isOutdated } = this.#view;
    const isUsedUp = moves && (status !== "playing" || standstill || isOutdated);
    if (isUsedUp || Object.keys(wanted).length) this.#deal(wanted);
    else if (moves) this.#prompt(tr("Your unfinished game of these rules was waiting here."));
  }

  /** Says something until the next move, beside a button that deals. @param {string} text */
  #prompt(text) {
    this.#advice = {
      text,
      tone: "prompt",
      actions: [{ label: NEW_GAME.label, run: () => this.#deal() }],
    };
    this.#say();
  }

  async #chooseRules() {
    const [id, pending] = [this.#id, destination(this.#id)];
    const [{ askHouseRules }, { preview }] = await Promise.all([
      import("./rules-dialog.js"),
      readAsChosen(pending?.id ?? id, pending?.rules),
    ]);
    const note = tr("They apply from the next deal. Each set of rules has its own statistics.");
    const choices = await askHouseRules(preview.layout.options, note);
    if (!choices) return;
    const [next, old] = [await destinationFor(id, choices), houseRules(id)];
    chooseRules(id, next);
    this.#advice = null;
    if (next.id === id) {
      this.#isChoosing = JSON.stringify(next.rules) !== JSON.stringify(old);
      await openTable(id, true);
      this.#say();
    } else if (this.#view.moves) this.#prompt(nextDealText(next.title));
    else this.#deal();
  }

  /** @param {View} view @param {Frame[]} frames @param {{do: string} | null} move */
  #show(view, frames, move) {
    if (this.#own.asks(frames, move)) return;
    const before = this.#view;
    const isSameDeal =
      view.deal === before.deal &&
      view.shuffle === before.shuffle &&
      view.layout.key === before.layout.key;
    if (move && isSameDeal && view.moves) announce(changes(before, view));
    else if (move) announce(dealName(view));
    const isNews = move?.do === "play" || move?.do === "redo";
    this.#interactive.show(view, frames, isNews && view.status === "won");
    if (isNews && standing(view).tone === "lost" && standing(before).tone !== "lost")
      sound("lose", 300);
    const [is, was] = [view, before].map(({ moves, piles }) => JSON.stringify([moves, piles]));
    if (move || !isSameDeal || is !== was) {
      const note = move && this.#notes.get(move);
      this.#advice = note ? { text: note, tone: "prompt" } : null;
      this.#adviser.moved(move);
      this.#dealer.moved();
    }
    if (this.#isChoosing && view.nextKey !== before.nextKey) {
      this.#isChoosing = false;
      this.#dealer.renew(true);
      if (view.moves && view.nextRules) this.#prompt(nextDealText(view.nextRules));
    }
    if (move?.do === "shuffle") this.#reshuffled();
    this.#showFacts();
  }

  #reshuffled() {
    const { shuffle, nextShuffle } = this.#view;
    const text =
      nextShuffle === "microsoft"
        ? tr("The next deal will go by Microsoft’s numbers.")
        : tr("The next deal will go by the standard numbers.");
    if (shuffle !== nextShuffle) this.#advice = { tone: "prompt", text };
    this.#dealer.renew(false);
  }

  /** Shows the deal's number, under the name of its shuffle or as today's. */
  #showDeal() {
    const [{ deal, shuffle, isOwnDeal }, field] = [this.#view, this.#dealField];
    const kind = this.#dealer.isDailyOnTable ? "daily" : shuffle;
    if (field.dataset.kind !== kind) {
      field.dataset.kind = kind;
      for (const [each, [name, label]] of Object.entries(DEAL_NAMES))
        this.#frame.setFact(name, each === kind ? field : null, label);
    }
    if (document.activeElement !== field) field.value = isOwnDeal ? "" : String(deal);
  }

  #showFacts() {
    const [view, frame] = [this.#view, this.#frame];
    if (this.#window.heading !== view.layout.title) this.#window.heading = view.layout.title;
    this.#showDeal();
    frame.setFact("Score", view.score);
    frame.setFact("Balance", view.balance, tr("Balance"));
    frame.setFact("Moves", view.moves, tr("Moves"));
    this.#showClock();
    frame.setFact("Stock", view.stock, ptr("fact", "Stock"));
    frame.setFact(
      "Redeals",
      view.redeals === "unlimited" ? ptr("redeals", "any") : view.redeals,
      tr("Redeals"),
    );
    frame.refreshTools();
    this.#say();
  }

  #showClock() {
    this.#frame.setFact("Time", stopwatchText(this.#view.clock, this.#table.now));
  }

  /** @param {Message} [message] */
  #say(
    message = this.#advice ??
      withCutShortWarning(this.#view, this.#hand.standing(standing(this.#view))),
  ) {
    const isOver = message.tone === "won" || message.tone === "lost";
    const again = { label: NEW_GAME.label, run: () => this.#deal() };
    this.#frame.say({ actions: isOver ? [again] : [], ...message });
  }
}
