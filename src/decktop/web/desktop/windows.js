/** The stack of open windows, and remembering where each one was. */

import { byId, wait } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { RETRY_MS, RequestError } from "../transport/requests.js";
import { showError } from "./dialogs.js";
import { isAway } from "./presence.js";
import { changeSetting, setSetting, setting } from "./settings.js";
import { spendPress } from "./stray-presses.js";
import { DesktopWindow } from "./window.js";

/** @typedef {{kind: string, key: string}} Name */

/** The strip at the right of the desk that new windows leave to the icons. */
const ICON_STRIP = 120;
const MARGIN = 16;
/** The room for which ideal sizes are meant. */
const USUAL = { width: 1320, height: 960 };

/** @type {Record<string, import("./types.js").Opener>} */
const openers = {};
/** Back to front. @type {DesktopWindow[]} */
let stack = [];
/** Each window from the moment it is asked for. @type {Map<string, Promise<unknown>>} */
const opened = new Map();
/** The windows that this tab has had since it last saved its list. @type {Set<string>} */
let own = new Set();
let onChange = () => {};

/** @param {Name} name */
const idOf = ({ kind, key }) => `${kind}/${key}`;

/** @param {typeof openers} kinds @param {() => void} listener Told when the stack changes. */
export function manageWindows(kinds, listener) {
  Object.assign(openers, kinds);
  onChange = listener;
  new ResizeObserver(() => {
    for (const window of stack) window.moveTo(window.place);
  }).observe(byId("desk"));
  addEventListener("keydown", forwardKey, true);
}

/** Hands the front window a key that was pressed while nothing had the focus. @param {KeyboardEvent} event */
function forwardKey(event) {
  const [front, from] = [frontWindow(), event.target];
  if (!front || isAway() || event.key === "Tab" || (from !== document.body && from !== front))
    return;
  front.takeFocus();
  if (!front.body.contains(document.activeElement)) return;
  event.stopPropagation();
  if (!document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event)))
    event.preventDefault();
}

export function openWindows() {
  return [...stack];
}

export function frontWindow() {
  return stack.at(-1);
}

/** Reopens the windows that were open last time. */
export function restoreWindows() {
  const saved = setting("windows", /** @type {string[][]} */ ([])).filter(Array.isArray);
  return reopen(saved.map(([kind, key]) => ({ kind, key })));
}

/** Opens some windows afresh, each at its depth. @param {(window: DesktopWindow) => boolean} isStale */
export async function renewWindows(isStale) {
  const before = stack;
  if (!before.some(isStale)) return;
  before.filter(isStale).forEach(close);
  await reopen(before);
  remember();
}

/**
 * Opens the front window first, so that the player need not wait for the others, which then open
 * behind it. One that no longer opens is left out.
 * @param {Name[]} names Back to front.
 */
async function reopen(names) {
  for (let depth = names.length - 1; depth >= 0; ) {
    try {
      if (!opened.has(idOf(names[depth]))) await begin(names[depth], names.slice(0, depth));
      depth--;
    } catch (error) {
      if (error instanceof RequestError && error.status === 0) await wait(RETRY_MS);
      else depth--;
    }
  }
}

/** Opens a window, or brings it forward. Either way, it hears "asked". @param {string} kind */
export async function openWindow(kind, key = "") {
  try {
    await open({ kind, key });
    remember();
  } catch (error) {
    showError(tr("That window could not be opened"), error);
  }
}

/**
 * Opens a new window where the one with the key `was` is, for a game that has taken its place.
 * @param {string} kind @param {string} key
 */
export async function replaceWindow(kind, key, was = key) {
  await opened.get(idOf({ kind, key: was }))?.catch(() => {});
  const old = stack.find((each) => each.kind === kind && each.key === was);
  if (old && was !== key) setSetting(`place.${kind}.${key}`, old.place);
  if (old) close(old);
  await openWindow(kind, key);
}

/** @param {Name} name */
async function open(name) {
  const earlier = opened.get(idOf(name));
  await (earlier ?? begin(name));
  const window = stack.find((each) => idOf(each) === idOf(name));
  if (!window) return;
  if (earlier) window.dispatchEvent(new Event("asked"));
  raise(window);
  window.takeFocus();
}

/** @param {Name} name @param {Name[]} [behind] The only windows that it may cover. */
function begin(name, behind) {
  const creating = create(name, behind).finally(() => own.add(idOf(name)));
  opened.set(idOf(name), creating);
  return creating;
}

/** @param {Name} name @param {Name[]} [behind] */
async function create({ kind, key }, behind) {
  const window = new DesktopWindow(kind, key);
  const placeKey = `place.${kind}.${key}`;
  window.hidden = true;
  byId("desk").insertBefore(window, behind ? document.querySelector("decktop-window") : null);
  try {
    await undefined; // so that `opened` has this promise before a failure takes it out
    await openers[kind](window, key);
  } catch (error) {
    close(window);
    throw error;
  }
  window.moveTo(setting(placeKey, firstPlace(window, (behind ?? stack).length)));
  window.hidden = false;
  const comeForward = () => {
    if (window.isFront) return;
    spendPress();
    raise(window);
    remember();
  };
  window.addEventListener("pointerdown", comeForward, { capture: true });
  window.addEventListener("focusin", comeForward);
  window.addEventListener("moved", () => setSetting(placeKey, window.place));
  window.addEventListener("dismiss", () => {
    close(window);
    remember();
    (frontWindow() ?? { takeFocus: focusIcons }).takeFocus();
  });
  const covered = (behind ?? stack).map(idOf);
  const depth = stack.findLastIndex((each) => covered.includes(idOf(each))) + 1;
  if (depth < stack.length) return arrange(stack.toSpliced(depth, 0, window));
  raise(window);
  window.takeFocus();
}

function focusIcons() {
  /** @type {HTMLElement | null} */ (document.querySelector(".icons button"))?.focus();
}

/** Centres a new window, stepped down from the others. @param {DesktopWindow} window @param {number} depth */
function firstPlace({ idealSize, keepsAside, grows }, depth) {
  const step = (depth % 3) * 14;
  const desk = byId("desk");
  const room = { width: desk.clientWidth - ICON_STRIP, height: desk.clientHeight };
  const scale = grows
    ? Math.max(1, Math.min(room.width / USUAL.width, room.height / USUAL.height))
    : 1;
  const width = Math.min(idealSize.width * scale, room.width - 2 * MARGIN);
  const height = Math.min(idealSize.height * scale, room.height - 2 * MARGIN);
  if (keepsAside) {
    const corner = { x: desk.clientWidth - width - 8, y: room.height - height - 8 };
    return { ...corner, width, height, isZoomed: false };
  }
  const x = Math.min((room.width - width) / 2 + step, room.width - width);
  const y = Math.min((room.height - height) / 3 + MARGIN / 3 + step, room.height - height - MARGIN);
  return { x, y, width, height, isZoomed: false };
}

/** @param {DesktopWindow} window */
function raise(window) {
  restack([...stack.filter((each) => each !== window), window]);
}

/** @param {DesktopWindow} window */
function close(window) {
  opened.delete(idOf(window));
  window.remove();
  restack(stack.filter((each) => each !== window));
}

/** @param {DesktopWindow[]} windows */
function restack(windows) {
  arrange(windows);
  onChange();
}

/** Unlike `restack`, leaves an open menu open. @param {DesktopWindow[]} windows */
function arrange(windows) {
  stack = windows;
  for (const [depth, window] of stack.entries()) {
    window.style.zIndex = String(depth + 1);
    window.isFront = window === frontWindow();
  }
}

/** Saves this tab's windows, in front of those that only other tabs have. */
function remember() {
  const [known, mine] = [own, stack.map(({ kind, key }) => [kind, key])];
  own = new Set(stack.map(idOf));
  changeSetting("windows", /** @type {string[][]} */ ([]), (all) => [
    ...all.filter((each) => Array.isArray(each) && !known.has(each.join("/"))),
    ...mine,
  ]);
}
