/** One window: its frame, and dragging, resizing and zooming it. */

import { clamp, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";

/** @typedef {{x: number, y: number, width: number, height: number, isZoomed: boolean}} Place */

const SMALLEST = { width: 340, height: 380 };
/** How much of a title bar must stay on the desk, to be taken hold of. */
const HANDLE = 80;

/** Fires "front" when it comes forward or goes back, "moved" and "dismiss". */
export class DesktopWindow extends HTMLElement {
  body = h("div", { class: "window-body" });
  /** @type {import("./types.js").Menu[]} */
  menus = [];
  /** The size it would like when first opened. It is shrunk to fit the desk. */
  idealSize = { width: 560, height: 520 };
  /** Whether that size grows with a large desk, as suits a table of cards. */
  grows = false;
  /** Whether it first opens at the desk's edge, clear of the game that it is about. */
  keepsAside = false;
  /** Whether others play in it too, so that it does not pause. */
  isShared = false;
  /** @type {Place} */
  place = { x: 0, y: 0, ...this.idealSize, isZoomed: false };
  #heading = h("h2");
  #closing = new AbortController();
  /** @type {HTMLElement | null} */
  #lastFocus = null;

  /** @param {string} kind @param {string} key */
  constructor(kind, key) {
    super();
    this.kind = kind;
    this.key = key;
  }

  connectedCallback() {
    const close = this.#box("close-box", tr("Close"), () => this.dismiss());
    const zoom = this.#box("zoom-box", tr("Zoom"), () => this.zoom());
    const bar = h("div", { class: "title-bar" }, close, this.#heading, zoom);
    const grip = h("div", { class: "grow-box" });
    this.role = "region";
    this.tabIndex = -1;
    this.replaceChildren(bar, this.body, grip);
    this.body.addEventListener("focusin", ({ target }) => {
      this.#lastFocus = /** @type {HTMLElement} */ (target);
    });
    bar.addEventListener("dblclick", ({ target }) => target === zoom || this.zoom());
    this.#onDrag(bar, (from, dx, dy) => ({ x: from.x + dx, y: from.y + dy }));
    this.#onDrag(grip, (from, dx, dy) => ({
      width: Math.min(from.width + dx, this.#desk.clientWidth - from.x - 2),
      height: Math.min(from.height + dy, this.#desk.clientHeight - from.y - 2),
    }));
  }

  disconnectedCallback() {
    this.#closing.abort();
  }

  /** Aborts when the window closes. */
  get signal() {
    return this.#closing.signal;
  }

  get heading() {
    return this.#heading.textContent ?? "";
  }

  set heading(text) {
    this.#heading.textContent = text;
    this.ariaLabel = text;
  }

  get isFront() {
    return this.classList.contains("front");
  }

  set isFront(is) {
    if (is === this.isFront) return;
    this.classList.toggle("front", is);
    this.dispatchEvent(new Event("front"));
  }

  /** Puts the focus where it last was in this window, or else on its first control. */
  takeFocus() {
    if (this.body.contains(document.activeElement)) return;
    const first = /** @type {HTMLElement | null} */ (this.querySelector("[data-first-focus]"));
    const shown = [this.#lastFocus, first].find((element) => element?.offsetParent);
    (shown ?? this).focus({ preventScroll: true });
  }

  /** Brings a submenu that is showing up to date. */
  menusChanged() {
    this.dispatchEvent(new Event("menus", { bubbles: true }));
  }

  dismiss() {
    this.dispatchEvent(new Event("dismiss"));
  }

  zoom() {
    this.moveTo({ ...this.place, isZoomed: !this.place.isZoomed });
    this.dispatchEvent(new Event("moved"));
  }

  /** Remembers a place, and shows the window as near to it as the desk allows. @param {Place} place */
  moveTo(place) {
    this.place = place;
    this.classList.toggle("zoomed", place.isZoomed);
    for (const [name, value] of Object.entries(this.#fitted(place))) {
      this.style.setProperty(`--${name}`, `${Math.round(value)}px`);
    }
  }

  get #desk() {
    return /** @type {HTMLElement} */ (this.parentElement);
  }

  /** @param {Place} place */
  #fitted(place) {
    const { clientWidth, clientHeight } = this.#desk;
    const width = clamp(place.width, SMALLEST.width, clientWidth - 2);
    const height = clamp(place.height, SMALLEST.height, clientHeight - 2);
    const x = width < place.width ? 0 : clamp(place.x, HANDLE - width, clientWidth - HANDLE);
    const y = height < place.height ? 0 : clamp(place.y, 0, clientHeight - HANDLE / 2);
    return { x, y, width, height };
  }

  /** @param {string} kind @param {string} name @param {() => void} onclick */
  #box(kind, name, onclick) {
    return h("button", { type: "button", class: kind, "aria-label": name, onclick });
  }

  /**
   * @param {HTMLElement} handle
   * @param {(from: Place, dx: number, dy: number) => Partial<Place>} change
   */
  #onDrag(handle, change) {
    handle.addEventListener("pointerdown", (down) => {
      const isFixed = getComputedStyle(this).getPropertyValue("--fills-desk") === "1";
      if (down.button || isFixed || down.target instanceof HTMLButtonElement) return;
      const from = { ...this.place, ...this.#fitted(this.place) };
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = ({ clientX, clientY }) => {
        this.moveTo({ ...from, ...change(from, clientX - down.clientX, clientY - down.clientY) });
      };
      handle.onlostpointercapture = () => {
        handle.onpointermove = null;
        this.moveTo({ ...this.place, ...this.#fitted(this.place) });
        this.dispatchEvent(new Event("moved"));
      };
    });
  }
}

customElements.define("decktop-window", DesktopWindow);
