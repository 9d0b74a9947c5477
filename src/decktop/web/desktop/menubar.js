/** The menu bar, for mouse, touch and keyboard. */

import { fill, h } from "./dom.js";
import { pixelArt } from "./pixel-art.js";
import { shortcutText } from "./shortcuts.js";
import { spendPress } from "./stray-presses.js";

/** @typedef {import("./types.js").Menu} Menu */
/** @typedef {import("./types.js").Command} Command */

export class MenuBar extends HTMLElement {
  /** Asked each time, since menus follow the front window. @type {() => Menu[]} */
  menus = () => [];
  /** @type {HTMLElement[]} */
  #titles = [];
  /** @type {{index: number, list: HTMLElement} | null} */
  #open = null;
  /** Hands the keyboard back once a menu is done with. */
  onLeave = () => {};

  connectedCallback() {
    this.role = "menubar";
    this.ariaLabel = "Menus";
    this.addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("pointerdown", ({ target }) => {
      if (!this.#open || (target instanceof Node && this.contains(target))) return;
      spendPress();
      this.#hide();
    });
  }

  refresh() {
    this.#hide();
    this.#titles = this.menus().map((menu, index) => this.#title(menu, index));
    fill(this, ...this.#titles);
  }

  /** Opens the first menu, for the keyboard. */
  enter() {
    this.#show(0, true);
  }

  /** @param {Menu} menu @param {number} index */
  #title(menu, index) {
    return h(
      "button",
      {
        type: "button",
        role: "menuitem",
        tabindex: index ? -1 : 0,
        "aria-haspopup": "menu",
        "aria-expanded": "false",
        "aria-label": menu.art && menu.title,
        onpointerdown: (/** @type {PointerEvent} */ event) => {
          event.preventDefault();
          if (this.#open?.index === index) this.#leave();
          else this.#show(index, false);
        },
        onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        onpointerenter: (/** @type {PointerEvent} */ event) => {
          if (this.#open && event.pointerType === "mouse") this.#show(index, false);
        },
        onclick: (/** @type {MouseEvent} */ event) => event.detail || this.#show(index, true),
      },
      menu.art ? pixelArt(menu.art) : menu.title,
    );
  }

  /** @param {Command | null} command */
  #item(command) {
    if (!command) return h("hr");
    const isEnabled = command.enabled?.() ?? true;
    const choose = () => {
      if (!isEnabled || !item.isConnected) return;
      this.#leave();
      command.run();
    };
    const item = h(
      "button",
      {
        type: "button",
        role: command.checked ? "menuitemcheckbox" : "menuitem",
        tabindex: -1,
        "aria-checked": command.checked && String(command.checked()),
        "aria-disabled": !isEnabled && "true",
        onclick: choose,
        // Pressing on the title and letting go on an item chooses it, as on the old Macintosh.
        onpointerup: (/** @type {PointerEvent} */ event) =>
          event.pointerType === "mouse" && choose(),
        onpointermove: () => item.focus(),
      },
      h("span", { "aria-hidden": "true" }, command.checked?.() ? "✓" : ""),
      h("span", {}, command.label),
      h("kbd", { "aria-hidden": "true" }, command.keys ? shortcutText(command.keys[0]) : ""),
    );
    return item;
  }

  /** @param {number} index @param {boolean} byKeyboard */
  #show(index, byKeyboard) {
    const [menu, title] = [this.menus()[index], this.#titles[index]];
    const items = menu.items.map((command) => this.#item(command));
    const list = h("div", { role: "menu", tabindex: -1, "aria-label": menu.title }, ...items);
    title.after(list);
    list.style.left = `${Math.min(title.offsetLeft, innerWidth - list.offsetWidth - 4)}px`;
    (byKeyboard ? items[0] : list).focus();
    this.#hide();
    title.ariaExpanded = "true";
    this.#open = { index, list };
  }

  #hide() {
    if (!this.#open) return;
    const { index, list } = this.#open;
    this.#open = null;
    this.#titles[index].ariaExpanded = "false";
    list.remove();
  }

  #leave() {
    this.onLeave();
    this.#hide();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const index = this.#open?.index ?? this.#titles.indexOf(focused);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (across) {
      const next = (index + across + this.#titles.length) % this.#titles.length;
      if (this.#open) this.#show(next, true);
      else this.#titles[next].focus();
    } else if (down && this.#open) {
      const items = [...this.#open.list.querySelectorAll("button")];
      const at = items.indexOf(/** @type {HTMLButtonElement} */ (focused));
      items.at((at < 0 && down < 0 ? -1 : at + down) % items.length)?.focus();
    } else if (down) {
      this.#show(index, true);
    } else if (this.#open && (event.key === "Escape" || event.key === "Tab")) {
      this.#titles[index].focus();
      this.#leave();
    } else {
      if (this.#open) event.stopPropagation();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

customElements.define("decktop-menubar", MenuBar);
