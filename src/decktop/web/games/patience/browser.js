/** The browser of games: search, a picture of each deal, and the chosen game's rules. */

import { button, fill, h, onResize } from "../../common/dom.js";
import { SEARCH } from "../../desktop/icon-art.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { openWindow } from "../../desktop/windows.js";
import { Board } from "./board.js";
import { listDesigns, pickDesigns, readDesign, removeDesign, shelf } from "./designs.js";
import { rulesPage } from "./reading-windows.js";

/** @typedef {import("./designs.js").Listed} Listed */

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Listed} design @param {string} query */
function matches({ title, family, aliases }, query) {
  const words = folded([title, family ?? "", ...aliases].join(" "));
  return folded(query)
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** @param {HTMLElement} frame @param {import("./types.js").View} view */
function paintDeal(frame, view) {
  const board = new Board(view);
  board.element.inert = true;
  fill(frame, board.element);
  onResize(frame, (size) => board.portray(size));
}

/** The key "yours" lists only the user's own. @type {import("../../desktop/types.js").Opener} */
export async function openBrowser(window, key) {
  const browser = new Browser(key === "yours", window.signal);
  await browser.reload();
  window.heading = key === "yours" ? "Your games" : "Patience";
  window.idealSize = { width: 1080, height: 760 };
  window.body.append(browser.element);
  shelf.addEventListener("change", () => browser.reload(), { signal: window.signal });
}

class Browser {
  #isYoursOnly;
  /** @type {{design: Listed, tile: HTMLElement}[]} */
  #entries = [];
  /** @type {Listed | undefined} */
  #chosen;
  #search = h("input", {
    class: "field",
    type: "search",
    placeholder: "Name, alias or family",
    "aria-label": "Search games",
    "data-first-focus": matchMedia("(pointer: fine)").matches,
    oninput: () => this.#list(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && this.#chosen) openWindow("patience", this.#chosen.id);
    },
  });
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
    this.#isYoursOnly = isYoursOnly;
    const search = h("label", { class: "game-search" }, pixelArt(SEARCH), this.#search);
    const bar = h("div", { class: "browser-bar" }, search, button("Add a Design…", pickDesigns));
    this.element = h("div", { class: "game-browser" }, bar, this.#tiles, this.#detail);
    signal.addEventListener("abort", () => this.#painter.disconnect());
  }

  async reload() {
    const designs = (await listDesigns()).filter((design) => design.yours || !this.#isYoursOnly);
    this.#entries = designs.map((design) => ({ design, tile: this.#tile(design) }));
    this.#list();
  }

  /** @param {Listed} design */
  #tile(design) {
    const frame = h("span", { class: "deal-picture", "data-id": design.id });
    this.#painter.observe(frame);
    const onclick = (/** @type {MouseEvent} */ event) => {
      const isByKeyboard = event.detail === 0;
      if (isByKeyboard && this.#chosen === design) return openWindow("patience", design.id);
      this.#choose(design);
      this.element.classList.add("shows-detail");
    };
    const ondblclick = () => openWindow("patience", design.id);
    const note = design.yours ? design.file : design.family && `${design.family} family`;
    return h(
      "button",
      { type: "button", class: "game-tile", onclick, ondblclick },
      frame,
      h("b", {}, design.title),
      h("small", {}, note),
    );
  }

  #list() {
    const query = this.#search.value.trim();
    const found = this.#entries.filter(({ design }) => matches(design, query));
    const tiles = (/** @type {boolean} */ yours) =>
      found.filter(({ design }) => design.yours === yours).map(({ tile }) => tile);
    const [yours, ours] = [tiles(true), tiles(false)];
    const hasBoth = yours.length > 0 && ours.length > 0;
    const none = query
      ? `No game matches “${query}”.`
      : "No designs of your own yet. Drop a .cardz file on the desktop, or choose Add a Design.";
    fill(
      this.#tiles,
      hasBoth && h("h3", {}, "Your games"),
      ...yours,
      hasBoth && h("h3", {}, "Catalogue"),
      ...ours,
      !found.length && h("p", { role: "status" }, none),
    );
    const byTitle = found.find(
      ({ design }) => query && folded(design.title).startsWith(folded(query)),
    );
    const same = found.find(({ design }) => design.id === this.#chosen?.id);
    this.#choose((byTitle ?? same ?? found.find(({ design }) => design.yours) ?? found[0])?.design);
  }

  /** @param {Listed | undefined} design */
  async #choose(design) {
    if (design === this.#chosen) return;
    this.#chosen = design;
    for (const entry of this.#entries) {
      entry.tile.ariaCurrent = entry.design === design ? "true" : null;
      entry.tile.tabIndex = entry.design === design ? 0 : -1;
    }
    const back = () => this.element.classList.remove("shows-detail");
    if (!design) {
      back();
      return fill(this.#detail);
    }
    const [picture, page] = [h("span", { class: "deal-picture" }), h("div", { class: "prose" })];
    const download = {
      class: "button",
      href: `api/designs/${design.id}/file`,
      download: design.file,
    };
    fill(
      this.#detail,
      h(
        "div",
        { class: "detail-head" },
        button("← Games", back, "back"),
        h("h3", {}, design.title),
        button("Play", () => openWindow("patience", design.id), "default"),
      ),
      picture,
      page,
      h(
        "div",
        { class: "detail-foot" },
        button("Read Design", () => openWindow("patience-source", design.id)),
        h("a", download, "Download"),
        design.yours && button("Remove…", () => removeDesign(design).then(back)),
      ),
    );
    const detail = await readDesign(design.id).catch(() => null);
    if (!detail) return;
    const rules = rulesPage(detail.preview.layout);
    if (design.aliases.length)
      rules.append(h("p", { class: "aliases" }, `Also called ${design.aliases.join(", ")}.`));
    paintDeal(picture, detail.preview);
    page.replaceWith(rules);
  }

  /** Arrows walk the grid. @param {KeyboardEvent} event */
  #key(event) {
    const columns = getComputedStyle(this.#tiles).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const tiles = [...this.#tiles.querySelectorAll("button")];
    const next =
      step && tiles[tiles.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
    this.#choose(this.#entries.find(({ tile }) => tile === next)?.design);
  }
}
