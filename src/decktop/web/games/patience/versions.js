/** The texts that one of Your games has replaced, and bringing one back. */

import { button, h } from "../../common/dom.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { download } from "../../desktop/files.js";
import { FOLDER } from "../../desktop/icon-art.js";
import { showPassingNotice } from "../../desktop/notice.js";
import { momentText } from "../../desktop/words.js";
import { ask } from "../../transport/requests.js";
import { noteDesignChange } from "./designs.js";
import { tr } from "./i18n.js";

/** @typedef {{number: number, file: string, title: string, replacedAt: string}} Version */

const ABOUT = tr(
  "Bring Back swaps one with today’s text. Keep Both also brings it back, and makes today’s text a game of its own.",
);

/** Lists a design's earlier texts, the latest first. @param {string} id @returns {Promise<Version[]>} */
export function listVersions(id) {
  return ask("GET", `designs/${id}/versions`);
}

/** @param {import("./designs.js").Listed} design */
export async function showVersions({ id, title }) {
  try {
    const list = h("ul", { class: "versions" });
    list.append(...(await listVersions(id)).map((version) => row(id, version)));
    const body = [h("p", {}, ABOUT), list];
    const [heading, done] = [tr("Earlier versions of {title}", { title }), tr("Done")];
    const choice = await dialog({ title: heading, body, buttons: [done], art: FOLDER });
    if (!choice || choice === done) return;
    const back = await ask("POST", choice);
    noteDesignChange();
    showPassingNotice(tr("The earlier {title} is back in Your games.", { title: back.title }));
  } catch (error) {
    await showError(tr("The earlier version could not be brought back"), error);
  }
}

/** Shows a version, whose buttons close the dialog with the path to post to. @param {string} id @param {Version} version */
function row(id, { number, file, title, replacedAt }) {
  const path = `designs/${id}/versions/${number}`;
  const choose = (/** @type {string} */ choice) => element.closest("dialog")?.close(choice);
  const when = h(
    "small",
    {},
    tr("{file}, replaced {when}", { file, when: momentText(replacedAt) }),
  );
  /** @type {HTMLElement} */
  const element = h(
    "li",
    {},
    h("div", {}, h("b", {}, title), when),
    button(tr("Download"), () => download(path)),
    button(tr("Keep Both"), () => choose(`${path}?separate=true`)),
    button(tr("Bring Back"), () => choose(path)),
  );
  return element;
}
