/** The window that lists the games which others have taken the place of. */

import { button, fill, h, stylesheet } from "../../common/dom.js";
import { confirmed, showError } from "../../desktop/dialogs.js";
import { momentText } from "../../desktop/words.js";
import { tr } from "../../language/i18n.js";
import { withParts } from "../../language/language.js";
import { ask } from "../../transport/requests.js";
import { setAside, showOpened } from "./saved-games.js";

/** @typedef {{game: string, name: string, title: string, progress: string, at: string}} Aside */

await stylesheet(import.meta.resolve("./set-aside.css"));

const ABOUT = tr("An unfinished game that gave way to another waits here.");

/** @type {import("../../desktop/types.js").Opener} */
export async function openList(window) {
  const page = h("div", { class: "set-aside", tabindex: 0, "data-first-focus": true });
  const show = async () => {
    /** @type {Aside[]} */
    const games = await ask("GET", "set-aside");
    const list = h("ul", {}, ...games.map(row));
    fill(page, h("p", {}, ABOUT), games.length ? list : h("p", {}, tr("No game is set aside.")));
    if (window.isFront) window.takeFocus();
  };
  const refresh = () => show().catch(() => {});
  await show();
  window.heading = tr("Games Set Aside");
  window.idealSize = { width: 520, height: 380 };
  window.body.append(page);
  window.addEventListener("asked", refresh);
  setAside.addEventListener("change", refresh, { signal: window.signal });
}

/** @param {Aside} aside */
function row({ game, name, title, progress, at }) {
  const path = `set-aside/${game}/${encodeURIComponent(name)}`;
  const resume = () =>
    ask("POST", path).then(showOpened, (error) => showError(tr("It could not be opened"), error));
  const discard = async () => {
    const warning = tr("{title}, {progress}, is deleted for good.", { title, progress });
    if (!(await confirmed(tr("Discard this game?"), warning, tr("Discard"), { deletes: true })))
      return;
    await ask("DELETE", path).catch((error) => showError(tr("It could not be discarded"), error));
    setAside.dispatchEvent(new Event("change"));
  };
  return h(
    "li",
    {},
    h(
      "div",
      {},
      ...withParts(tr("{title}, {progress}"), { title: h("strong", {}, title), progress }),
      h("small", {}, tr("Set aside {when}", { when: momentText(at) })),
    ),
    button(tr("Discard…"), discard),
    button(tr("Resume"), resume),
  );
}
