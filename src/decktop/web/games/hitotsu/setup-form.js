/** The fields that set up a game: who plays, by which rules, and for how long. */

import { button, h } from "../../common/dom.js";
import { PRESETS, presetName, RULES } from "./house-rules.js";
import { popup, SeatList } from "./seat-list.js";

/** @typedef {import("../../embed/table/types.js").Options} Options */
/** @typedef {{players: string[], computers: boolean[], size: number, options: Options}} Setup */

const LENGTHS = { 1: "One hand", 200: "200 points", 500: "500 points" };

export class SetupForm {
  #options;
  #fixed;
  #seats;
  #length = h(
    "select",
    {},
    ...Object.entries(LENGTHS).map(([value, name]) => h("option", { value }, name)),
  );
  #presets = Object.keys(PRESETS).map((name) => button(name, () => this.#set(PRESETS[name])));
  #switches;

  /**
   * @param {Setup} setup What it shows at first.
   * @param {{person?: string, fixed?: Partial<Options>}} [kind] What to call a seat that is not a
   *   computer's, and rules that are settled and so not offered.
   */
  constructor(setup, { person = "Person", fixed = {} } = {}) {
    this.#options = setup.options;
    this.#fixed = fixed;
    this.#seats = new SeatList(setup, person);
    this.#length.value = String(setup.size);
    this.#switches = RULES.filter(({ key }) => !(key in fixed)).map((rule) =>
      ruleSwitch(rule, (value) => this.#set({ [rule.key]: value })),
    );
    this.element = h(
      "div",
      { class: "hitotsu-setup" },
      h(
        "fieldset",
        {},
        h("legend", {}, "Rules"),
        h("div", { class: "presets" }, ...this.#presets),
        ...this.#switches.map(({ element }) => element),
      ),
      h(
        "fieldset",
        {},
        h("legend", {}, "Game"),
        h("label", { class: "choice" }, "Play to", popup(this.#length)),
        this.#seats.element,
      ),
    );
    this.#set({});
  }

  /** @returns {Setup} */
  get value() {
    return { ...this.#seats.value, size: Number(this.#length.value), options: this.#options };
  }

  /** @param {Partial<Options>} changes */
  #set(changes) {
    this.#options = { ...this.#options, ...changes, ...this.#fixed };
    for (const { show } of this.#switches) show(this.#options);
    for (const preset of this.#presets) {
      const name = String(preset.textContent);
      const whole = { ...PRESETS[name], ...this.#switchable() };
      preset.ariaPressed = String(presetName(whole) === name);
    }
  }

  #switchable() {
    return Object.fromEntries(
      Object.entries(this.#options).filter(([key]) => !(key in this.#fixed)),
    );
  }
}

/** @param {import("./house-rules.js").Rule} rule @param {(value: unknown) => void} change */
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
