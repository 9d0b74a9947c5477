/** Saved games, on their way to and from the server. */

import { showError } from "../../desktop/dialogs.js";
import { download, REQUEST_BYTES, upload } from "../../desktop/files.js";
import { games } from "../../desktop/games.js";
import { showNotice } from "../../desktop/notice.js";
import { frontWindow, replaceWindow } from "../../desktop/windows.js";
import { tr } from "../../language/i18n.js";

export const SUFFIX = ".decksave";

/** Fires "change" when a game may have been set aside. */
export const setAside = new EventTarget();

/** Gives the route of the front window's table, or null if it has none. */
export function frontTable() {
  const window = frontWindow();
  if (!window || !games.has(window.kind)) return null;
  return `tables/${window.kind}/${window.key || "own"}`;
}

export const saveFrontGame = () => download(`${frontTable()}/file`);

/** Recognises a saved game by its name, or else by its content. @param {File} file */
export async function isSavedGame(file) {
  if (file.name.toLowerCase().endsWith(SUFFIX)) return true;
  const text = await file
    .slice(0, REQUEST_BYTES)
    .text()
    .catch(() => "");
  return /"format"\s*:\s*"decktop-saved-game"/.test(text);
}

/** @param {File[]} files */
export async function openSavedGames(files) {
  for (const file of files) {
    await upload("saved-games", file).then(showOpened, (error) =>
      showError(tr("{file} could not be opened", { file: file.name }), error),
    );
  }
}

/** @param {{kind: string, key: string, note: string}} opened */
export async function showOpened({ kind, key, note }) {
  games.get(kind)?.onImported?.();
  setAside.dispatchEvent(new Event("change"));
  await replaceWindow(kind, key);
  showNotice(note);
}
