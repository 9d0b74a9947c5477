/** What covers the desktop: the start screen, the pause menu and the last word after quitting. */

import { cardFace } from "../cards/faces.js";
import { button, byId, h } from "../common/dom.js";
import { ask } from "../transport/requests.js";
import { stopReconnecting } from "../transport/socket.js";
import { dialog, showError } from "./dialogs.js";
import { LOGO } from "./icon-art.js";
import { pixelArt } from "./pixel-art.js";
import { isAway, setAway } from "./presence.js";
import { frontWindow, openWindows } from "./windows.js";

/** Survives a reload of this tab, which therefore goes straight back to the desktop. */
const PLAYING = "playing";

/** A host that is slow to start has one in its page. @type {HTMLElement | null} */
let screen = document.querySelector(".screen");

/** @param {HTMLElement | null} next Null shows the desktop. */
function cover(next) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  screen?.remove();
  screen = next;
  byId("menus").hidden = byId("desk").hidden = next !== null;
  if (next) document.body.append(next);
  setAway("start screen", next !== null);
}

/** @param {import("../common/dom.js").Child[]} children */
function plaque(...children) {
  const fan = ["TD", "JC", "QH", "KS", "AS"].map((code) => h("div", {}, cardFace(code)));
  return h(
    "main",
    { class: "screen" },
    h("div", { class: "screen-fan" }, ...fan),
    h("div", { class: "plaque" }, pixelArt(LOGO), h("h1", {}, "Decktop"), ...children),
  );
}

export function wasPlaying() {
  return sessionStorage.getItem(PLAYING) !== null;
}

/** @type {() => Promise<void>} */
let onEnter = async () => {};

/** @param {() => Promise<void>} listener Awaited each time the desktop is shown. */
export function whenEntering(listener) {
  onEnter = listener;
}

export async function showDesktop() {
  sessionStorage.setItem(PLAYING, "yes");
  cover(null);
  await onEnter();
  frontWindow()?.takeFocus();
}

export function showStartScreen() {
  sessionStorage.removeItem(PLAYING);
  const play = button("Play", showDesktop, "default");
  const quit = () =>
    ask("POST", "desktop/quit").then(showStopped, (error) => showError("Could not quit", error));
  cover(
    plaque(
      h("p", {}, "Card games for a quiet hour."),
      h("div", { class: "screen-buttons" }, button("Quit", quit), play),
    ),
  );
  play.focus();
}

export function showStopped() {
  stopReconnecting();
  sessionStorage.removeItem(PLAYING);
  cover(
    plaque(h("p", { role: "status" }, "Your games are saved. It is now safe to close this tab.")),
  );
}

export async function pause() {
  if (isAway("pause") || isAway("start screen")) return;
  setAway("pause", true);
  const body = [
    h("p", {}, "Your clocks are stopped, and every game is saved."),
    openWindows().some(({ isShared }) => isShared) && h("p", {}, "Shared tables play on."),
  ];
  const choice = await dialog({ title: "Paused", body, buttons: ["Quit", "Resume"], art: LOGO });
  if (choice === "Quit") showStartScreen();
  setAway("pause", false);
  if (!screen) frontWindow()?.takeFocus();
}
