/** Starts the desktop. */

import { ACCESSORIES } from "./accessories/index.js";
import { acceptDrops, keepPixelsWhole, showIcons } from "./desktop/desk.js";
import { routeFiles } from "./desktop/files.js";
import { games } from "./desktop/games.js";
import { READ_ME } from "./desktop/icon-art.js";
import { followLinks } from "./desktop/links.js";
import { showMenus } from "./desktop/menus.js";
import { showNotice, showPassingNotice } from "./desktop/notice.js";
import { showOutage } from "./desktop/outage.js";
import { onPresence } from "./desktop/presence.js";
import { helpWindows } from "./desktop/read-me.js";
import {
  showDesktop,
  showStartScreen,
  showStopped,
  wasPlaying,
  whenEntering,
} from "./desktop/screens.js";
import { catchUpSettings, followSetting, loadSettings } from "./desktop/settings.js";
import { guardDoubleClicks } from "./desktop/stray-presses.js";
import { manageWindows, openWindow, replaceWindow, restoreWindows } from "./desktop/windows.js";
import { GAMES } from "./games/index.js";
import { tr } from "./language/i18n.js";
import { language } from "./language/language.js";
import { Socket } from "./transport/socket.js";
import { transport } from "./transport/transport.js";

document.documentElement.lang = language;
keepPixelsWhole();
guardDoubleClicks();
await transport.signIn();
await loadSettings();

for (const { default: game } of await Promise.all(GAMES)) games.set(game.name, game);
const apps = [...games.values(), ...ACCESSORIES];
const icons = [
  ...apps.flatMap((app) => app.icons),
  { label: tr("Read Me"), art: READ_ME, kind: "read-me" },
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

/** @param {{windows: {kind: string, key: string, afresh?: boolean, note?: string}[]}} message */
async function openAskedWindows({ windows }) {
  const isFirst = isFresh;
  isFresh = false;
  if (windows.length) await showDesktop();
  else if (isFirst && !wasPlaying()) showStartScreen();
  for (const { kind, key, afresh, note } of windows) {
    await (afresh ? replaceWindow : openWindow)(kind, key);
    if (note) showPassingNotice(note);
  }
  if (isFirst) await followLinks();
}

/** @type {NonNullable<import("./desktop/types.js").App["messages"]>} */
const handlers = {
  open: openAskedWindows,
  quit: showStopped,
  setting: ({ key, value }) => followSetting(key, value),
  notice: ({ title, faults }) => showNotice(title, faults),
};
for (const app of apps) Object.assign(handlers, app.messages);

const reportPresence = () => socket.send({ visible: !document.hidden });
const socket = new Socket(() => `desktop/live?fresh=${isFresh}`, {
  open() {
    showOutage(false);
    reportPresence();
    catchUpSettings();
  },
  lost: () => showOutage(true),
  message: (message) => handlers[message.type](message),
});
onPresence(reportPresence);
if (wasPlaying()) showDesktop();
