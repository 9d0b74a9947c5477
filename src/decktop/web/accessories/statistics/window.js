/** The Statistics window: a list of the games played, and the chosen one's records. */

import { button, clamp, fill, h } from "../../common/dom.js";
import { download } from "../../desktop/files.js";
import { games } from "../../desktop/games.js";
import { setSetting, setting } from "../../desktop/settings.js";
import { onPlay } from "../../desktop/table.js";
import { tr } from "../../language/i18n.js";
import { ask } from "../../transport/requests.js";
import { chart } from "./chart.js";
import { CHOSEN } from "./command.js";
import { keyOf, named, shareWon, unplayed } from "./figures.js";

/** @import { Figures } from "./figures.js" */

/** Quick play is not followed move by move. */
const LULL_MS = 600;

/** For ids that no other window has. */
let rowsMade = 0;

/** @type {import("../../desktop/types.js").Opener} */
export async function openStatistics(window) {
  const records = new Records();
  await records.read();
  window.heading = tr("Statistics");
  window.idealSize = { width: 800, height: 500 };
  window.body.append(records.element);
  // What is on show stays there while the server is away.
  const refresh = () => window.signal.aborted || records.read().catch(() => {});
  window.addEventListener("front", () => window.isFront && refresh());
  window.addEventListener("asked", refresh);
  let lull = 0;
  onPlay(() => {
    clearTimeout(lull);
    lull = setTimeout(refresh, LULL_MS);
  }, window.signal);
}

/** The games that have been played, and the one that was asked for even if it has not. */
async function readFigures() {
  /** @type {Figures[]} */
  const all = await ask("GET", "statistics");
  const [game, name, variant = ""] = setting(CHOSEN, "").split("/");
  const { tableTitle, title: gameTitle } = games.get(game) ?? {};
  // Where a table's title says which variant is on it, another variant's row will not do.
  const isIt = (/** @type {Figures} */ each) =>
    each.game === game && each.name === name && (!tableTitle || each.variant === variant);
  if (!game || all.some(isIt)) return all;
  const title = tableTitle ? await tableTitle(name).catch(() => null) : gameTitle;
  return title ? [{ ...unplayed(game, name, title), variant }, ...all] : all;
}

class Records {
  /** @type {Figures[]} */
  #all = [];
  #list = h("div", {
    class: "record-list",
    role: "listbox",
    tabindex: 0,
    "aria-label": tr("Games"),
    "data-first-focus": true,
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
  });
  #sheet = h("div", { class: "record-sheet", tabindex: 0 });
  #total = h("p");
  element = h(
    "div",
    { class: "statistics" },
    this.#list,
    this.#sheet,
    h(
      "div",
      { class: "message" },
      this.#total,
      button(tr("Export CSV"), () => download("statistics.csv")),
    ),
  );

  async read() {
    const all = await readFigures();
    // Rows that have not changed stay, since one of them may be in the middle of a click.
    if (JSON.stringify(all) !== JSON.stringify(this.#all))
      fill(this.#list, ...all.map((figures) => this.#row(figures)));
    this.#all = all;
    const sum = (/** @type {"played" | "won"} */ figure) =>
      this.#all.reduce((total, each) => total + each[figure], 0);
    this.#total.textContent = tr("In all, {played} played and {won} won.", {
      played: sum("played"),
      won: sum("won"),
    });
    this.#list.hidden = !this.#all.length;
    this.#show();
  }

  /** @param {Figures} figures */
  #row(figures) {
    const share = tr("{share} of {played}", { share: shareWon(figures), played: figures.played });
    return h(
      "div",
      {
        role: "option",
        id: `record-${rowsMade++}`,
        onclick: () => this.#choose(figures),
      },
      h("span", {}, figures.title),
      h("small", {}, figures.played ? share : ""),
    );
  }

  /** Finds the chosen row. A key with no variant stands for the first variant. */
  get #place() {
    const [chosen, keys] = [setting(CHOSEN, ""), this.#all.map(keyOf)];
    const first = keys.findIndex((key) => key.startsWith(chosen));
    return Math.max(0, keys.includes(chosen) ? keys.indexOf(chosen) : first);
  }

  /** @param {Figures} figures */
  #choose(figures) {
    setSetting(CHOSEN, keyOf(figures));
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [place, last] = [this.#place, this.#all.length - 1];
    const to = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    this.#choose(this.#all[clamp(to, 0, last)]);
  }

  #show() {
    const [place, rows] = [this.#place, [...this.#list.children]];
    const figures = this.#all[place];
    if (!figures) {
      fill(this.#sheet, nothingYet(tr("No games yet")));
      return;
    }
    for (const row of rows) row.ariaSelected = String(row === rows[place]);
    this.#list.setAttribute("aria-activedescendant", rows[place].id);
    rows[place].scrollIntoView({ block: "nearest" });
    const cells = named(figures).map(([name, value]) =>
      h("div", { "data-fact": name }, h("dt", {}, name), h("dd", {}, value)),
    );
    fill(
      this.#sheet,
      h("h3", {}, figures.title),
      h("dl", {}, ...cells),
      figures.played ? chart(figures.recent) : nothingYet(tr("Not played yet")),
    );
  }
}

/** @param {string} headline */
function nothingYet(headline) {
  const why = tr("A game counts once it is won, lost, or given up after a move.");
  return h("p", { class: "nothing-yet" }, h("strong", {}, headline), why);
}
