/** The guests' listener: whether it is open, and the sign that says so. */

import { button, h } from "../../common/dom.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { showDesktop } from "../../desktop/screens.js";
import { openWindow } from "../../desktop/windows.js";
import { ask } from "../../transport/requests.js";
import { Socket } from "../../transport/socket.js";
import { tr } from "./i18n.js";
import { DOOR, HITOTSU } from "./icon.js";

/** @type {{open: boolean, urls: string[], origins: string[], tables: string[], isSilent?: boolean}} */
export let listener = { open: false, urls: [], origins: [], tables: [] };
const changes = new EventTarget();

/** @param {() => void} callback @param {AbortSignal} signal */
export function onListenerChange(callback, signal) {
  changes.addEventListener("change", callback, { signal });
}

/** @param {boolean} open */
export function switchListener(open) {
  const title = open
    ? tr("The guests’ door could not be opened")
    : tr("The guests’ door could not be closed");
  return ask("PUT", "sharing", { open }).catch((error) => showError(title, error));
}

/** Follows the listener, with a sign outside the menu bar so that the start screen has it too. */
export function watchListener() {
  const sign = h(
    "button",
    { type: "button", class: "sharing-sign", "aria-label": tr("Sharing"), onclick: showSharing },
    pixelArt(DOOR),
    h("span", {}, tr("Sharing")),
  );
  const holder = h("aside", { "aria-label": tr("Guests’ door"), hidden: true }, sign);
  document.body.append(holder);
  const message = (/** @type {typeof listener} */ status) => {
    listener = status;
    holder.hidden = !listener.open;
    changes.dispatchEvent(new Event("change"));
  };
  new Socket(() => "sharing/live", {
    message,
    lost: () => message({ ...listener, open: false, isSilent: true }),
  });
}

export async function showSharing() {
  const { open, urls, origins, tables } = listener;
  const goTo = (/** @type {string} */ id) =>
    button(tr("Table {id}", { id }), () =>
      showDesktop().then(() => openWindow("hitotsu-shared", id)),
    );
  const change = open ? tr("Close the Door") : tr("Open the Door");
  const choice = await dialog({
    title: open ? tr("The guests’ door is open") : tr("The guests’ door is closed"),
    art: HITOTSU,
    body: [
      open && h("p", { class: "selectable" }, urls[0]),
      h("p", {}, tr("Guests reach the tables that you share, and nothing else on this Decktop.")),
      origins.length > 0 &&
        h("p", {}, tr("Pages of {sites} may hold a table.", { sites: origins.join(", ") })),
      tables.length > 0 && h("div", { class: "shared-tables" }, ...tables.slice(-12).map(goTo)),
    ],
    buttons: [change, tr("OK")],
  });
  if (choice === change) switchListener(!open);
}
