/** The desktop's own menus, around those of the front window, and the shortcuts of them all. */

import { byId, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { transport } from "../transport/transport.js";
import { MENU_LOGO, PAUSE } from "./icon-art.js";
import { MenuBar } from "./menubar.js";
import { pixelArt } from "./pixel-art.js";
import { FOUR_COLOUR, SOUND } from "./preferences.js";
import { isAway } from "./presence.js";
import { pause, showStartScreen } from "./screens.js";
import { toggle } from "./settings.js";
import { HELP_KEYS, invoke, isTyping, shortcutOf } from "./shortcuts.js";
import { frontWindow, openWindow, openWindows } from "./windows.js";

/** @import { App, Icon, Menu } from "./types.js" */

/** @param {App[]} apps @param {Icon[]} icons @returns {Menu[]} */
function menus(apps, icons) {
  const [front, windows] = [frontWindow(), openWindows()];
  const enabled = () => front !== undefined;
  // The keys for help open a game's rules, close them again, or else open the Read Me.
  const isHelp = /rules$|^read-me$/.test(front?.kind ?? "");
  const hasRules = front?.menus.some(({ items }) =>
    items.some((item) => item && "keys" in item && item.keys === HELP_KEYS),
  );
  const launchers = icons.map(({ label, kind, key }) => ({
    label,
    keys: kind === "read-me" && !hasRules && !isHelp ? HELP_KEYS : undefined,
    run: () => openWindow(kind, key),
  }));
  const ticks = [SOUND, FOUR_COLOUR].map(({ label, key, fallback }) =>
    toggle(label, key, fallback),
  );
  const switches = windows.map((window) => ({
    label: window.heading,
    checked: () => window === front,
    run: () => openWindow(window.kind, window.key),
  }));
  return [
    { title: "Decktop", art: MENU_LOGO, items: launchers },
    {
      title: tr("File"),
      items: [
        ...apps.flatMap((app) => app.fileCommands ?? []),
        {
          label: tr("Close Window"),
          keys: isHelp ? HELP_KEYS : undefined,
          enabled,
          run: () => front?.dismiss(),
        },
        null,
        { label: tr("Pause"), keys: ["escape"], run: pause },
        ...(transport.can.quit
          ? [{ label: tr("Quit to Start Screen"), run: showStartScreen }]
          : []),
      ],
    },
    ...(front?.menus ?? []),
    { title: tr("Options"), items: [...ticks, ...apps.flatMap((app) => app.options ?? [])] },
    {
      title: tr("Window"),
      items: [
        { label: tr("Zoom"), enabled, run: () => front?.zoom() },
        { label: tr("Next Window"), keys: ["`"], enabled, run: () => switches[0].run() },
        ...(front ? [null, ...switches.toReversed()] : []),
      ],
    },
  ];
}

/** @param {App[]} apps @param {Icon[]} icons */
export function showMenus(apps, icons) {
  const bar = new MenuBar();
  bar.menus = () => menus(apps, icons);
  byId("desk").addEventListener("menus", () => bar.refreshSubmenu());
  bar.onLeave = () => frontWindow()?.takeFocus();
  const pauseButton = {
    type: "button",
    "aria-label": tr("Pause"),
    title: tr("Pause (Esc)"),
    onclick: pause,
  };
  byId("menus").append(bar, h("button", pauseButton, pixelArt(PAUSE)));
  bar.refresh();

  document.addEventListener("keydown", (event) => {
    if (isAway() || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const shortcut = shortcutOf(event);
    if (shortcut === "f10") {
      event.preventDefault();
      bar.enter();
    }
    if (isTyping(event.target) && !["escape", "f1"].includes(shortcut)) return;
    const commands = bar.menus().flatMap((menu) => menu.items);
    const command = commands
      .filter((item) => item !== null && "run" in item)
      .find(({ keys }) => keys?.includes(shortcut));
    if (!command) return;
    event.preventDefault();
    invoke(command, event.repeat);
  });
  return bar;
}
