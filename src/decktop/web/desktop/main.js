/** Starts the desktop. */

import { ACCESSORIES } from "../accessories/index.js";
import { Line } from "../common/line.js";
import { GAMES } from "../games/index.js";
import { showRedealt } from "../games/patience/designs.js";
import { acceptDrops, keepPixelsWhole, showIcons } from "./desk.js";
import { routeFiles } from "./files.js";
import { READ_ME } from "./icon-art.js";
import { showMenus } from "./menus.js";
import { showNotice, showPassingNotice } from "./notice.js";
import { showOutage } from "./outage.js";
import { onPresence } from "./presence.js";
import { helpWindows } from "./read-me.js";
import { showDesktop, showStartScreen, showStopped, wasPlaying, whenEntering } from "./screens.js";
import { catchUpSettings, followSetting, loadSettings } from "./settings.js";
import { signIn } from "./sign-in.js";
import { guardDoubleClicks } from "./stray-presses.js";
import { manageWindows, openWindow, replaceWindow, restoreWindows } from "./windows.js";

/**
 * @typedef {{type: "quit"}
 *   | {type: "open", windows: {kind: string, key: string, afresh?: boolean, note?: string}[]}
 *   | {type: "setting", key: string, value: unknown}
 *   | {type: "notice", title: string, faults: string[]}
 *   | {type: "redealt", key: string}} Message
 */

keepPixelsWhole();
guardDoubleClicks();
await signIn();
await loadSettings();

const apps = [...GAMES, ...ACCESSORIES];
const icons = [
  ...apps.flatMap((app) => app.icons),
  { label: "Read Me", art: READ_ME, kind: "read-me" },
];
const menuBar = showMenus(apps, icons);
showIcons(icons);
for (const app of apps) app.start?.();
manageWindows(Object.assign(helpWindows(apps), ...apps.map((app) => app.windows)), () =>
  menuBar.refresh(),
);

/** @type {Promise<void> | undefined} */
let restored;
whenEntering(() => {
  restored ??= restoreWindows();
  return restored;
});

acceptDrops(async (files) => {
  await showDesktop();
  await routeFiles(files, apps);
});

let isFresh = true;
const reportPresence = () => line.send({ visible: !document.hidden });
const line = new Line(() => `desktop/live?fresh=${isFresh}`, {
  open() {
    showOutage(false);
    reportPresence();
    catchUpSettings();
  },
  lost: () => showOutage(true),
  /** @param {Message} message */
  async message(message) {
    if (message.type === "quit") return showStopped();
    if (message.type === "setting") return followSetting(message.key, message.value);
    if (message.type === "notice") return showNotice(message.title, message.faults);
    if (message.type === "redealt") return showDesktop().then(() => showRedealt(message));
    const isFirst = isFresh;
    isFresh = false;
    if (message.windows.length || (isFirst && wasPlaying())) await showDesktop();
    else if (isFirst) showStartScreen();
    for (const { kind, key, afresh, note } of message.windows) {
      await (afresh ? replaceWindow : openWindow)(kind, key);
      if (note) showPassingNotice(note);
    }
  },
});
onPresence(reportPresence);
