/** Hitotsu's commands, for its menus, its toolbars and the keyboard. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { showError } from "../../desktop/dialogs.js";
import { download, pickFiles, upload } from "../../desktop/files.js";
import { NEW_GAME, rulesCommand } from "../../desktop/game-frame.js";
import { RESTART } from "../../desktop/icon-art.js";
import { openWindow } from "../../desktop/windows.js";
import { ask } from "../../transport/requests.js";
import { GUESTS } from "./icon.js";
import { listener, showSharing, switchListener } from "./sharing.js";
import { NAME_LENGTH } from "./table/cards.js";
import { HITOTSU_STRINGS } from "./table/strings.js";

/** @import { View } from "./table/types.js" */
/** @typedef {(move: object) => void} Play */

/** How long a computer takes over a move, in milliseconds. */
const SPEEDS = { Slow: 1600, Normal: 900, Quick: 400 };

/** @param {() => View} view @param {Play} play @param {() => void} openSetup */
export function commandsFor(view, play, openSetup) {
  const game = () => (view().game > 0 ? view() : null);
  return {
    newGame: { ...NEW_GAME, label: "New Game…", run: openSetup },
    again: againCommand(game, play),
    invite: { label: "Invite…", icon: GUESTS, run: () => invite(view()) },
    another: {
      label: "Invite to Another Table…",
      enabled: () => listener.tables.length > 0,
      run: () => share(view()),
    },
    sharing: { label: "Guests’ Door…", run: showSharing },
    speed: speedMenu(() => view().computerMs, play),
    load: { label: "Import…", run: pickGame },
    save: {
      label: "Export",
      enabled: () => game() !== null,
      run: () => download("hitotsu/saved"),
    },
    statistics: statisticsCommand("hitotsu"),
    rules: rulesCommand("Hitotsu"),
  };
}

/** @param {() => View | null} game @param {Play} play */
export function againCommand(game, play) {
  const run = () => play({ do: "again" });
  return { label: "Play Again", icon: RESTART, enabled: () => game() !== null, run };
}

/** @param {() => number | undefined} pace @param {Play} play */
export function speedMenu(pace, play) {
  const speeds = Object.entries(SPEEDS).map(([label, computerMs]) => ({
    label,
    checked: () => pace() === computerMs,
    run: () => play({ do: "pace", computerMs }),
  }));
  return { label: "Computer Speed", items: () => speeds };
}

/** Goes back to the table that is shared already, if there is one. @param {Parameters<typeof share>[0]} setup */
export async function invite(setup) {
  const id = listener.tables.at(-1);
  if (!id) return share(setup);
  await switchListener(true);
  await openWindow("hitotsu-shared", id);
}

let isSharing = false;

/** @param {Pick<View, "players" | "computers" | "size" | "options" | "computerMs">} setup */
async function share({ players, computers, size, options, computerMs }) {
  if (isSharing) return;
  isSharing = true;
  const own = players[computers.indexOf(false)] ?? HITOTSU_STRINGS.you;
  const name = own.toLowerCase() === "you" ? undefined : [...own].slice(0, NAME_LENGTH).join("");
  try {
    const { id } = await ask("POST", "shared", { name, size, options, computerMs });
    await openWindow("hitotsu-shared", id);
  } catch (error) {
    showError("No table could be shared", error);
  } finally {
    isSharing = false;
  }
}

function pickGame() {
  pickFiles({ accept: ".json,.txt" }, ([file]) =>
    upload("hitotsu/saved", file).catch((error) =>
      showError(`${file.name} could not be imported`, error),
    ),
  );
}
