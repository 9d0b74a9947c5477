/** Where making a game begins: the starter, a copy of a game, or a draft. */

import { button, fill, h, popup } from "../../../common/dom.js";
import { confirmed, showError } from "../../../desktop/dialogs.js";
import { pixelArt } from "../../../desktop/pixel-art.js";
import { momentText } from "../../../desktop/words.js";
import { ask } from "../../../transport/requests.js";
import { designChanges, listDesigns } from "../designs.js";
import { tr } from "../i18n.js";
import { draftChanges } from "./drafts.js";
import { STUDIO } from "./icon.js";

/** @import { Listed } from "./types.js" */

/**
 * @typedef {object} StudioWindows The studio's other windows.
 * @property {(key: string) => unknown} begin
 * @property {(draft: string) => unknown} reopen
 * @property {(draft: string) => unknown} close
 */

/** @param {import("../../../desktop/window.js").DesktopWindow} window @param {StudioWindows} windows */
export async function showStartPage(window, windows) {
  const games = h("select", { "aria-label": tr("Game to copy") });
  const list = h("ul", { class: "draft-list" });
  const begin = button(tr("Begin"), () => windows.begin("starter"), "default");
  begin.dataset.firstFocus = "";

  /** @param {Listed} draft */
  async function remove({ id, title }) {
    const question = tr("Delete this draft of {title}?", { title });
    const comfort = tr("What you have saved to Your games or downloaded stays.");
    if (!(await confirmed(question, comfort, tr("Delete"), { deletes: true }))) return;
    windows.close(id);
    await ask("DELETE", `studio/drafts/${id}`).catch((error) =>
      showError(tr("It could not be deleted"), error),
    );
    await refresh();
    begin.focus();
  }

  /** @param {Listed} draft */
  function row(draft) {
    const onclick = () => windows.reopen(draft.id);
    const when = h("small", {}, momentText(draft.savedAt));
    const bin = button(tr("Delete"), () => remove(draft));
    bin.ariaLabel = tr("Delete {title}", { title: draft.title });
    const opener = h("button", { type: "button", onclick }, h("b", {}, draft.title), " ", when);
    return h("li", {}, opener, bin);
  }

  let shown = "";
  async function show() {
    const [designs, drafts] = await Promise.all([listDesigns(), ask("GET", "studio/drafts")]);
    // The press that brings the window forward must still find its button there.
    if (shown === JSON.stringify([designs, drafts])) return;
    shown = JSON.stringify([designs, drafts]);
    const chosen =
      games.value ||
      (designs.find(({ yours }) => yours) ?? designs.find(({ wellKnown }) => wellKnown === 1))?.id;
    const groups = [true, false].map((isYours) => {
      const options = designs
        .filter(({ yours }) => yours === isYours)
        .map(({ id, title, file }, _, all) => {
          const isShared = all.some((other) => other.title === title && other.id !== id);
          return new Option(isShared ? `${title} (${file})` : title, id, false, id === chosen);
        });
      const label = isYours ? tr("Your games") : tr("Catalogue");
      return options.length > 0 && h("optgroup", { label }, ...options);
    });
    fill(games, ...groups);
    const none = h("li", { class: "studio-note" }, tr("None yet. A draft is saved as you type."));
    fill(list, ...(drafts.length ? drafts.map(row) : [none]));
  }

  const refresh = () => show().catch(() => {}); // what was listed stays, until the server is back
  let timer = 0;
  const refreshSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 500);
  };
  await show();
  // The server's checker takes a moment to start, and can do so while the choice is made.
  ask("GET", "studio/starter")
    .then((starter) => ask("POST", "studio/table", starter))
    .catch(() => {});
  for (const source of [draftChanges, designChanges])
    source.addEventListener("change", refreshSoon, { signal: window.signal });
  window.addEventListener("front", () => window.isFront && refresh());

  /** @param {string} title @param {string} words @param {HTMLElement[]} controls */
  const way = (title, words, ...controls) =>
    h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, words)), ...controls);
  const copy = button(tr("Copy"), () => windows.begin(`copy:${games.value}`));
  const welcome = tr(
    "Write a solitaire’s rules on one side, and play it on the other as you type.",
  );
  window.heading = tr("Make a Game");
  window.idealSize = { width: 560, height: 480 };
  window.body.append(
    h(
      "div",
      { class: "studio-start" },
      h("header", {}, pixelArt(STUDIO), h("p", {}, welcome)),
      way(tr("From the starter"), tr("A small game whose comments explain each part."), begin),
      way(tr("From a copy"), tr("Any game, to change as you like."), popup(games), copy),
      h("h3", {}, tr("Drafts")),
      list,
    ),
  );
}
