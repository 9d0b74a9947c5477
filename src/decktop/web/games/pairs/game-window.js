/** The window in which Pairs is played. */

import { button, definitions, entryField, fill, h } from "../../common/dom.js";
import { pickFiles } from "../../desktop/files.js";
import { GameFrame, NEW_GAME } from "../../desktop/game-frame.js";
import { sound } from "../../desktop/sound.js";
import { Table } from "../../desktop/table.js";
import { announce, clockText, stopwatchText } from "../../desktop/words.js";
import { joined } from "../../language/language.js";
import { transport } from "../../transport/transport.js";
import { Grid } from "./grid.js";
import { ntr, tr } from "./i18n.js";
import { pairsMenu } from "./menu.js";
import { makePack } from "./photos.js";

/** @import { Progress } from "./photos.js" */
/** @import { View } from "./types.js" */

/** The last pair is seen for this long before the result takes its place. */
const LAST_LOOK_MS = 700;

/** @type {import("../../desktop/types.js").Opener} */
export async function openGameWindow(window) {
  const view = await Table.open("pairs", "own", {});
  window.heading = tr("Pairs");
  window.idealSize = { width: 800, height: 830 };
  window.grows = true;
  new GameWindow(window, view);
}

/** @param {View["best"]} best */
function bestText(best) {
  if (!best) return tr("none yet");
  return ntr("{n} move, {time}", "{n} moves, {time}", best.moves, { time: clockText(best.ms) });
}

/** @param {View} view @param {Progress} [making] @returns {import("../../desktop/game-frame.js").Message} */
function status({ loading, cards, pairs, isWon, clock, leftOut, hasSetAside }, making) {
  if (making) return { text: making.text };
  if (loading) {
    const { source, ready, total } = loading;
    if (total === null) return { text: tr("Loading {source}", { source }) };
    return {
      text: tr("Loading {ready} of {total} pictures from {source}", { ready, total, source }),
    };
  }
  const found = cards.filter((card) => card.state === "matched").length / 2;
  if (isWon) return { text: "" };
  const notes = [hasSetAside && tr("The last game is kept in File > Games Set Aside."), leftOut];
  if (clock.since === null && notes.some(Boolean)) return { text: joined(...notes) };
  return {
    text: found
      ? tr("{found} of {pairs} pairs found.", { found, pairs })
      : tr("Turn two cards to find a pair."),
  };
}

class GameWindow {
  #window;
  #view;
  /** @type {Table<View, never>} */
  #table;
  #frame;
  #grid = new Grid((card) => this.#table.play({ do: "flip", card }));
  #result = h("section", {
    class: "pairs-result gilded",
    "aria-label": tr("Result"),
    hidden: true,
  });
  #cancel = button(tr("Cancel"), () =>
    this.#making ? this.#making.stop.abort() : this.#table.play({ do: "cancel" }),
  );
  #addPhotos = button(tr("Add Photos…"), () => this.#pickPhotos());
  /** The pack of photos that is being made. @type {{stop: AbortController, progress: Progress} | null} */
  #making = null;
  #progress = h("progress", { "aria-label": tr("Loading") });
  #resultTimer = 0;
  #showsError = false;

  /** @param {import("../../desktop/window.js").DesktopWindow} window @param {View} view */
  constructor(window, view) {
    this.#window = window;
    this.#view = view;
    this.#table = new Table(
      "pairs",
      "own",
      {
        view: (next, _, move) => this.#take(next, move),
        refused: (text) => this.#frame.say({ tone: "refusal", text }),
        tick: () => this.#showClock(),
      },
      window.signal,
    );
    const { menu, tools } = pairsMenu(
      () => this.#view,
      (move) => this.#table.play(move),
      () => this.#pickPhotos(),
    );
    const felt = h("div", { class: "felt pairs-board" }, this.#grid.element, this.#result);
    this.#frame = new GameFrame(tools, felt);
    this.#frame.element.classList.add("pairs");
    const packControls = [this.#addPhotos, transport.can.folders && this.#packField()];
    felt.before(h("div", { class: "mode-bar" }, ...packControls, this.#progress, this.#cancel));
    window.addEventListener("photos", (event) =>
      this.#makePack(/** @type {CustomEvent} */ (event).detail),
    );
    window.menus = [menu];
    window.body.append(this.#frame.element);
    this.#render();
    this.#frame.say(status(view));
    this.#showResult();
  }

  #pickPhotos() {
    pickFiles({ accept: "image/*", multiple: true }, (files) => this.#makePack(files));
  }

  /** Makes a pack and deals it, in place of any that is being made. @param {File[]} files */
  async #makePack(files) {
    const stop = new AbortController();
    /** @param {Progress} progress */
    const report = (progress) => {
      // Not sooner, since the player may yet cancel when asked for its name.
      if (this.#making?.stop !== stop) this.#making?.stop.abort();
      this.#making = { stop, progress };
      this.#showsError = false;
      this.#showProgress();
      this.#showStatus(this.#view);
    };
    const source = await makePack(files, this.#view.photos, report, stop.signal);
    if (this.#making?.stop !== stop) return;
    this.#making = null;
    this.#showProgress();
    this.#showStatus(this.#view);
    if (!source) return;
    this.#table.playWhenPresent({ do: "pack", source });
    this.#table.playWhenPresent({ do: "menu" }); // which lists the packs again
  }

  #packField() {
    const attributes = {
      placeholder: tr("A pack's folder or https:// address"),
      "aria-label": tr("Pack folder or address"),
      autocapitalize: "off",
      onkeydown: (/** @type {KeyboardEvent} */ { key }) =>
        key === "ArrowDown" && this.#grid.focus(),
    };
    return entryField(attributes, (text) => this.#table.play({ do: "open", text }));
  }

  /** @param {View} view @param {{do: string, card: number} | null} move */
  #take(view, move) {
    const before = this.#view;
    this.#view = view;
    this.#render();
    this.#showStatus(before, move?.do);
    if (view.deal !== before.deal) {
      announce(
        ntr("{pack}: {n} pair dealt.", "{pack}: {n} pairs dealt.", view.pairs, {
          pack: view.pack.name,
        }),
      );
      if (view.hasSetAside || view.leftOut) announce(status(view).text);
    } else if (move?.do === "flip") this.#tellOf(move.card, before);
    else if (view.cards.some((card, n) => card.state !== before.cards[n].state)) sound("flip");
    const [is, was] = [view, before].map((each) => JSON.stringify([each.photos, each.installed]));
    if (is !== was) this.#window.menusChanged();
    if (view.isWon && before.isWon) return;
    clearTimeout(this.#resultTimer);
    if (view.isWon) this.#resultTimer = setTimeout(() => this.#showResult(), LAST_LOOK_MS);
    else this.#showResult();
  }

  /** Shows the status. An error stays in view until the player plays on. @param {View} before @param {string} [action] */
  #showStatus(before, action) {
    const { error } = this.#view;
    if (error && (error !== before.error || action === "open")) {
      this.#showsError = true;
      this.#frame.say({ tone: "refusal", text: error });
      return;
    }
    if (!error || action === "flip" || action === "new") this.#showsError = false;
    if (!this.#showsError) this.#frame.say(status(this.#view, this.#making?.progress));
  }

  /** @param {number} n The card that was turned. @param {View} before */
  #tellOf(n, before) {
    const { cards, moves, isWon } = this.#view;
    const card = cards[n];
    const didNothing = before.cards.every((old, m) => old.state === cards[m].state);
    if (card.state === "down" || didNothing) return;
    const verdict =
      card.state === "matched" ? tr("A pair!") : moves > before.moves && tr("No match.");
    const win = isWon && ntr("You won, in {n} move.", "You won, in {n} moves.", moves);
    announce(joined(tr("{card}.", { card: card.name }), verdict, win));
    sound("flip");
    if (card.state === "matched") sound(isWon ? "win" : "match", 160);
  }

  #render() {
    const [{ pack, moves, best }, frame] = [this.#view, this.#frame];
    this.#grid.show(this.#view);
    frame.setFact("Pack", pack.name, tr("Pack"));
    frame.setFact("Moves", moves, tr("Moves"));
    this.#showClock();
    frame.setFact("Best", bestText(best));
    this.#showProgress();
  }

  #showProgress() {
    const [{ loading }, making] = [this.#view, this.#making?.progress];
    const [done, total] = making ? [making.done, making.total] : [loading?.ready, loading?.total];
    this.#cancel.hidden = this.#progress.hidden = !loading && !making;
    this.#addPhotos.hidden = making !== undefined;
    this.#progress.value = done && total ? done / total : 0;
  }

  #showClock() {
    this.#frame.setFact("Time", stopwatchText(this.#view.clock, this.#table.now));
  }

  /** Shows the result in place of the grid, if the game is won. */
  #showResult() {
    const { isWon, pairs, pack, moves, clock, best } = this.#view;
    const hadFocus = (isWon ? this.#grid.element : this.#result).contains(document.activeElement);
    [this.#grid.element.hidden, this.#result.hidden] = [isWon, !isWon];
    if (!isWon) {
      if (hadFocus) this.#grid.focus();
      fill(this.#result);
      return;
    }
    /** @type {[string, string][]} */
    const facts = [
      [tr("Pack"), pack.name],
      [tr("Moves"), `${moves}`],
      [tr("Time"), clockText(clock.spent)],
      [tr("Best"), bestText(best)],
    ];
    const again = button(NEW_GAME.label, () => this.#table.play({ do: "new" }), "default");
    fill(
      this.#result,
      h("h3", { class: "headline" }, tr("You won!")),
      h("p", {}, tr("All {pairs} pairs are found.", { pairs })),
      h("dl", {}, ...definitions(facts)),
      again,
    );
    if (hadFocus) again.focus();
  }
}
