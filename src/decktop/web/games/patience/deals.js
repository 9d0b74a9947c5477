/** New deals: any, winnable only and of a chosen difficulty, or the day's. */

import { changeSetting, onSetting, setSetting, setting } from "../../desktop/settings.js";
import { dayText, today } from "../../desktop/words.js";
import { joined, language } from "../../language/language.js";
import { ask } from "../../transport/requests.js";
import { tr } from "./i18n.js";
import { LEVEL, WINNABLE } from "./options.js";

/** A winnable deal, and the positions that the solver searched to win it. @typedef {{deal: number, states: number}} Found */

/** Where each stands among a few winnable deals, ranked by how long the solver searched. @type {Record<string, number>} */
const LEVELS = { easy: 0, medium: 0.5, hard: 1 };
const COMPARED = 5;
/** Where winnable deals are slow to find, fewer are compared. */
const COMPARING_MS = 8000;
const KEPT_AHEAD = 3;

/** Windows take turns to look ahead, since each search holds one of the browser's few connections. @type {Promise<unknown>} */
let lastSearch = Promise.resolve();

export class Dealer {
  #controls;
  /** The search for one more deal. @type {Promise<void> | null} */
  #finding = null;
  /** The design in which the last search found nothing. */
  #unwinnableKey = "";
  #isWaiting = false;
  /** Whether the game has changed since the wait began. */
  #hasMoved = false;
  #whenAttended;

  /** @param {import("./types.js").TableControls} controls @param {(act: () => void) => void} whenAttended */
  constructor(controls, whenAttended) {
    this.#controls = controls;
    this.#whenAttended = whenAttended;
    for (const key of [WINNABLE.key, LEVEL])
      onSetting(key, () => this.#findAhead(), controls.signal);
    this.#findAhead();
  }

  get #wantsWinnable() {
    return WINNABLE.checked() && !this.#controls.board.view.hand.isFreeTable;
  }

  /** Hides a new table's first deal until a winnable one takes its place, if those are wanted. */
  begin() {
    const { board } = this.#controls;
    if (!this.#wantsWinnable || !board.view.isFirstDeal) return;
    board.element.inert = true;
    this.#whenAttended(() => board.element.inert && this.deal());
  }

  /** Notes that the game has gone on, so that a deal being looked for will not replace it. */
  moved() {
    this.#hasMoved = true;
    this.reveal();
  }

  /** @param {boolean} [isInPlace] Whether an untouched deal is dropped, and not kept for undo. */
  async deal(isInPlace = false) {
    if (this.#isWaiting) return;
    const isParticular = this.#wantsWinnable;
    if (isParticular && !this.#ahead.length && this.#unwinnableKey !== this.#key) {
      await this.#waitFor(tr("Looking for a winnable deal…"), this.#findAhead());
      if (this.#hasMoved) {
        if (this.#ahead.length) this.#offer(tr("A winnable deal is ready."), () => this.deal());
        return;
      }
    }
    const [deal] = isParticular ? this.#ahead : [];
    if (deal !== undefined) this.#changeAhead((deals) => deals.filter((each) => each !== deal));
    const note =
      deal === undefined
        ? tr("No winnable deal could be found, so this is an ordinary one.")
        : this.#promise;
    const inPlace = isInPlace || this.#controls.board.element.inert;
    this.#controls.play({ do: "new", deal, inPlace }, isParticular ? note : "");
    this.#findAhead();
  }

  async daily() {
    if (this.#isWaiting) return;
    const [day, { board, id, play, say }] = [today(), this.#controls];
    const rules = () => `${board.view.nextKey} ${board.view.nextShuffle}`;
    const key = rules();
    let deal = this.#dailyDeal(key);
    let hasMoved = false;
    if (deal === undefined) {
      const found = await this.#waitFor(tr("Looking for today’s deal…"), this.#find({ day }));
      if (found === null)
        say({ tone: "refusal", text: tr("No winnable deal could be found for today.") });
      if (!found || key !== rules()) return;
      [deal, hasMoved] = [found.deal, this.#hasMoved];
      setSetting(`patience.daily.${id}`, { day, key, deal });
    }
    const date = language === "en" ? day : dayText(`${day}T12:00`);
    const note = joined(tr("The deal for {day}.", { day: date }), this.#promise);
    if (this.isDailyOnTable && (hasMoved || board.view.status === "playing"))
      say({ tone: "prompt", text: note });
    else if (hasMoved) this.#offer(tr("Today’s deal is ready."), () => this.daily());
    else play({ do: "new", deal, resumes: true }, note);
  }

  /** What is known of a winnable deal. */
  get #promise() {
    return this.#controls.board.view.layout.reshuffles
      ? tr("This deal can be won, but the win may depend on foreseeing the reshuffles.")
      : tr("This deal can be won, by a player who sees every card.");
  }

  get isDailyOnTable() {
    const { deal, layout, shuffle, isOwnDeal } = this.#controls.board.view;
    return !isOwnDeal && deal === this.#dailyDeal(`${layout.key} ${shuffle}`);
  }

  /** Gives today's deal, if it has been found. @param {string} rules The design's key and the shuffle. */
  #dailyDeal(rules) {
    const { day, key, deal } = setting(`patience.daily.${this.#controls.id}`, {
      day: "",
      key: "",
      deal: 0,
    });
    return day === today() && key === rules ? deal : undefined;
  }

  /** @param {string} text @param {() => void} run */
  #offer(text, run) {
    this.#controls.say({ text, tone: "prompt", actions: [{ label: tr("Deal It"), run }] });
  }

  /** Shows the deal that `begin` hid. */
  reveal() {
    const { element } = this.#controls.board;
    if (!element.inert) return;
    element.inert = false;
    if (
      element.closest(".front") &&
      !document.activeElement?.matches("input, dialog *, [role^=menu]")
    )
      element.focus();
  }

  /**
   * Deals an untouched game afresh, since under another shuffle or rules it may not be winnable.
   * @param {boolean} isInPlace As for `deal`.
   */
  renew(isInPlace) {
    const { moves, isOwnDeal } = this.#controls.board.view;
    if (this.#wantsWinnable && !moves && !isOwnDeal) this.deal(isInPlace);
    else this.#findAhead();
  }

  /** Names the design, the shuffle and the difficulty that the next deal will use. */
  get #key() {
    const { nextKey, nextShuffle } = this.#controls.board.view;
    const level = setting(LEVEL, "any");
    return [nextKey, nextShuffle !== "standard" && nextShuffle, level in LEVELS && level]
      .filter(Boolean)
      .join(" ");
  }

  /** The winnable deals that were found earlier, which are kept across restarts. @returns {number[]} */
  get #ahead() {
    const { key, deals } = setting(`patience.ahead.${this.#controls.id}`, { key: "", deals: [] });
    return key === this.#key ? deals : [];
  }

  /** @param {(deals: number[]) => number[]} change */
  #changeAhead(change) {
    const none = { key: this.#key, deals: /** @type {number[]} */ ([]) };
    changeSetting(`patience.ahead.${this.#controls.id}`, none, ({ key, deals }) => ({
      key: none.key,
      deals: change(key === none.key ? deals : []),
    }));
  }

  /** @template T @param {string} text @param {Promise<T> | null} search */
  async #waitFor(text, search) {
    const { board, say } = this.#controls;
    const giveUp = () => {
      this.moved();
      say({ text: "" });
    };
    const actions = board.element.inert ? [{ label: tr("Play Any Deal"), run: giveUp }] : [];
    [this.#isWaiting, this.#hasMoved] = [true, false];
    this.#whenAttended(() => {
      this.#hasMoved = false;
      if (this.#isWaiting) say({ text, tone: "prompt", actions });
    });
    const found = await search;
    this.#isWaiting = false;
    // A move that is on its way counts too.
    await new Promise((resolve) => this.#whenAttended(() => resolve(null)));
    return found;
  }

  /** Asks for a winnable deal. Gives null if there is none, and undefined on failure. @param {object} wanted @returns {Promise<Found | null | undefined>} */
  #find(wanted) {
    const { id, signal, say } = this.#controls;
    return ask("POST", `patience/${id}/deals`, wanted, signal).then(
      (found) => (found.deal === null ? null : found),
      (error) => void (this.#isWaiting && say({ tone: "refusal", text: error.message })),
    );
  }

  /** Finds a deal of the chosen difficulty. @param {string} key What it is wanted for. */
  async #choose(key) {
    const standing = LEVELS[setting(LEVEL, "any")];
    const until = performance.now() + COMPARING_MS;
    /** @type {Found[]} */
    const found = [];
    do {
      const next = key === this.#key ? await this.#find({}) : undefined;
      if (!next && !found.length) return next;
      if (!next) break;
      found.push(next);
    } while (standing !== undefined && found.length < COMPARED && performance.now() < until);
    found.sort((a, b) => a.states - b.states);
    return found[Math.round((standing ?? 0) * (found.length - 1))].deal;
  }

  /** @returns {Promise<void> | null} */
  #findAhead() {
    const key = this.#key;
    const isWanted =
      this.#wantsWinnable && this.#ahead.length < KEPT_AHEAD && this.#unwinnableKey !== key;
    if (isWanted && !this.#finding) {
      const search = lastSearch.then(() => this.#choose(key));
      lastSearch = search;
      this.#finding = search.then((deal) => {
        this.#finding = null;
        // Whoever waits on a search that its key has outlived waits on the next.
        if (key !== this.#key) return this.#findAhead() ?? undefined;
        if (deal === null) this.#unwinnableKey = key;
        if (deal) this.#changeAhead((deals) => [...new Set([...deals, deal])]);
        if (deal) this.#findAhead();
      });
    }
    return this.#finding;
  }
}
