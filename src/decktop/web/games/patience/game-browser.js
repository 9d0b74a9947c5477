/** The browser of games: search, filters, a picture of each deal, and the chosen game's page. */

import { button, fill, h, optionsOf, popup, refill } from "../../common/dom.js";
import { SEARCH } from "../../desktop/icon-art.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { onSetting } from "../../desktop/settings.js";
import { openWindow } from "../../desktop/windows.js";
import { locale } from "../../language/language.js";
import * as catalogue from "./catalogue.js";
import { DealPictures } from "./deal-pictures.js";
import { designChanges, listDesigns, pickDesigns } from "./designs.js";
import { gameDetail, STAR } from "./game-detail.js";
import { ntr, ptr, tr } from "./i18n.js";
import { ODDS, oddsCaption } from "./odds.js";

/** @import { Listed } from "./designs.js" */
/** @import { Entry, Found } from "./catalogue.js" */

/** A long list is shown in parts, so that the next key of a search need not wait for all of it. */
const [FIRST_TILES, MORE_TILES, PAUSE_MS] = [48, 250, 200];

/** @type {Record<string, string>} */
const WHEN_EMPTY = {
  favourites: tr("No favourites yet. Choose a game, and click the star beside its name."),
  recent: tr("The games that you play will be listed here."),
  yours: tr(
    "No designs of your own yet. Drop a .cardz file on the desktop, or choose Add a Design.",
  ),
};

/** Opens the list of games; with the key "yours", of the user's own. @type {import("../../desktop/types.js").Opener} */
export async function openBrowser(window, key) {
  const browser = new Browser(key === "yours", window.signal);
  await browser.reload();
  window.heading = key === "yours" ? tr("Your games") : tr("Patience");
  window.idealSize = { width: 1160, height: 780 };
  window.body.append(browser.element);
  designChanges.addEventListener("change", () => browser.reload(), { signal: window.signal });
}

/** Fills a filter's menu, whose first option stands for no filter. @param {HTMLSelectElement} select @param {Record<string, string>} labels By value. */
function offer(select, labels) {
  const chosen = Object.hasOwn(labels, select.value) ? select.value : "";
  fill(select, ...optionsOf({ "": ptr("filter", "Any"), ...labels }));
  select.value = chosen;
}

/** Says why no game is listed. @param {import("./catalogue.js").Filters} filters */
function emptyText({ query, show, family, packs, odds }) {
  const isNarrowed = family || packs || odds;
  if (!query) return (!isNarrowed && WHEN_EMPTY[show]) || tr("No game passes these filters.");
  return isNarrowed || show in WHEN_EMPTY
    ? tr("No game matches “{query}” with these filters.", { query })
    : tr("No game matches “{query}”.", { query });
}

class Browser {
  /** @type {Entry[]} */
  #entries = [];
  /** A tile is made when it is first listed. @type {Map<Entry, HTMLElement>} */
  #tileOf = new Map();
  /** The timer that lists the rest of a long list. */
  #completing = 0;
  /** @type {Found[]} */
  #found = [];
  /** @type {Listed | undefined} */
  #chosen;
  #search = h("input", {
    class: "field",
    type: "search",
    placeholder: tr("Name, alias or family"),
    "aria-label": tr("Search games"),
    "data-first-focus": matchMedia("(pointer: fine)").matches,
    oninput: () => this.#filter(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && this.#chosen) openWindow("patience", this.#chosen.id);
    },
  });
  #show = this.#select(ptr("filter", "Show"));
  #family = this.#select(tr("Family"));
  #packs = this.#select(tr("Packs"));
  #odds = this.#select(tr("Good play wins"));
  #tiles = h("div", {
    class: "game-tiles",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
  });
  #detail = h("div", { class: "game-detail" });
  #pictures = new DealPictures();

  /** @param {boolean} isYoursOnly @param {AbortSignal} signal */
  constructor(isYoursOnly, signal) {
    fill(this.#show, ...optionsOf(catalogue.SHOWS));
    offer(this.#packs, catalogue.PACKS);
    offer(this.#odds, ODDS);
    if (isYoursOnly) this.#show.value = "yours";
    const search = h("label", { class: "game-search" }, pixelArt(SEARCH), this.#search);
    const bar = h(
      "div",
      { class: "browser-bar" },
      search,
      button(tr("Add a Design…"), pickDesigns),
    );
    const filters = [this.#show, this.#family, this.#packs, this.#odds].map((select) =>
      h("label", {}, h("span", {}, select.ariaLabel), popup(select)),
    );
    const list = h("div", { class: "game-list" }, h("div", { class: "game-filters" }, ...filters));
    list.append(this.#tiles);
    this.element = h("div", { class: "game-browser" }, bar, list, this.#detail);
    signal.addEventListener("abort", () => {
      this.#pictures.clear();
      clearTimeout(this.#completing);
    });
    for (const key of [catalogue.FAVOURITES, catalogue.RECENT]) {
      onSetting(key, () => this.#list(), signal);
    }
  }

  /** @param {string} name */
  #select(name) {
    return h("select", { "aria-label": name, onchange: () => this.#filter() });
  }

  async reload() {
    const designs = await listDesigns();
    const families = new Set(designs.flatMap(({ family }) => family || []));
    const sorted = [...families].sort(new Intl.Collator(locale).compare);
    offer(this.#family, Object.fromEntries(sorted.map((family) => [family, family])));
    this.#pictures.clear();
    this.#tileOf.clear();
    this.#entries = catalogue.entriesOf(designs);
    this.#list();
  }

  /** @param {Entry} entry */
  #tile(entry) {
    const tile = this.#tileOf.get(entry) ?? this.#newTile(entry);
    this.#tileOf.set(entry, tile);
    return tile;
  }

  /** @param {Entry} entry */
  #newTile(entry) {
    const [first, { length }] = [entry.designs[0], entry.designs];
    const design = () => this.#found.find((found) => found.entry === entry)?.design ?? first;
    const isChosen = () => entry.designs.includes(/** @type {Listed} */ (this.#chosen));
    const play = () => openWindow("patience", this.#chosen?.id);
    const onclick = (/** @type {MouseEvent} */ event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard && isChosen()) return play();
      if (!isChosen()) this.#choose(design());
      this.element.classList.add("shows-detail");
    };
    const facts = length > 1 ? ntr("{n} variant", "{n} variants", length) : oddsCaption(first);
    return h(
      "button",
      { type: "button", class: "game-tile", tabindex: -1, onclick, ondblclick: play },
      this.#pictures.frame(first.id),
      h("b", {}, pixelArt(STAR), entry.title),
      h("small", {}, first.yours ? first.file : facts),
    );
  }

  #allButton() {
    const showAll = () => {
      this.#show.value = "all";
      this.#filter();
      this.#show.focus();
    };
    const label = ntr("Show All {n} Game", "Show All {n} Games", this.#entries.length);
    return button(label, showAll, "all-games");
  }

  #filter() {
    this.#list(true);
    this.#tiles.parentElement?.scrollTo(0, 0);
    this.#tiles.scrollTo(0, 0);
  }

  /** @param {boolean} isNewSearch If so, it is read from the top, and its best match is chosen. */
  #list(isNewSearch = false) {
    const filters = {
      query: this.#search.value.trim(),
      show: this.#show.value,
      family: this.#family.value,
      packs: this.#packs.value,
      odds: this.#odds.value,
    };
    this.#found = catalogue.find(this.#entries, filters);
    this.#showTiles(filters, isNewSearch ? FIRST_TILES : this.#found.length);
    const kept = this.#found
      .flatMap(({ entry }) => catalogue.passing(entry, filters))
      .find(({ id }) => id === this.#chosen?.id && !(isNewSearch && filters.query));
    this.#choose(kept ?? this.#found[0]?.design);
    this.#offerTabStop();
  }

  /** Shows the first games that were found, and more a moment later. @param {import("./catalogue.js").Filters} filters @param {number} count */
  #showTiles(filters, count) {
    const isOpening = catalogue.isOpening(filters);
    const hasHeadings =
      isOpening || this.#found.some(({ heading }) => heading !== this.#found[0].heading);
    const parts = this.#found.slice(0, count).flatMap(({ entry, heading }, n) => {
      const tile = this.#tile(entry);
      tile.classList.toggle("favourite", catalogue.isFavourite(entry));
      const star = tile.ariaCurrent && this.#detail.querySelector(".star");
      if (star) star.ariaPressed = String(catalogue.isFavourite(entry));
      const isFirst = hasHeadings && heading !== this.#found[n - 1]?.heading;
      return isFirst ? [h("h3", {}, heading), tile] : [tile];
    });
    if (isOpening) parts.push(this.#allButton());
    const focused = this.#tiles.querySelector(":focus");
    refill(this.#tiles, parts.length ? parts : [h("p", { role: "status" }, emptyText(filters))]);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    clearTimeout(this.#completing);
    if (count < this.#found.length)
      this.#completing = setTimeout(() => this.#showTiles(filters, count + MORE_TILES), PAUSE_MS);
  }

  /** @param {Listed | undefined} design */
  #choose(design) {
    if (design === this.#chosen) return;
    this.#chosen = design;
    const back = () => this.element.classList.remove("shows-detail");
    /** @param {Listed} variant */
    const choose = (variant) => {
      this.#choose(variant);
      const pressed = this.#detail.querySelector(".variants [aria-pressed='true']");
      if (pressed instanceof HTMLElement) pressed.focus();
    };
    /** @param {string} id */
    const visit = (id) => {
      this.#choose(this.#entries.flatMap(({ designs }) => designs).find((each) => each.id === id));
      const play = this.#detail.querySelector(".default");
      if (play instanceof HTMLElement) play.focus();
    };
    fill(this.#detail);
    if (!design) back();
    for (const tile of this.#tileOf.values())
      if (!tile.tabIndex) Object.assign(tile, { ariaCurrent: null, tabIndex: -1 });
    const entry = design && this.#entries.find(({ designs }) => designs.includes(design));
    if (entry) {
      Object.assign(this.#tile(entry), { ariaCurrent: "true", tabIndex: 0 });
      fill(this.#detail, ...gameDetail(entry, design, { back, choose, visit }));
    }
    this.#offerTabStop();
  }

  /** Lets the keyboard reach the list, though the chosen game, such as a relative, is not in it. */
  #offerTabStop() {
    const first = this.#tiles.querySelector(".game-tile");
    if (first instanceof HTMLElement && !this.#tiles.querySelector("[aria-current]"))
      first.tabIndex = 0;
  }

  /** Walks the grid by arrow keys, across its headings. @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const tiles = /** @type {HTMLElement[]} */ ([...this.#tiles.querySelectorAll(".game-tile")]);
    const from = /** @type {HTMLButtonElement} */ (event.target);
    if (!step || !tiles.includes(from)) return;
    event.preventDefault();
    let at = tiles.indexOf(from) + step;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      while (tiles[at]?.offsetTop === from.offsetTop) at += step;
      const row = tiles.filter((tile) => tile.offsetTop === tiles[at]?.offsetTop);
      const nearest = row.findLast((tile) => tile.offsetLeft <= from.offsetLeft);
      at = nearest ? tiles.indexOf(nearest) : -1;
    }
    tiles[at]?.focus();
    if (tiles[at]) this.#choose(this.#found[at].design);
  }
}
