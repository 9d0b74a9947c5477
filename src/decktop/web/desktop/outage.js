/** Says that the server is away, and takes that back everywhere once it has returned. */

import { h } from "../common/dom.js";
import { WAITING } from "../common/seat.js";
import { tr } from "../language/i18n.js";
import { NO_ANSWER } from "../transport/requests.js";
import { tray } from "./tray.js";

const BACK = tr("Decktop is back. Please try again.");

const banner = h(
  "div",
  { class: "lost-server", role: "alert" },
  h("strong", {}, tr("Decktop is not answering.")),
  " ",
  tr("Your games are saved, and will carry on when it is back."),
);

/** @param {boolean} isAway */
export function showOutage(isAway) {
  if (isAway === banner.isConnected) return;
  if (isAway) tray.append(banner);
  else banner.remove();
  for (const text of document.querySelectorAll("[data-outage]")) {
    text.textContent = isAway ? text.getAttribute("data-outage") : BACK;
  }
}

/** A message to show. If it says that the server is away, it changes when that ends. @param {string} text */
export function liveMessage(text) {
  const isAboutOutage = [NO_ANSWER, WAITING].some((start) => text.startsWith(start));
  return isAboutOutage ? h("span", { "data-outage": text }, text) : text;
}
