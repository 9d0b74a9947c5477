/** One person against computers, in an element of somebody else's page. */

import { plainNotice } from "../../../common/browsers.js";
import { Seat } from "../../../common/seat.js";
import { ask } from "../../../transport/requests.js";
import {
  HITOTSU_CLASSIC,
  HITOTSU_MOST_PLAYERS,
  HITOTSU_SIZES,
  NAME_LENGTH,
} from "../table/cards.js";
import { HitotsuTable, styled } from "../table/hitotsu-table.js";
import { HITOTSU_STRINGS } from "../table/strings.js";
import { TABLE_FAULT } from "../table/too-old.js";

/** @import { HitotsuSeatView, HitotsuTableOptions } from "./hitotsu.js" */

const NO_SOCKET = "No WebSocket to Decktop would open. A proxy or this page’s policy may bar it.";
/** A page that chooses no level may have no words for one in its language. */
const NO_LEVELS = { easy: "", classic: "", expert: "" };

/** @type {typeof import("./hitotsu.js").mountHitotsu} */
export function mountHitotsu(target, options = {}) {
  if (TABLE_FAULT) return refused(target, TABLE_FAULT);
  const mounted = new Mounted(target, options);
  return {
    ready: mounted.ready,
    game: () => mounted.view,
    restart: (changes = {}) => mounted.restart(changes),
    destroy: () => mounted.destroy(),
  };
}

/** A handle whose table only says why it cannot be played. @param {HTMLElement} target @param {string} reason */
function refused(target, reason) {
  const notice = target.appendChild(plainNotice(reason));
  const ready = Promise.reject(new Error(reason));
  ready.catch(() => {});
  return { ready, game: () => null, restart() {}, destroy: () => notice.remove() };
}

class Mounted {
  /** @type {HitotsuSeatView | null} */
  view = null;
  #board = new HitotsuTable();
  /** @type {HitotsuTableOptions} */
  #options = {};
  #ended = new AbortController();
  #id = "";
  /** @type {Seat<HitotsuSeatView, never> | undefined} */
  #seat;
  /** Whether the server has closed the table, or never opened it. */
  #isGone = false;

  /** @param {HTMLElement} target @param {HitotsuTableOptions} options */
  constructor(target, options) {
    this.#choose(options);
    const { signal } = this.#ended;
    this.#board.onMove = (move) => this.#play(move);
    target.append(this.#board);
    addEventListener("pagehide", ({ persisted }) => persisted || this.#release(), { signal });
    /** @type {Promise<void>} */
    this.ready = this.#open();
    // The table shows the failure itself, so a page that never looks at `ready` has not erred.
    this.ready.catch(() => {});
  }

  /** @param {HitotsuTableOptions} changes */
  restart(changes) {
    if (this.#ended.signal.aborted) return;
    this.#choose({ ...changes, seed: changes.seed });
    this.#deal();
  }

  destroy() {
    this.#ended.abort();
    this.#board.remove();
    this.#release();
  }

  /** Checks and adopts options. It throws before anything has changed. @param {HitotsuTableOptions} changes */
  #choose(changes) {
    const given = Object.entries(changes).filter(
      ([key, value]) => value !== undefined || key === "seed",
    );
    /** @type {HitotsuTableOptions} */
    const options = { ...this.#options, ...Object.fromEntries(given) };
    const { size = 1, players, level = [], strings = {}, theme = {} } = options;
    if (!HITOTSU_SIZES.includes(size)) {
      throw new RangeError(
        `Hitotsu's size must be one of ${HITOTSU_SIZES.join(", ")}, not ${size}`,
      );
    }
    if (players && !(players.length >= 2 && players.length <= HITOTSU_MOST_PLAYERS)) {
      throw new RangeError(
        `Hitotsu takes 2 to ${HITOTSU_MOST_PLAYERS} players, not ${players.length}`,
      );
    }
    const levels = Object.keys(HITOTSU_STRINGS.level);
    if (![level].flat().every((each) => levels.includes(each))) {
      throw new RangeError(`Hitotsu's level must be one of ${levels.join(", ")}, not ${level}`);
    }
    const known = Object.keys(HITOTSU_CLASSIC);
    for (const key of Object.keys(changes.rules ?? {}).filter((key) => !known.includes(key))) {
      console.warn(`Hitotsu ignores the unknown rule "${key}". Its rules are ${known.join(", ")}.`);
    }
    this.#options = options;
    this.#board.strings = options.level ? strings : { level: NO_LEVELS, ...strings };
    for (const [name, value] of Object.entries(theme)) {
      this.#board.style.setProperty(name.startsWith("--") ? name : `--ht-${name}`, value);
    }
  }

  get #setup() {
    const { you, computer } = this.#board.strings;
    const {
      players = [you, ...[1, 2, 3].map((n) => computer(n))],
      level,
      rules,
      size,
      seed,
      computerMs,
    } = this.#options;
    const names = players.map((name) => [...String(name)].slice(0, NAME_LENGTH).join(""));
    const levels = names.map((_, seat) => (typeof level === "string" ? level : level?.[seat - 1]));
    const options = { ...HITOTSU_CLASSIC, ...rules };
    return { players: names, levels, options, size, seed, computerMs };
  }

  /** @returns {Promise<void>} */
  async #open() {
    const { signal } = this.#ended;
    this.#isGone = false;
    try {
      // React's strict mode mounts and unmounts at once, which should cost no table.
      await styled;
      signal.throwIfAborted();
      const asked = this.#options;
      this.#id = (await ask("POST", "embed/tables", this.#setup)).id;
      signal.throwIfAborted();
      await this.#sit();
      if (asked !== this.#options) this.#deal();
    } catch (error) {
      this.#release();
      this.#lose(/** @type {Error} */ (error).message);
      throw error;
    }
  }

  /** Settles with the first view. @returns {Promise<void>} */
  #sit() {
    const [board, { signal }] = [this.#board, this.#ended];
    return new Promise((resolve, reject) => {
      const line = new AbortController();
      const giveUp = (/** @type {unknown} */ error) => {
        line.abort();
        reject(error);
      };
      signal.addEventListener("abort", () => giveUp(signal.reason), { signal: line.signal });
      const seat = new Seat(
        `embed/tables/${this.#id}/live`,
        {
          view: (/** @type {HitotsuSeatView} */ view) => {
            this.#seat = seat;
            resolve();
            this.#show(view);
          },
          refused: (reason) => board.refuse(reason),
          link: (isUp) => {
            if (isUp) return;
            if (this.#seat) board.notify(board.strings.reconnecting);
            else giveUp(new Error(NO_SOCKET));
          },
          gone: (reason) => {
            this.#id = "";
            this.#lose(reason);
            giveUp(new Error(reason));
          },
        },
        line.signal,
      );
    });
  }

  /** @param {HitotsuSeatView} view */
  #show(view) {
    const before = this.view;
    this.view = view;
    this.#board.show(view);
    if (view.game === before?.game && view.at > before.at) this.#options.onMove?.(view);
  }

  /** @param {string} reason */
  #lose(reason) {
    [this.#isGone, this.#seat, this.view] = [true, undefined, null];
    this.#board.close(reason);
  }

  /** @param {import("../table/types.js").TableMove} move */
  #play(move) {
    if (move.do === "again") this.#deal();
    else this.#seat?.play(move);
  }

  #deal() {
    if (this.#isGone) this.#open().catch(() => {});
    else this.#seat?.play({ do: "new", ...this.#setup });
  }

  #release() {
    if (this.#id) ask("DELETE", `embed/tables/${this.#id}`).catch(() => {});
    this.#id = "";
  }
}
