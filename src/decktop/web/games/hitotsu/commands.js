/** Hitotsu's commands, for its menu, its toolbar and the keyboard. */

import { h } from "../../common/dom.js";
import { ask } from "../../common/server.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { NEW_GAME } from "../../desktop/game-frame.js";
import { RESTART } from "../../desktop/icon-art.js";

/** @typedef {import("../../embed/table/types.js").View} View */

/** How long a computer takes over a move, in milliseconds. */
const SPEEDS = { Slow: 1600, Normal: 900, Quick: 400 };

/**
 * @param {() => View} view
 * @param {import("../../desktop/table.js").Table<View, never>} table
 * @param {() => void} openSetup
 */
export function commandsFor(view, table, openSetup) {
  const isDealt = () => view().game > 0;
  const again = async () => {
    if (await mayAbandon(view())) table.play({ do: "again" });
  };
  const speeds = Object.entries(SPEEDS).map(([label, computerMs]) => ({
    label,
    checked: () => view().computerMs === computerMs,
    run: () => table.play({ do: "pace", computerMs }),
  }));
  return {
    newGame: { ...NEW_GAME, label: "New Game…", run: openSetup },
    again: {
      label: "Play Again",
      icon: RESTART,
      enabled: () => isDealt() && view().canRestart,
      run: again,
    },
    speed: { label: "Computer Speed", items: () => speeds },
    load: { label: "Import…", run: pickGame },
    save: { label: "Export", enabled: isDealt, run: exportGame },
  };
}

/** @param {View} view */
async function mayAbandon({ phase, at }) {
  if (phase === "over" || at === 0) return true;
  const body = [h("p", {}, "This game is not finished. Its cards and scores will be lost.")];
  return (
    (await dialog({ title: "Start again?", body, buttons: ["Cancel", "Deal Again"] })) ===
    "Deal Again"
  );
}

function exportGame() {
  h("a", { href: "api/hitotsu/saved", download: "hitotsu.json" }).click();
}

function pickGame() {
  const picker = h("input", { type: "file", accept: ".json,.txt" });
  picker.addEventListener("change", () => picker.files?.[0] && importGame(picker.files[0]));
  picker.click();
}

/** @param {File} file */
async function importGame(file) {
  try {
    const content = new Blob([await file.arrayBuffer()]);
    await ask("POST", `hitotsu/saved?file=${encodeURIComponent(file.name)}`, content);
  } catch (error) {
    showError(`${file.name} could not be imported`, error);
  }
}
