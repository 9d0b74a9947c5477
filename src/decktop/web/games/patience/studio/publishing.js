/** Taking a draft out of the studio: into Your games, or to a file. */

import { ask } from "../../../common/server.js";
import { confirmed, dialog, showError } from "../../../desktop/dialogs.js";
import { saveFile, upload } from "../../../desktop/files.js";
import { openWindow } from "../../../desktop/windows.js";
import { listDesigns, shelf } from "../designs.js";
import { STUDIO } from "./icon.js";

/** @param {string} title */
function fileName(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join("-") ?? "game"}.cardz`;
}

/** Comments and all. @param {{text: string, title: string}} draft */
export async function saveToYourGames({ text, title }) {
  try {
    const old = (await listDesigns()).find((design) => design.yours && design.title === title);
    const warning = `Your games has a ${title} already. To keep both, change "name".`;
    if (old && !(await confirmed(`Replace ${title}?`, warning, "Replace"))) return;
    const { design } = await upload("designs", new File([text], old?.file ?? fileName(title)));
    shelf.dispatchEvent(new Event("change"));
    const news = `${design.title} is in Your games`;
    if ((await dialog({ title: news, buttons: ["Play It", "OK"], art: STUDIO })) === "Play It")
      await openWindow("patience", design.id);
  } catch (error) {
    await showError(`${title} could not be saved to Your games`, error);
  }
}

/** As strict JSON. @param {{text: string, title: string}} draft */
export async function downloadDraft({ text, title }) {
  try {
    const strict = await ask("POST", "studio/strict", { text });
    saveFile(new Blob([strict.text]), fileName(title));
  } catch (error) {
    await showError(`${title} could not be downloaded`, error);
  }
}
