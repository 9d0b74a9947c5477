/** Saving a game in progress as a file, and opening one. */

import { pickFiles } from "../../desktop/files.js";
import { onDemand } from "../../desktop/on-demand.js";
import { openWindow } from "../../desktop/windows.js";
import { tr } from "../../language/i18n.js";
import { frontTable, isSavedGame, openSavedGames, SUFFIX, saveFrontGame } from "./saved-games.js";

/** @type {import("../../desktop/types.js").App} */
export const savedGames = {
  icons: [],
  windows: {
    "set-aside": onDemand(() => import("./set-aside.js"), "openList"),
  },
  fileCommands: [
    { label: tr("Open a Saved Game…"), run: () => pickFiles({ accept: SUFFIX }, openSavedGames) },
    { label: tr("Save Game As a File"), enabled: () => frontTable() !== null, run: saveFrontGame },
    { label: tr("Games Set Aside"), run: () => openWindow("set-aside") },
  ],
  claims: isSavedGame,
  takeFiles: openSavedGames,
  help: [
    {
      title: tr("Saved games"),
      text: [
        tr(
          "File > Save Game As a File downloads the game in front. To take it up on any Decktop, drop the file on the desktop. A game that it replaces waits in File > Games Set Aside.",
        ),
      ],
    },
  ],
};
