/** Taking a draft out of the studio: into Your games, or to a file. */

import { h } from "../../../common/dom.js";
import { ask } from "../../../common/server.js";
import { dialog, showError } from "../../../desktop/dialogs.js";
import { upload } from "../../../desktop/files.js";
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
    if (old) {
      const body = [h("p", {}, `Your games has a ${title} already. To keep both, change "name".`)];
      const choice = await dialog({
        title: `Replace ${title}?`,
        body,
        buttons: ["Cancel", "Replace"],
      });
      if (choice !== "Replace") return;
    }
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
export async function download({ text, title }) {
  try {
    const strict = await ask("POST", "studio/strict", { text });
    const href = URL.createObjectURL(new Blob([strict.text], { type: "application/octet-stream" }));
    h("a", { href, download: fileName(title) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    await showError(`${title} could not be downloaded`, error);
  }
}
