/** A row of tabs, each of which shows one panel. */

import { h } from "../../../common/dom.js";

let made = 0;

export class Tabs {
  element = h("div", { class: "studio-tabs", role: "tablist" });
  /** @type {Map<string, {tab: HTMLElement, panel: HTMLElement}>} */
  #byName = new Map();

  /**
   * Makes a tab for each panel. Styles hide all but the "chosen-panel".
   * @param {string} label @param {Record<string, HTMLElement>} panels By name.
   * @param {Record<string, string>} labels By the same names.
   */
  constructor(label, panels, labels) {
    const names = Object.keys(panels);
    this.element.ariaLabel = label;
    for (const [n, name] of names.entries()) {
      const panel = Object.assign(panels[name], { id: `panel-${made++}`, role: "tabpanel" });
      panel.ariaLabel = labels[name];
      const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
        const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
        if (step) this.choose(names[(n + step) % names.length]).focus();
      };
      const onclick = () => this.choose(name);
      const attributes = { type: "button", role: "tab", "aria-controls": panel.id };
      const tab = h("button", { ...attributes, onclick, onkeydown }, labels[name]);
      this.#byName.set(name, { tab, panel });
      this.element.append(tab);
    }
    this.choose(names[0]);
  }

  /** @param {string} name @returns {HTMLElement} Its tab. */
  choose(name) {
    for (const [each, { tab, panel }] of this.#byName) {
      tab.ariaSelected = String(each === name);
      tab.tabIndex = each === name ? 0 : -1;
      panel.classList.toggle("chosen-panel", each === name);
    }
    return /** @type {HTMLElement} */ (this.#byName.get(name)?.tab);
  }

  /** Shows a number beside a tab's name, unless it is 0. @param {string} name @param {number} count */
  badge(name, count) {
    this.#byName.get(name)?.tab.setAttribute("data-count", count ? String(count) : "");
  }
}
