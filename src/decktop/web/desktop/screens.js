/** What covers the desktop: the start screen, the pause menu and the last word after quitting. */

import { cardFace } from "../cards/faces.js";
import { button, byId, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { ask } from "../transport/requests.js";
import { stopReconnecting } from "../transport/socket.js";
import { transport } from "../transport/transport.js";
import { dialog, showError } from "./dialogs.js";
import { LOGO } from "./icon-art.js";
import { showNotice } from "./notice.js";
import { pixelArt } from "./pixel-art.js";
import { isAway, setAway } from "./presence.js";
import { frontWindow, openWindows } from "./windows.js";

/** Survives a reload of this tab, which therefore goes straight back to the desktop. */
const PLAYING = "playing";
/** A browser that refuses a site all storage throws at the mere mention. */
const tabStorage = await (async () => sessionStorage)().catch(() => null);
let isPlaying = Boolean(tabStorage?.getItem(PLAYING));

/** A host that is slow to start has one in its page. @type {HTMLElement | null} */
let screen = document.querySelector(".screen");

let isOver = false;
const warning = h("p", { class: "screen-warning", role: "status" });
/** A warning that waits for the desktop, in case the start screen is passed over. */
let unseenWarning = "";

/** @param {HTMLElement | null} next Null shows the desktop. */
function cover(next) {
  if (isOver) return;
  for (const open of document.querySelectorAll("dialog")) open.close();
  screen?.remove();
  screen = next;
  byId("menus").hidden = byId("desk").hidden = next !== null;
  if (next) document.body.append(next);
  setAway("start screen", next !== null);
}

/** Covers the desktop with Decktop's name. @param {import("../common/dom.js").Child[]} children */
export function showScreen(...children) {
  const fan = ["TD", "JC", "QH", "KS", "AS"].map((code) => h("div", {}, cardFace(code)));
  cover(
    h(
      "main",
      { class: "screen" },
      h("div", { class: "screen-fan" }, ...fan),
      h("div", { class: "plaque" }, pixelArt(LOGO), h("h1", {}, "Decktop"), ...children),
    ),
  );
}

/** Covers the desktop for good, once its host has gone. @param {Parameters<typeof showScreen>} children */
export function showLastScreen(...children) {
  stopReconnecting();
  showScreen(...children);
  isOver = true;
}

/**
 * Puts a warning on the start screen. An empty one takes it away.
 * @param {string} text @param {boolean} mustBeSeen Whether to show it on the desktop otherwise.
 */
export function warnBeforePlay(text, mustBeSeen) {
  warning.textContent = text;
  unseenWarning = mustBeSeen ? text : "";
  if (!screen) showUnseenWarning();
}

function showUnseenWarning() {
  if (unseenWarning) showNotice(unseenWarning);
  unseenWarning = "";
}

export function wasPlaying() {
  return isPlaying;
}

/** Notes whether this tab is past the start screen. */
export function rememberPlaying(is = true) {
  isPlaying = is;
  if (is) tabStorage?.setItem(PLAYING, "yes");
  else tabStorage?.removeItem(PLAYING);
}

/** @type {() => Promise<void>} */
let onEnter = async () => {};

/** @param {() => Promise<void>} listener Awaited each time the desktop is shown. */
export function whenEntering(listener) {
  onEnter = listener;
}

export async function showDesktop() {
  rememberPlaying();
  cover(null);
  showUnseenWarning();
  await onEnter();
  frontWindow()?.takeFocus();
}

export function showStartScreen() {
  rememberPlaying(false);
  const enter = () => {
    unseenWarning = "";
    showDesktop();
  };
  const play = button(tr("Play"), enter, "default");
  const quit = () =>
    ask("POST", "desktop/quit").then(showStopped, (error) =>
      showError(tr("Could not quit"), error),
    );
  showScreen(
    h("p", {}, tr("Card games for a quiet hour.")),
    h("div", { class: "screen-buttons" }, transport.can.quit && button(tr("Quit"), quit), play),
    warning,
  );
  play.focus();
}

export function showStopped() {
  rememberPlaying(false);
  showLastScreen(
    h("p", { role: "status" }, tr("Your games are saved. It is now safe to close this tab.")),
  );
}

export async function pause() {
  if (isAway("pause") || isAway("start screen")) return;
  setAway("pause", true);
  const body = [
    h("p", {}, tr("Your clocks are stopped, and every game is saved.")),
    openWindows().some(({ isShared }) => isShared) && h("p", {}, tr("Shared tables play on.")),
  ];
  const buttons = transport.can.quit ? [tr("Quit"), tr("Resume")] : [tr("Resume")];
  const choice = await dialog({ title: tr("Paused"), body, buttons, art: LOGO });
  if (choice === tr("Quit")) showStartScreen();
  setAway("pause", false);
  if (!screen) frontWindow()?.takeFocus();
}
