/** The fields that say by which rules a game is played, and for how long. */

import { button, h, optionsOf, popup } from "../../common/dom.js";
import { PRESETS, presetOf, RULES } from "./guest/house-rules.js";
import { tr } from "./i18n.js";

/** @import { Options } from "./table/types.js" */

const LENGTHS = { 1: tr("One hand"), 200: tr("200 points"), 500: tr("500 points") };

export class RulesForm {
  #options;
  #without;
  #onChange;
  #length = h("select", { onchange: () => this.#change({}) }, ...optionsOf(LENGTHS));
  #presets = PRESETS.map(({ label, options }) => button(label, () => this.#change(options)));
  #switches;

  /**
   * @param {{size: number, options: Options}} initial What it shows at first.
   * @param {{without?: keyof Options, onChange?: () => void}} [kind]
   */
  constructor(initial, { without, onChange } = {}) {
    this.#options = initial.options;
    this.#onChange = onChange;
    this.#without = without;
    this.#switches = RULES.filter(({ key }) => key !== without).map((rule) =>
      ruleSwitch(rule, (value) => this.#change({ [rule.key]: value })),
    );
    this.element = h(
      "fieldset",
      {},
      h("legend", {}, tr("Rules")),
      h("div", { class: "presets" }, ...this.#presets),
      h("label", { class: "choice" }, tr("Play to"), popup(this.#length)),
      ...this.#switches.map(({ element }) => element),
    );
    this.value = initial;
  }

  get value() {
    return { size: Number(this.#length.value), options: this.#options };
  }

  set value({ size, options }) {
    this.#length.value = String(size);
    this.#options = options;
    this.#show();
  }

  /** @param {Partial<Options>} changes */
  #change(changes) {
    this.#options = { ...this.#options, ...changes };
    this.#show();
    this.#onChange?.();
  }

  #show() {
    for (const { show } of this.#switches) show(this.#options);
    for (const [n, button] of this.#presets.entries()) {
      button.ariaPressed = String(PRESETS[n] === presetOf(this.#options, this.#without));
    }
  }
}

/** @param {import("./guest/house-rules.js").Rule} rule @param {(value: unknown) => void} change */
function ruleSwitch({ key, label, about, values, names }, change) {
  const described = { "aria-description": about };
  const box = h("input", { type: "checkbox", ...described });
  const list = h("select", described, ...(names ?? []).map((name) => h("option", {}, name)));
  box.addEventListener("change", () => change(values[Number(box.checked)]));
  list.addEventListener("change", () => change(values[list.selectedIndex]));
  const control = names
    ? h("label", { class: "choice" }, label, popup(list))
    : h("label", { class: "check" }, box, label);
  return {
    element: h("div", { class: "rule" }, control, h("p", {}, about)),
    show(/** @type {Options} */ options) {
      list.selectedIndex = values.indexOf(options[key]);
      box.checked = options[key] === values[1];
    },
  };
}
