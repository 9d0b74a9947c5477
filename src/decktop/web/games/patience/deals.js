/** New deals: any, winnable only and of a chosen difficulty, or the day's. */

import { ask } from "../../common/server.js";
import { changeSetting, onSetting, setting } from "../../desktop/settings.js";
import { today } from "../../desktop/words.js";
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
  #seat;
  /** The search for one more deal. @type {Promise<void> | null} */
  #finding = null;
  /** The design in which the last search found nothing. */
  #barren = "";
  #isWaiting = false;

  /** @param {import("./adviser.js").Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    for (const key of [WINNABLE.key, LEVEL]) onSetting(key, () => this.#stock(), seat.signal);
    this.#stock();
  }

  async deal() {
    if (this.#isWaiting) return;
    const isParticular = WINNABLE.checked();
    if (isParticular && !this.#ahead.length && this.#barren !== this.#key) {
      await this.#waitFor("Looking for a winnable deal…", this.#stock());
    }
    const [deal] = isParticular ? this.#ahead : [];
    if (deal !== undefined) this.#changeAhead((deals) => deals.filter((each) => each !== deal));
    const note =
      deal === undefined
        ? "No winnable deal could be found, so this is an ordinary one."
        : "This deal can be won, by a player who sees every card.";
    this.#seat.play({ do: "new", deal }, isParticular ? note : "");
    this.#stock();
  }

  async daily() {
    if (this.#isWaiting) return;
    const day = today();
    const found = await this.#waitFor("Looking for today’s deal…", this.#find({ day }));
    if (found)
      this.#seat.play(
        { do: "new", deal: found.deal },
        `The deal for ${day}. It can be won, by a player who sees every card.`,
      );
    else if (found === null)
      this.#seat.say({ tone: "refusal", text: "No winnable deal could be found for today." });
  }

  /** An untouched deal keeps its number under the new shuffle, but may no longer be winnable. */
  reshuffled() {
    if (WINNABLE.checked() && !this.#seat.board.view.moves) this.deal();
    else this.#stock();
  }

  /** Of the design, the shuffle and the difficulty that the next deal will use. */
  get #key() {
    const { nextKey, nextShuffle } = this.#seat.board.view;
    const level = setting(LEVEL, "any");
    return [nextKey, nextShuffle !== "standard" && nextShuffle, level in LEVELS && level]
      .filter(Boolean)
      .join(" ");
  }

  /** Found earlier, and kept across restarts. @returns {number[]} */
  get #ahead() {
    const { key, deals } = setting(`patience.ahead.${this.#seat.id}`, { key: "", deals: [] });
    return key === this.#key ? deals : [];
  }

  /** @param {(deals: number[]) => number[]} change */
  #changeAhead(change) {
    const none = { key: this.#key, deals: /** @type {number[]} */ ([]) };
    changeSetting(`patience.ahead.${this.#seat.id}`, none, ({ key, deals }) => ({
      key: none.key,
      deals: change(key === none.key ? deals : []),
    }));
  }

  /** @template T @param {string} text @param {Promise<T> | null} search */
  async #waitFor(text, search) {
    this.#isWaiting = true;
    this.#seat.say({ text, tone: "prompt" });
    const found = await search;
    this.#isWaiting = false;
    return found;
  }

  /** Null if there is none, and undefined if the server did not say. @param {object} wanted @returns {Promise<Found | null | undefined>} */
  #find(wanted) {
    const { id, signal, say } = this.#seat;
    return ask("POST", `patience/${id}/deals`, wanted, signal).then(
      (found) => (found.deal === null ? null : found),
      (error) => void (this.#isWaiting && say({ tone: "refusal", text: error.message })),
    );
  }

  /** One of the chosen difficulty. @param {string} key What it is wanted for. */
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
  #stock() {
    const key = this.#key;
    const isWanted = WINNABLE.checked() && this.#ahead.length < KEPT_AHEAD && this.#barren !== key;
    if (isWanted && !this.#finding) {
      const search = lastSearch.then(() => this.#choose(key));
      lastSearch = search;
      this.#finding = search.then((deal) => {
        this.#finding = null;
        // Whoever waits on a search that its key has outlived waits on the next.
        if (key !== this.#key) return this.#stock() ?? undefined;
        if (deal === null) this.#barren = key;
        if (deal) this.#changeAhead((deals) => [...new Set([...deals, deal])]);
        if (deal) this.#stock();
      });
    }
    return this.#finding;
  }
}
