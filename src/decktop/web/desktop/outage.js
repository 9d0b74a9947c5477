/** Says that the server is away, and takes that back everywhere once it has returned. */

import { h } from "../common/dom.js";

const ABOUT_OUTAGE = /^(Decktop is not answering|Waiting for Decktop)/;
const BACK = "Decktop is back. Please try again.";

const banner = h(
  "div",
  { class: "lost-server", role: "alert" },
  h("strong", {}, "Decktop is not answering. "),
  "Your games are saved, and will carry on when it is back.",
);

/** @param {boolean} isAway */
export function showOutage(isAway) {
  if (isAway === banner.isConnected) return;
  if (isAway) document.body.append(banner);
  else banner.remove();
  for (const text of document.querySelectorAll("[data-outage]")) {
    text.textContent = isAway ? text.getAttribute("data-outage") : BACK;
  }
}

/** A message to show. If it says that the server is away, it changes when that ends. @param {string} text */
export function liveMessage(text) {
  return ABOUT_OUTAGE.test(text) ? h("span", { "data-outage": text }, text) : text;
}
