/** Hitotsu's commands, for its menus, its toolbars and the keyboard. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { showError } from "../../desktop/dialogs.js";
import { download, pickFiles, upload } from "../../desktop/files.js";
import { NEW_GAME, rulesCommand } from "../../desktop/game-frame.js";
import { RESTART } from "../../desktop/icon-art.js";
import { openWindow } from "../../desktop/windows.js";
import { ask } from "../../transport/requests.js";
import { tr } from "./i18n.js";
import { GUESTS } from "./icon.js";
import { listener, showSharing, switchListener } from "./sharing.js";
import { NAME_LENGTH } from "./table/cards.js";
import { STRINGS } from "./table/strings.js";

/** @import { View } from "./table/types.js" */
/** @typedef {(move: object) => void} Play */

/** How long a computer takes over a move, in milliseconds. */
const SPEEDS = [
  { label: tr("Slow"), computerMs: 1600 },
  { label: tr("Normal"), computerMs: 900 },
  { label: tr("Quick"), computerMs: 400 },
];

/** @param {() => View} view @param {Play} play @param {() => void} openSetup */
export function commandsFor(view, play, openSetup) {
  const game = () => (view().game > 0 ? view() : null);
  return {
    newGame: { ...NEW_GAME, label: tr("New Game…"), run: openSetup },
    again: againCommand(game, play),
    invite: { label: tr("Invite…"), icon: GUESTS, run: () => invite(view()) },
    another: {
      label: tr("Invite to Another Table…"),
      enabled: () => listener.tables.length > 0,
      run: () => share(view()),
    },
    sharing: { label: tr("Guests’ Door…"), run: showSharing },
    speed: speedMenu(() => view().computerMs, play),
    load: { label: tr("Import…"), run: pickGame },
    save: {
      label: tr("Export"),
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
  return { label: tr("Play Again"), icon: RESTART, enabled: () => game() !== null, run };
}

/** @param {() => number | undefined} pace @param {Play} play */
export function speedMenu(pace, play) {
  const speeds = SPEEDS.map(({ label, computerMs }) => ({
    label,
    checked: () => pace() === computerMs,
    run: () => play({ do: "pace", computerMs }),
  }));
  return { label: tr("Computer Speed"), items: () => speeds };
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
  const own = players[computers.indexOf(false)] ?? STRINGS.you;
  const name = own.toLowerCase() === "you" ? undefined : [...own].slice(0, NAME_LENGTH).join("");
  try {
    const { id } = await ask("POST", "shared", { name, size, options, computerMs });
    await openWindow("hitotsu-shared", id);
  } catch (error) {
    showError(tr("No table could be shared"), error);
  } finally {
    isSharing = false;
  }
}

function pickGame() {
  pickFiles({ accept: ".json,.txt" }, ([file]) =>
    upload("hitotsu/saved", file).catch((error) =>
      showError(tr("{file} could not be imported", { file: file.name }), error),
    ),
  );
}
