/** <hitotsu-table>: shows a view, and hands the player's moves to `onMove`. */

import { fill, h, setText } from "../../../common/dom.js";
import { actionsFor } from "./actions.js";
import { CardsOnFelt } from "./cards-on-felt.js";
import { Centre } from "./centre.js";
import { Curtain } from "./curtain.js";
import { hitotsuCardElement } from "./drawing.js";
import { Hand } from "./hand.js";
import { ignoreSecondClicks, watchKeys } from "./input.js";
import { status, story } from "./narration.js";
import { Picker } from "./picker.js";
import { showScoreSheet } from "./score-sheet.js";
import { Seats } from "./seats.js";
import { STRINGS } from "./strings.js";
import { styles } from "./styles.js";
import { hasMovedOn, waysOf } from "./view.js";
import { showActions } from "./widgets.js";

/** @import { Back, Move, Strings, TableMove, View } from "./types.js" */

/** Settles once the table's stylesheets have come. A view shown before then waits for them. */
export const styled = styles.then(() => {});

const STORIES_KEPT = 3;

export class HitotsuTable extends HTMLElement {
  /** @type {import("../../../common/sounds.js").Sound} */
  sound = () => {};
  /** @type {(move: TableMove) => void} */
  onMove = () => {};
  #strings = STRINGS;
  /** @type {number[]} */
  #absent = [];
  /** @type {View | null} */
  #view = null;
  #isCalling = false;

  #root = this.attachShadow({ mode: "open" });
  #frame = h("div", { class: "frame" });
  #table = h("div", { class: "table", tabindex: -1 });
  #seats = new Seats();
  #centre = new Centre();
  #hand = new Hand((card) => this.#choose(card));
  #picker = new Picker(
    (move) => this.#play(move),
    () => this.#cancel(),
  );
  #curtain = new Curtain();
  #sheet = h("div", { class: "sheet", role: "group", tabindex: 0, hidden: true });
  #news = h("div", { class: "news", role: "log" });
  #status = h("p", { class: "status", role: "status" });
  #actions = h("div", { class: "actions" });
  #progress = h("progress");
  #cards = new CardsOnFelt(
    { table: this.#table, seats: this.#seats, centre: this.#centre, hand: this.#hand },
    (name, delayMs) => this.sound(name, delayMs),
  );
  #resizes = new ResizeObserver(() => this.#lay(false));

  constructor() {
    super();
    const [hand, picker, sheet] = [this.#hand, this.#picker, this.#sheet];
    const cloth = h(
      "div",
      { class: "cloth" },
      h("div", { class: "arena" }, this.#seats.element, this.#centre.element),
      this.#news,
      h("div", { class: "near-edge" }, hand.element, this.#curtain.element, picker.element),
      this.#cards.element,
      sheet,
    );
    this.#table.append(
      cloth,
      h("div", { class: "bar" }, this.#seats.near, this.#status, this.#actions),
    );
    this.#centre.stock.addEventListener("click", () => {
      const move = this.#view?.legal.find(({ draw, take }) => draw || take);
      if (move) this.#play(move);
    });
    this.#root.append(this.#frame);
    ignoreSecondClicks(this.#table);
    watchKeys(this, this.#root, { hand, picker, sheet }, () => this.#cancel());
    styles.then((sheets) => {
      this.#root.adoptedStyleSheets = sheets;
      this.#render();
    });
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** Whether a move awaits its view or refusal. */
  get #isWaiting() {
    return this.ariaBusy === "true";
  }

  set #isWaiting(isWaiting) {
    this.ariaBusy = isWaiting ? "true" : null;
  }

  /** @returns {Strings} */
  get strings() {
    return this.#strings;
  }

  set strings(strings) {
    this.#strings = strings;
    this.#render();
  }

  /** @param {Back | null} back Null for Hitotsu's own. */
  set back(back) {
    this.#cards.back = back;
    fill(this.#centre.stock, back?.draw() ?? hitotsuCardElement(null));
    this.#lay(false);
  }

  /** @param {View} view @param {number[]} absent The seats to mark as away. */
  show(view, absent = []) {
    const before = this.#view;
    const hadFocus = this.#root.activeElement !== null;
    const isNews = hasMovedOn(view, before);
    this.#view = view;
    this.#absent = absent;
    if (view !== before) this.#isWaiting = false;
    this.#cards.tracker.follow(view, before);
    if (isNews || view.seat !== before?.seat) {
      this.#isCalling = false;
      this.#picker.close();
    }
    if (isNews) this.#tell(view);
    this.#render();
    if (isNews && before) this.#chime(view);
    const wasInHand = this.#root.activeElement === this.#hand.cursor;
    if (isNews || view.seat !== before?.seat) this.#hand.pointAtPlayable();
    const focused = this.#root.activeElement;
    const isAdrift = !focused || focused === this.#table || focused === this.#centre.stock;
    if (hadFocus && (isAdrift || wasInHand)) this.focus();
  }

  /** Says why a move was not made. @param {string} reason */
  refuse(reason) {
    this.#isWaiting = false;
    this.notify(reason);
    this.sound("refuse");
  }

  /** Shows how much has loaded, until the first view. @param {number} fraction From 0 to 1. */
  showProgress(fraction) {
    if (this.#view) return;
    const { loading } = this.#strings;
    Object.assign(this.#progress, { value: fraction, ariaLabel: loading });
    if (this.#progress.isConnected) return;
    const back = h("span", { class: "waiting-card" }, hitotsuCardElement(null));
    fill(
      this.#frame,
      h("div", { class: "table closed" }, back, h("p", {}, loading), this.#progress),
    );
  }

  /**
   * Clears the table, says why, and offers one way on.
   * @param {string} reason @param {string} label @param {() => void} goOn
   */
  close(reason, label, goOn) {
    const again = h("button", { type: "button", class: "action main" }, label);
    again.addEventListener("click", goOn, { once: true });
    this.#view = null;
    this.#isWaiting = false;
    fill(
      this.#frame,
      h("div", { class: "table closed" }, h("p", { role: "alert" }, reason), again),
    );
  }

  /** Shows a text in place of the status, until the next view. @param {string} text */
  notify(text) {
    setText(this.#status, text);
    this.#status.classList.add("refusal");
  }

  /** Goes to whatever the player most likely wants next. @param {FocusOptions} [options] */
  focus(options) {
    const first = this.#root.querySelector(".way, .curtain .main, .sheet:not([hidden])");
    const target = /** @type {HTMLElement} */ (first ?? this.#hand.cursor ?? this.#table);
    target.focus({ preventScroll: true, ...options });
  }

  #render() {
    const [view, strings] = [this.#view, this.#strings];
    if (!view) return;
    if (!this.#table.parentNode && this.#root.adoptedStyleSheets.length)
      fill(this.#frame, this.#table);
    this.#table.dataset.phase = view.phase;
    this.#news.ariaLabel = strings.newsName;
    this.#seats.show(view, strings, this.#absent);
    this.#centre.show(view, strings);
    this.#hand.show(view, strings);
    this.#curtain.show(view, strings, (move) => this.#send(move));
    showScoreSheet(this.#sheet, view, strings);
    this.#showBar(view);
    this.#lay(true);
  }

  /** @param {View} view */
  #showBar(view) {
    setText(this.#status, status(view, this.#strings));
    this.#status.className = view.legal.length ? "status prompt" : "status";
    const actions = actionsFor(view, this.#strings, this.#isCalling, {
      send: (move) => this.#send(move),
      play: (move) => this.#play(move),
      choose: (card) => this.#choose(card),
      toggleCall: () => {
        this.#isCalling = !this.#isCalling;
        this.#showBar(view);
      },
    });
    showActions(this.#actions, actions);
  }

  /** @param {boolean} animates */
  #lay(animates) {
    if (!this.#view) return;
    this.#cards.show(this.#view, animates);
    this.#cards.mark(this.#view, this.#picker.card);
  }

  /** @param {View} view */
  #tell(view) {
    if (!view.last) this.#news.replaceChildren();
    this.#news.append(h("p", {}, story(view, this.#strings)));
    if (this.#news.childElementCount > STORIES_KEPT) this.#news.firstElementChild?.remove();
  }

  /** @param {View} view */
  #chime({ phase, last, results, seat, computers }) {
    if (phase === "playing") return last?.move.call && this.sound("match");
    const isOurs = (/** @type {number} */ winner) =>
      seat === null ? !computers[winner] : winner === seat;
    this.sound(results[results.length - 1].winners.some(isOurs) ? "win" : "lose", 300);
  }

  /** @param {string} card */
  #choose(card) {
    const [view, strings] = [this.#view, this.#strings];
    if (!view || this.#isWaiting) return;
    const wasChosen = card === this.#picker.card;
    const ways = () => waysOf(view, card, this.#isCalling);
    this.#cancel();
    if (wasChosen) return;
    if (ways().length === 1) {
      this.#play(ways()[0]);
    } else if (ways().length) {
      this.#picker.open(card, ways, view, strings);
      this.#cards.mark(view, card);
      this.sound("lift");
    } else {
      this.#cards.shake(card);
      this.refuse(
        view.toPlay === view.seat ? strings.cannotPlay(strings.card(card)) : strings.notYourTurn,
      );
    }
  }

  #cancel() {
    if (!this.#view || !this.#picker.card) return;
    this.#hand.button(this.#picker.card)?.focus({ preventScroll: true });
    this.#picker.close();
    this.#cards.mark(this.#view, null);
  }

  /** @param {Move} move */
  #play(move) {
    if (this.#view) this.#send({ do: "play", at: this.#view.at, move });
  }

  /** @param {TableMove} move */
  #send(move) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.onMove(move);
  }
}

// A page may load this module from two servers, and each class needs a name of its own.
let tag = "hitotsu-table";
while (customElements.get(tag)) tag += "-2";
customElements.define(tag, HitotsuTable);
