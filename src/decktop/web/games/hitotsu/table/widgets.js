/** Small things that several parts of the table draw. */

import { h, refill, setText } from "../../../common/dom.js";
import { HITOTSU_COLOUR_LOOK } from "./cards.js";
import { hitotsuCardElement } from "./drawing.js";

/** @import { Colour } from "./types.js" */

/**
 * A button, known from one showing to the next by its id.
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {() => void} run
 * @property {string} [key] A letter that presses it.
 * @property {boolean} [isMain]
 * @property {boolean} [isOn] For a toggle.
 */

/** Gives an element the colour's --fill and --on-fill. @param {HTMLElement} element @param {Colour} colour */
export function tint(element, colour) {
  element.style.setProperty("--fill", HITOTSU_COLOUR_LOOK[colour].fill);
  element.style.setProperty("--on-fill", HITOTSU_COLOUR_LOOK[colour].ink);
}

/** The sign that a colour's cards carry, so that colour is never the only signal. @param {Colour} colour */
export function emblem(colour) {
  const seal = hitotsuCardElement("WW0", colour);
  seal.replaceChildren(...[...seal.children].slice(-2));
  seal.setAttribute("viewBox", "34 101 32 32");
  return h("span", { class: "emblem" }, seal);
}

/** Shows a name which, if cut short, keeps an ending such as the 2 of Computer 2. @param {string} name */
export function nameTag(name) {
  const ending = /\s\S{1,3}$/u.exec(name)?.[0] ?? "";
  const start = h("span", {}, name.slice(0, name.length - ending.length));
  return h("bdi", { class: "name", title: name }, start, ending);
}

/** @param {HTMLElement} row @param {Action[]} actions */
export function showActions(row, actions) {
  const existing = [...row.querySelectorAll("button")];
  const buttons = actions.map(({ id, label, run, key, isMain, isOn }) => {
    const button =
      existing.find(({ dataset }) => dataset.action === id) ??
      h("button", { type: "button", "data-action": id, "aria-keyshortcuts": key });
    button.className = isMain ? "action main" : "action";
    button.ariaPressed = isOn === undefined ? null : String(isOn);
    button.onclick = run;
    setText(button, label);
    return button;
  });
  refill(row, buttons);
}
