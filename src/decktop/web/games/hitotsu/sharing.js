/** The guests' listener: whether it is open, and the sign that says so. */

import { button, h } from "../../common/dom.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { showDesktop } from "../../desktop/screens.js";
import { openWindow } from "../../desktop/windows.js";
import { ask } from "../../transport/requests.js";
import { Socket } from "../../transport/socket.js";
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
  const title = `The guests’ door could not be ${open ? "opened" : "closed"}`;
  return ask("PUT", "sharing", { open }).catch((error) => showError(title, error));
}

/** Follows the listener, with a sign outside the menu bar so that the start screen has it too. */
export function watchListener() {
  const sign = h(
    "button",
    { type: "button", class: "sharing-sign", "aria-label": "Sharing", onclick: showSharing },
    pixelArt(DOOR),
    h("span", {}, "Sharing"),
  );
  const holder = h("aside", { "aria-label": "Guests’ door", hidden: true }, sign);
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
    button(`Table ${id}`, () => showDesktop().then(() => openWindow("hitotsu-shared", id)));
  const change = open ? "Close the Door" : "Open the Door";
  const choice = await dialog({
    title: `The guests’ door is ${open ? "open" : "closed"}`,
    art: HITOTSU,
    body: [
      open && h("p", { class: "selectable" }, urls[0]),
      h("p", {}, "Guests reach the tables that you share, and nothing else on this Decktop."),
      origins.length > 0 && h("p", {}, `Pages of ${origins.join(", ")} may hold a table.`),
      tables.length > 0 && h("div", { class: "shared-tables" }, ...tables.slice(-12).map(goTo)),
    ],
    buttons: [change, "OK"],
  });
  if (choice === change) switchListener(!open);
}
