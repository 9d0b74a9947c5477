/** The designs on the server, and adding the user's own. */

import { confirmed, dialog, faultList, showError } from "../../desktop/dialogs.js";
import { download, pickFiles, upload } from "../../desktop/files.js";
import { showPassingNotice } from "../../desktop/notice.js";
import { showDesktop } from "../../desktop/screens.js";
import { openWindow } from "../../desktop/windows.js";
import { joined } from "../../language/language.js";
import { ask, RequestError } from "../../transport/requests.js";
import { tr } from "./i18n.js";

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} file
 * @property {string} title
 * @property {string | null} family
 * @property {string[]} aliases
 * @property {number} cards
 * @property {boolean} yours
 * @property {number | null} wellKnown Its place among the best-known games, from 1.
 * @property {{won: number, lost: number, unknown: number} | null} measured The verdicts, seeing all.
 * @property {Odds | null} odds
 */

/**
 * How often good play wins, without seeing hidden cards or shuffles to come.
 * @typedef {object} Odds
 * @property {string | null} label
 * @property {number} deals
 * @property {number} won
 * @property {import("./odds.js").Interval} interval
 * @property {import("./odds.js").Interval} winnable By a player who sees all.
 * @property {boolean} hasChance Whether anything is hidden or reshuffled.
 */

/** @typedef {{id: string, text: string, preview: import("./types.js").View}} Detail */

/** @typedef {{id: string, title: string, differences: string[], hasMore: boolean}} Relative */

const LIMIT_BYTES = 2 ** 20;

/** Fires "change" when one of the user's designs is added, changed or removed. */
export const designChanges = new EventTarget();
export const noteDesignChange = () => designChanges.dispatchEvent(new Event("change"));

/** @returns {Promise<Listed[]>} */
export function listDesigns() {
  return ask("GET", "designs");
}

/**
 * Reads a design with some choices made. The answer's id is the table at which those are played.
 * @param {string} id @param {import("./types.js").Choices} choices @returns {Promise<Detail>}
 */
export function readDesign(id, choices = {}) {
  return ask("GET", `designs/${id}${queryOf(choices)}`);
}

/** Reads a design, if there is such a one. @param {string} id Any text. */
export async function findDesign(id) {
  if (!/^\w[\w.-]*$/.test(id)) return null;
  try {
    return await readDesign(id);
  } catch (error) {
    if (error instanceof RequestError && error.status === 404) return null;
    throw error;
  }
}

/** @param {import("./types.js").Choices} choices */
function queryOf(choices) {
  const query = new URLSearchParams(Object.entries(choices).map((pair) => ["set", pair.join("=")]));
  return query.size ? `?${query}` : "";
}

/** @param {string} id @param {import("./types.js").Choices} choices */
export function downloadForCardz(id, choices) {
  return download(`designs/${id}/cardz${queryOf(choices)}`, tr("Cardz could not play this design"));
}

/** @param {string} id @returns {Promise<Relative[]>} */
export function listRelatives(id) {
  return ask("GET", `designs/${id}/relatives`);
}

/** Adds the files to Your games, and opens the last that is sound. @param {File[]} files */
export async function addDesigns(files) {
  let last = null;
  const notes = [];
  for (const file of files) {
    try {
      const { design, warnings, note } = await upload("designs", file, LIMIT_BYTES);
      noteDesignChange();
      last = design.id;
      if (note) notes.push(files.length > 1 ? `${file.name}: ${note}` : note);
      if (warnings.length) {
        await dialog({
          title: tr("{title} was added, with warnings", { title: design.title }),
          body: [faultList(warnings)],
        });
      }
    } catch (error) {
      await showError(tr("{file} could not be added", { file: file.name }), error);
    }
  }
  if (last) await openWindow("patience", last);
  if (notes.length) showPassingNotice(joined(...notes));
}

/** Opens the table of a watched file that has been saved. @param {{key: string}} design */
export async function showRedealt({ key }) {
  await showDesktop();
  noteDesignChange();
  await openWindow("patience", key);
}

export function pickDesigns() {
  pickFiles({ accept: ".cardz,.json", multiple: true }, addDesigns);
}

/** @param {Listed} design */
export async function removeDesign({ id, title }) {
  const warning = tr(
    "Decktop's copy is deleted, with its earlier versions. Download it first if you have no other.",
  );
  const question = tr("Remove {title}?", { title });
  if (!(await confirmed(question, warning, tr("Remove"), { deletes: true }))) return;
  await ask("DELETE", `designs/${id}`).catch((error) =>
    showError(tr("It could not be removed"), error),
  );
  noteDesignChange();
}
