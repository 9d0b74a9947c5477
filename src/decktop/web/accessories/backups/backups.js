/** Backups, on their way to and from the host. */

import { h } from "../../common/dom.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { saveFile } from "../../desktop/files.js";
import { games } from "../../desktop/games.js";
import { LOGO } from "../../desktop/icon-art.js";
import { showNoticeDuring } from "../../desktop/notice.js";
import { catchUpSettings } from "../../desktop/settings.js";
import { openWindows, renewWindows } from "../../desktop/windows.js";
import { tr } from "../../language/i18n.js";
import { ask, askForFile } from "../../transport/requests.js";

export async function backUp() {
  try {
    const file = await showNoticeDuring(tr("Making a backup…"), askForFile("backup"));
    saveFile(file, file.name);
  } catch (error) {
    showError(tr("No backup could be made"), error);
  }
}

/** Recognises a backup by its name, or else by that of the first file in it. @param {File} file */
export async function isBackup(file) {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return file.name.toLowerCase().endsWith(".backup") || start.includes("decktop-backup.json");
}

/** @param {File[]} files */
export async function restore(files) {
  for (const file of files) {
    // A film that was picked by mistake is refused by its first bytes, and need not be sent whole.
    const content = (await isBackup(file)) ? file.slice() : file.slice(0, 100);
    const request = ask("POST", `backup?file=${encodeURIComponent(file.name)}`, content);
    await showNoticeDuring(tr("Restoring {file}…", { file: file.name }), request).then(
      showReport,
      (error) => showError(tr("{file} could not be restored", { file: file.name }), error),
    );
  }
}

/** @param {{summary: string, notes: string[]}} report */
function showReport({ summary, notes }) {
  const body = [summary, ...notes].map((text) => h("p", {}, text));
  return dialog({ title: tr("The backup is restored"), body, art: LOGO });
}

/** Brings this tab up to date. A game's window opens again, since its table may hold another game. */
export async function followRestore() {
  catchUpSettings();
  for (const game of games.values()) game.onImported?.();
  for (const window of openWindows())
    if (!games.has(window.kind)) window.dispatchEvent(new Event("asked"));
  await renewWindows(({ kind }) => games.has(kind));
}
