/** The browser of games: search, filters, a picture of each deal, and the chosen game's page. */

import { button, fill, h, popup, refill } from "../../common/dom.js";
import { SEARCH } from "../../desktop/icon-art.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { onSetting } from "../../desktop/settings.js";
import { openWindow } from "../../desktop/windows.js";
import * as catalogue from "./catalogue.js";
import { designChanges, listDesigns, pickDesigns, readDesign } from "./designs.js";
import { gameDetail, paintDeal, STAR } from "./game-detail.js";
import { ODDS, oddsCaption } from "./odds.js";

/** @import { Listed } from "./designs.js" */
/** @import { Entry, Found } from "./catalogue.js" */

/** @type {Record<string, string>} */
const WHEN_EMPTY = {
  Favourites: "No favourites yet. Choose a game, and click the star beside its name.",
  Recent: "The games that you play will be listed here.",
  "Your games":
    "No designs of your own yet. Drop a .cardz file on the desktop, or choose Add a Design.",
};

/** Opens the list of games; with the key "yours", of the user's own. @type {import("../../desktop/types.js").Opener} */
export async function openBrowser(window, key) {
  const browser = new Browser(key === "yours", window.signal);
  await browser.reload();
  window.heading = key === "yours" ? "Your games" : "Patience";
  window.idealSize = { width: 1160, height: 780 };
  window.body.append(browser.element);
  designChanges.addEventListener("change", () => browser.reload(), { signal: window.signal });
}

/** Fills a filter's menu, whose first option stands for no filter. @param {HTMLSelectElement} select @param {string} any @param {string[]} values */
function offer(select, any, values) {
  const chosen = values.includes(select.value) ? select.value : "";
  fill(select, h("option", { value: "" }, any), ...values.map((v) => h("option", { value: v }, v)));
  select.value = chosen;
}

class Browser {
  /** @type {Map<Entry, HTMLElement>} */
  #tileOf = new Map();
  /** @type {Found[]} */
  #found = [];
  /** @type {Listed | undefined} */
  #chosen;
  #search = h("input", {
    class: "field",
    type: "search",
    placeholder: "Name, alias or family",
    "aria-label": "Search games",
    "data-first-focus": matchMedia("(pointer: fine)").matches,
    oninput: () => this.#filter(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && this.#chosen) openWindow("patience", this.#chosen.id);
    },
  });
  #show = this.#select("Show");
  #family = this.#select("Family");
  #packs = this.#select("Packs");
  #odds = this.#select("Good play wins");
  #tiles = h("div", {
    class: "game-tiles",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
  });
  #detail = h("div", { class: "game-detail" });
  /** A picture is drawn only once it is scrolled to. */
  #painter = new IntersectionObserver((seen) => {
    for (const { target } of seen.filter((each) => each.isIntersecting)) {
      const frame = /** @type {HTMLElement} */ (target);
      this.#painter.unobserve(frame);
      readDesign(frame.dataset.id ?? "").then(
        ({ preview }) => paintDeal(frame, preview),
        () => {},
      );
    }
  });

  /** @param {boolean} isYoursOnly @param {AbortSignal} signal */
  constructor(isYoursOnly, signal) {
    const shows = [catalogue.SUGGESTED, catalogue.ALL, "Favourites", "Recent", "Your games"];
    fill(this.#show, ...shows.map((value) => h("option", { value }, value)));
    offer(this.#packs, "Any", catalogue.PACKS);
    offer(this.#odds, "Any", ODDS);
    if (isYoursOnly) this.#show.value = "Your games";
    const search = h("label", { class: "game-search" }, pixelArt(SEARCH), this.#search);
    const bar = h("div", { class: "browser-bar" }, search, button("Add a Design…", pickDesigns));
    const filters = [this.#show, this.#family, this.#packs, this.#odds].map((select) =>
      h("label", {}, h("span", {}, select.ariaLabel), popup(select)),
    );
    const list = h("div", { class: "game-list" }, h("div", { class: "game-filters" }, ...filters));
    list.append(this.#tiles);
    this.element = h("div", { class: "game-browser" }, bar, list, this.#detail);
    signal.addEventListener("abort", () => this.#painter.disconnect());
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
    offer(this.#family, "Any", [...families].sort());
    this.#painter.disconnect();
    this.#tileOf = new Map(catalogue.entriesOf(designs).map((entry) => [entry, this.#tile(entry)]));
    this.#list();
  }

  /** @param {Entry} entry */
  #tile(entry) {
    const [first, { length }] = [entry.designs[0], entry.designs];
    const frame = h("span", { class: "deal-picture", "data-id": first.id });
    this.#painter.observe(frame);
    const design = () => this.#found.find((found) => found.entry === entry)?.design ?? first;
    const isChosen = () => entry.designs.includes(/** @type {Listed} */ (this.#chosen));
    const play = () => openWindow("patience", this.#chosen?.id);
    const onclick = (/** @type {MouseEvent} */ event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard && isChosen()) return play();
      if (!isChosen()) this.#choose(design());
      this.element.classList.add("shows-detail");
    };
    const facts = length > 1 ? `${length} variants` : oddsCaption(first);
    return h(
      "button",
      { type: "button", class: "game-tile", tabindex: -1, onclick, ondblclick: play },
      frame,
      h("b", {}, pixelArt(STAR), entry.title),
      h("small", {}, first.yours ? first.file : facts),
    );
  }

  #allButton() {
    const showAll = () => {
      this.#show.value = catalogue.ALL;
      this.#filter();
      this.#show.focus();
    };
    return button(`Show All ${this.#tileOf.size} Games`, showAll, "all-games");
  }

  #filter() {
    this.#list(true);
    this.#tiles.parentElement?.scrollTo(0, 0);
    this.#tiles.scrollTo(0, 0);
  }

  /** @param {boolean} prefersFirst To the game that was chosen, if the list is ranked. */
  #list(prefersFirst = false) {
    const filters = {
      query: this.#search.value.trim(),
      show: this.#show.value,
      family: this.#family.value,
      packs: this.#packs.value,
      odds: this.#odds.value,
    };
    this.#found = catalogue.find([...this.#tileOf.keys()], filters);
    const isOpening = catalogue.isOpening(filters);
    const hasHeadings =
      isOpening || this.#found.some(({ heading }) => heading !== this.#found[0].heading);
    const parts = this.#found.flatMap(({ entry, heading }, n) => {
      const tile = this.#tileOf.get(entry);
      tile?.classList.toggle("favourite", catalogue.isFavourite(entry));
      const star = tile?.ariaCurrent && this.#detail.querySelector(".star");
      if (star) star.ariaPressed = String(catalogue.isFavourite(entry));
      const isFirst = hasHeadings && heading !== this.#found[n - 1]?.heading;
      return [isFirst && h("h3", {}, heading), tile];
    });
    if (isOpening) parts.push(this.#allButton());
    const isNarrowed = filters.family || filters.packs || filters.odds;
    const none = filters.query
      ? `No game matches “${filters.query}”${isNarrowed || filters.show in WHEN_EMPTY ? " with these filters" : ""}.`
      : (!isNarrowed && WHEN_EMPTY[filters.show]) || "No game passes these filters.";
    const focused = this.#tiles.querySelector(":focus");
    refill(
      this.#tiles,
      parts.length ? parts.filter((part) => !!part) : [h("p", { role: "status" }, none)],
    );
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    const kept = this.#found
      .flatMap(({ entry }) => catalogue.passing(entry, filters))
      .find(({ id }) => id === this.#chosen?.id && !(prefersFirst && filters.query));
    this.#choose(kept ?? this.#found[0]?.design);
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
      this.#choose(
        [...this.#tileOf.keys()].flatMap(({ designs }) => designs).find((each) => each.id === id),
      );
      const play = this.#detail.querySelector(".default");
      if (play instanceof HTMLElement) play.focus();
    };
    fill(this.#detail);
    if (!design) back();
    for (const [entry, tile] of this.#tileOf) {
      const isChosen = design !== undefined && entry.designs.includes(design);
      if (!isChosen && tile.tabIndex < 0) continue;
      tile.ariaCurrent = isChosen ? "true" : null;
      tile.tabIndex = isChosen ? 0 : -1;
      if (isChosen) fill(this.#detail, ...gameDetail(entry, design, { back, choose, visit }));
    }
    // A relative may be out of the list, which the keyboard must still reach.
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
