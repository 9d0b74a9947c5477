/** One open menu, and the submenu that may hang from it. */

import { clamp, h } from "../common/dom.js";
import { shortcutText } from "./shortcuts.js";

/** @import { Item, Submenu } from "./types.js" */

export class MenuList {
  #onChoice;
  /** @type {{list: MenuList, row: HTMLElement, submenu: Submenu} | null} */
  #child = null;

  /** @param {string} title @param {Item[]} items @param {() => void} onChoice */
  constructor(title, items, onChoice) {
    this.#onChoice = onChoice;
    const rows = items.map((item) => (item ? this.#row(item) : h("hr")));
    this.element = h("div", { role: "menu", tabindex: -1, "aria-label": title }, ...rows);
    this.element.addEventListener("keydown", (event) => this.#key(event));
  }

  /** Shows the menu as near to a point as the screen allows. @param {number} x @param {number} y */
  showAt(x, y) {
    const { style, offsetWidth, offsetHeight } = this.element;
    style.left = `${clamp(x, 0, innerWidth - offsetWidth - 4)}px`;
    style.top = `${clamp(y, 0, innerHeight - offsetHeight - 4)}px`;
  }

  /** @param {boolean} onFirstRow */
  focus(onFirstRow) {
    ((onFirstRow && this.element.querySelector("button")) || this.element).focus();
  }

  close() {
    this.#closeChild();
    this.element.remove();
  }

  refreshSubmenu() {
    if (!this.#child) return;
    const { list, row, submenu } = this.#child;
    this.#openChild(row, submenu, list.element.contains(document.activeElement));
  }

  /** @param {NonNullable<Item>} item */
  #row(item) {
    const [command, submenu] = "items" in item ? [null, item] : [item, null];
    const isEnabled = command?.enabled?.() ?? true;
    const choose = (/** @type {MouseEvent} */ event) => {
      if (!isEnabled || !row.isConnected) return;
      if (submenu) return this.#openChild(row, submenu, event.type === "click" && !event.detail);
      this.#onChoice();
      command?.run();
    };
    /** @type {HTMLButtonElement} */
    const row = h(
      "button",
      {
        type: "button",
        role: command?.checked ? "menuitemcheckbox" : "menuitem",
        tabindex: -1,
        "aria-checked": command?.checked && String(command.checked()),
        "aria-disabled": !isEnabled && "true",
        "aria-haspopup": submenu && "menu",
        "aria-expanded": submenu && "false",
        onclick: choose,
        // Pressing on the title and letting go on an item chooses it, as on the old Macintosh.
        onpointerup: (/** @type {PointerEvent} */ event) =>
          event.pointerType === "mouse" && choose(event),
        onpointermove: (/** @type {PointerEvent} */ event) => {
          if (event.pointerType !== "mouse" || this.#child?.row === row) return;
          row.focus();
          if (submenu) this.#openChild(row, submenu, false);
          else this.#closeChild();
        },
      },
      h("span", { "aria-hidden": "true" }, command?.checked?.() ? "✓" : ""),
      h("span", {}, item.label),
      submenu
        ? h("span", { "aria-hidden": "true" }, "▸")
        : h("kbd", { "aria-hidden": "true" }, command?.keys ? shortcutText(command.keys[0]) : ""),
    );
    return row;
  }

  /** @param {HTMLElement} row @param {Submenu} submenu @param {boolean} takesFocus */
  #openChild(row, submenu, takesFocus) {
    const list = new MenuList(submenu.label, submenu.items(), this.#onChoice);
    const { right, top, bottom } = row.getBoundingClientRect();
    this.element.after(list.element);
    // Where it cannot stand beside its row it hangs below, so that no finger is already on it.
    const fitsBeside = right + list.element.offsetWidth < innerWidth;
    list.showAt(right - 2, fitsBeside ? top - 1 : bottom);
    list.element.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      row.focus();
      this.#closeChild();
    });
    if (takesFocus) list.focus(true);
    this.#closeChild();
    row.ariaExpanded = "true";
    this.#child = { list, row, submenu };
  }

  #closeChild() {
    if (!this.#child) return;
    const { list, row } = this.#child;
    this.#child = null;
    row.ariaExpanded = "false";
    list.close();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const rows = [...this.element.querySelectorAll("button")];
    const at = rows.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (down) {
      this.#closeChild();
      rows.at((at < 0 && down < 0 ? -1 : at + down) % rows.length)?.focus();
    } else if (event.key === "ArrowRight" && rows[at]?.ariaHasPopup) {
      rows[at].click();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
