/** Backing up everything that is stored, and restoring it. */

import { pickFiles } from "../../desktop/files.js";
import { tr } from "../../language/i18n.js";
import { backUp, followRestore, isBackup, restore } from "./backups.js";

/** @type {import("../../desktop/types.js").App} */
export const backups = {
  icons: [],
  windows: {},
  fileCommands: [
    { label: tr("Back Up"), run: backUp },
    { label: tr("Restore…"), run: () => pickFiles({}, restore) },
  ],
  claims: isBackup,
  takeFiles: restore,
  messages: { restored: followRestore },
  help: [
    {
      title: tr("Backups"),
      text: [
        tr(
          "File > Back Up downloads one file with all your games, results, designs, photos and settings. File > Restore adds what such a file holds to any Decktop, on a computer or a phone, and loses nothing that was there.",
        ),
      ],
    },
  ],
};
