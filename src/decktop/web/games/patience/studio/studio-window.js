/**
 * The studio's windows. The key "" is the start page; "starter", "copy:DESIGN" and "draft:ID"
 * each hold a draft, and find it again after a reload.
 */

import { h, stylesheet } from "../../../common/dom.js";
import { dialog } from "../../../desktop/dialogs.js";
import { changeSetting, setting } from "../../../desktop/settings.js";
import { openWindow } from "../../../desktop/windows.js";
import { ask, RequestError } from "../../../transport/requests.js";
import { readDesign } from "../designs.js";
import { tr } from "../i18n.js";
import { Draft, readDraft } from "./drafts.js";
import { showStartPage } from "./start-page.js";
import { Workbench } from "./workbench.js";

/** @import { DesktopWindow } from "../../../desktop/window.js" */

await Promise.all(
  ["./studio.css", "./editor.css", "./start-page.css"].map((file) =>
    stylesheet(import.meta.resolve(file)),
  ),
);

const KIND = "patience-studio";
/** The setting that gives, by its key, the draft in each window that is open. */
const HELD = "studio.windows";

/** @type {Map<DesktopWindow, Draft>} */
const open = new Map();

/** @type {import("../../../desktop/types.js").Opener} */
export async function openStudio(window, key) {
  if (key) return showDraft(window, await draftFor(key));
  /** @param {string} id */
  const windowOf = (id) => [...open].find(([, draft]) => draft.id === id)?.[0];
  await showStartPage(window, {
    begin: (key) => openWindow(KIND, unused(key)),
    reopen: (id) => openWindow(KIND, windowOf(id)?.key ?? unused(`draft:${id}`)),
    close: (id) => windowOf(id)?.dismiss(),
  });
}

/** A key that means the same, and whose window has no edited draft yet. @param {string} key @returns {string} */
function unused(key) {
  const isBlank = [...open].some(([window, draft]) => window.key === key && draft.isBlank);
  return key in held() && !isBlank ? unused(`${key}:`) : key;
}

/** @returns {Record<string, string>} */
function held() {
  return setting(HELD, {});
}

/** @param {string} key @param {string} [id] Without it, the window holds none. */
function hold(key, id) {
  if (held()[key] === id) return;
  changeSetting(HELD, /** @type {Record<string, string>} */ ({}), ({ [key]: _, ...others }) =>
    id ? { ...others, [key]: id } : others,
  );
}

/** @param {string} key */
async function draftFor(key) {
  const [origin, id] = key.split(":");
  try {
    if (key in held()) return await readDraft(held()[key]);
  } catch (error) {
    if (!(error instanceof RequestError && error.status === 404)) throw error;
  }
  if (origin === "draft") return readDraft(id);
  if (origin !== "copy") return new Draft(await ask("GET", "studio/starter"));
  const { text, preview } = await readDesign(id);
  const design = id.startsWith("yours.") ? id : null;
  return new Draft({ text, title: preview.layout.title, design });
}

/** @param {DesktopWindow} window @param {Draft} draft */
function showDraft(window, draft) {
  const workbench = new Workbench(window, draft);
  window.idealSize = { width: 1600, height: 1000 };
  window.body.append(workbench.element);
  open.set(window, draft);
  hold(window.key, draft.id);
  draft.watch((wasForked) => {
    if (window.signal.aborted) return;
    hold(window.key, draft.id);
    workbench.showSaving();
    if (!wasForked) return;
    const words = tr(
      "Both texts are kept: this window now has a draft of its own. Drafts lists them.",
    );
    dialog({ title: tr("This draft was also changed in another tab"), body: [h("p", {}, words)] });
  });
  window.signal.addEventListener("abort", () => {
    open.delete(window);
    hold(window.key);
  });
}
