/** One person against computers, in an element of somebody else's page. */

import { plainNotice } from "../../../common/browsers.js";
import { openTable } from "../../../common/embedded.js";
import { language } from "../../../language/language.js";
import { HitotsuTable, styled } from "../table/hitotsu-table.js";
import { TABLE_FAULT } from "../table/too-old.js";
import { check, setupOf, stringsOf } from "./options.js";

/** @import { HitotsuGame, HitotsuSeatView, HitotsuTableOptions as Options } from "./hitotsu.js" */
/** @typedef {{game: HitotsuGame, view: HitotsuSeatView, saved: string}} Shown */
/** @typedef {{options: Options, play: (move: unknown) => void, closing: AbortController}} Table */

/** @type {typeof import("./hitotsu.js").mountHitotsu} */
export function mountHitotsu(target, options = {}) {
  check(options);
  const table = TABLE_FAULT ? refused(target, TABLE_FAULT) : new Mounted(target);
  /** @returns {any} Null until there is a game. @param {keyof Shown} part */
  const shown = (part) => table.shown?.[part] ?? null;
  /** @param {Options} changes */
  const restart = (changes = {}) => quietly(table.deal(changes));
  return {
    ready: restart(options),
    game: () => shown("game"),
    view: () => shown("view"),
    saved: () => shown("saved"),
    restart,
    destroy: () => table.destroy(),
  };
}

/** The table shows a failure itself, so a page may ignore the promise. @param {Promise<void>} promise */
function quietly(promise) {
  promise.catch(() => {});
  return promise;
}

/** Stands in for a table, and only says why it cannot be played. @param {HTMLElement} target @param {string} reason */
function refused(target, reason) {
  const notice = target.appendChild(plainNotice(reason));
  const deal = () => Promise.reject(new Error(reason));
  return { shown: null, deal, destroy: () => notice.remove() };
}

/** Each deal opens a table of its own, and the last one stays in play until it has come. */
class Mounted {
  /** @type {Shown | null} */
  shown = null;
  #board = new HitotsuTable();
  /** Those of the latest deal that was not refused. @type {Options} */
  #options = {};
  /** @type {Table | null} */
  #table = null;
  #games = 0;
  /** Settles after the deals that were asked for. @type {Promise<unknown>} */
  #dealt = Promise.resolve();
  #ended = new AbortController();

  /** @param {HTMLElement} target */
  constructor(target) {
    this.#board.onMove = (move) => (move.do === "again" ? this.#again() : this.#table?.play(move));
    target.append(this.#board);
  }

  /** @param {string | null} [saved] */
  #again(saved) {
    quietly(this.deal({ seed: this.#options.seed, saved }));
  }

  /** Deals with some options changed. It throws before anything else has. @param {Options} changes */
  deal(changes) {
    check(changes);
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const dealt = this.#dealt.then(() =>
      this.#open({ ...this.#options, seed: undefined, ...Object.fromEntries(given) }),
    );
    this.#dealt = dealt.catch(() => {});
    return dealt;
  }

  destroy() {
    this.#ended.abort();
    this.#board.remove();
  }

  /** Settles with the new table's first view. @param {Options} options @returns {Promise<void>} */
  async #open(options) {
    const [board, closing, { signal }] = [this.#board, new AbortController(), this.#ended];
    if (!this.#table) this.#adopt(options);
    await styled.catch((error) => {
      this.#lose(error.message, true, options.saved);
      throw error;
    });
    // React's strict mode mounts and unmounts at once, which should cost no table.
    signal.throwIfAborted();
    signal.addEventListener("abort", () => closing.abort(), { signal: closing.signal });
    return new Promise((resolve, reject) => {
      closing.signal.addEventListener("abort", () => reject(closing.signal.reason));
      /** @type {import("../../../common/embedded.js").Listener} */
      const listener = {
        view: (view) => {
          if (this.#table !== table) this.#begin(table, view);
          resolve();
          this.#show(view);
        },
        refused: (reason) => board.refuse(board.strings.fault(reason)),
        progress: (fraction) => board.showProgress(fraction),
        reconnecting: () => board.notify(board.strings.reconnecting),
        gone: (reason, isPassing = false) => {
          closing.abort(new Error(reason));
          if (this.#table && this.#table !== table) listener.refused(reason);
          else this.#lose(reason, isPassing, this.#table ? this.shown?.saved : options.saved);
        },
      };
      const reasonsIn = options.strings ? "en" : language;
      const play = openTable("hitotsu", setupOf(options), reasonsIn, listener, closing.signal);
      const table = { play, closing, options };
    });
  }

  /** @param {Options} options */
  #adopt(options) {
    this.#options = { ...options, saved: null };
    this.#board.strings = stringsOf(options);
    // A page's own words are in the page's language.
    if (options.strings) this.#board.removeAttribute("lang");
    else this.#board.lang = language;
    for (const [name, value] of Object.entries(options.theme ?? {})) {
      this.#board.style.setProperty(name.startsWith("--") ? name : `--ht-${name}`, value);
    }
  }

  /** Puts a new table in the last one's place. @param {Table} table @param {HitotsuSeatView} view */
  #begin(table, { players, options: rules, size }) {
    this.#table?.closing.abort();
    [this.#table, this.shown] = [table, null];
    this.#games++;
    this.#adopt(table.options.saved ? { ...table.options, players, rules, size } : table.options);
  }

  /** @param {HitotsuSeatView & {export: {text: string, game: object}}} sent */
  #show({ export: whole, ...seen }) {
    const [before, view] = [this.shown, { ...seen, game: this.#games }];
    const { v: _version, g: _name, ...kept } = JSON.parse(whole.text);
    const game = view.at === before?.view.at ? before.game : { ...kept, ...whole.game };
    this.shown = { game, view, saved: whole.text };
    this.#board.show(view);
    if (before && game !== before.game) this.#options.onMove?.(game);
  }

  /**
   * After a passing fault, it offers to go on with the same game.
   * @param {string} reason @param {boolean} isPassing @param {string | null} [saved]
   */
  #lose(reason, isPassing, saved) {
    this.#table = null;
    const { fault, retry, again } = this.#board.strings;
    const words = fault(reason);
    if (words !== reason) console.warn(`Hitotsu: ${reason}`);
    this.#board.close(words, isPassing ? retry : again, () =>
      this.#again(isPassing ? saved : null),
    );
  }
}
