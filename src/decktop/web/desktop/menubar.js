/** The menu bar, for mouse, touch and keyboard. */

import { fill, h, keepFocus } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { MenuList } from "./menu-list.js";
import { pixelArt } from "./pixel-art.js";
import { spendPress } from "./stray-presses.js";

/** @import { Menu } from "./types.js" */

export class MenuBar extends HTMLElement {
  /** Gives the menus. It is asked each time, since they follow the front window. @type {() => Menu[]} */
  menus = () => [];
  /** @type {HTMLElement[]} */
  #titles = [];
  /** @type {{index: number, list: MenuList} | null} */
  #open = null;
  /** Hands the keyboard back once a menu is done with. */
  onLeave = () => {};

  connectedCallback() {
    this.role = "menubar";
    this.ariaLabel = tr("Menus");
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
        onmousedown: keepFocus,
        onpointerenter: (/** @type {PointerEvent} */ event) => {
          if (this.#open && event.pointerType === "mouse") this.#show(index, false);
        },
        onclick: (/** @type {MouseEvent} */ event) => event.detail || this.#show(index, true),
      },
      menu.art ? pixelArt(menu.art) : menu.title,
    );
  }

  /** @param {number} index @param {boolean} byKeyboard */
  #show(index, byKeyboard) {
    const [menu, title] = [this.menus()[index], this.#titles[index]];
    const list = new MenuList(menu.title, menu.items, () => this.#leave());
    title.after(list.element);
    list.showAt(title.offsetLeft, this.offsetHeight);
    list.focus(byKeyboard);
    this.#hide();
    title.ariaExpanded = "true";
    this.#open = { index, list };
    menu.onOpen?.();
  }

  refreshSubmenu() {
    this.#open?.list.refreshSubmenu();
  }

  #hide() {
    if (!this.#open) return;
    const { index, list } = this.#open;
    this.#open = null;
    this.#titles[index].ariaExpanded = "false";
    list.close();
  }

  #leave() {
    this.onLeave();
    this.#hide();
  }

  /** What an open list has not dealt with. @param {KeyboardEvent} event */
  #key(event) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const index = this.#open?.index ?? this.#titles.indexOf(focused);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (across) {
      const next = (index + across + this.#titles.length) % this.#titles.length;
      if (this.#open) this.#show(next, true);
      else this.#titles[next].focus();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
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
