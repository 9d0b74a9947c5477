/** Modal dialogs. */

import { button, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { RequestError } from "../transport/requests.js";
import { CAUTION } from "./icon-art.js";
import { liveMessage } from "./outage.js";
import { pixelArt } from "./pixel-art.js";

const ANSWERS = ["Escape", "Enter", " "];

/**
 * Resolves to the chosen button's label, or to "" after Esc. The last button is the default.
 * @param {{title: string, body?: import("../common/dom.js").Child[], buttons?: string[], art?: string}} options
 * @returns {Promise<string>}
 */
export function dialog({ title, body = [], buttons = [tr("OK")], art = CAUTION }) {
  /** @type {HTMLButtonElement[]} */
  const choices = buttons.map((label, n) =>
    button(label, () => box.close(label), n === buttons.length - 1 ? "default" : ""),
  );
  const box = h(
    "dialog",
    { class: "dialog", "aria-label": title },
    pixelArt(art),
    h("div", { class: "dialog-text" }, h("h2", {}, title), ...body),
    h("div", { class: "dialog-buttons" }, ...choices),
  );
  // A key still held from before must not answer the dialog.
  box.addEventListener(
    "keydown",
    (event) => event.repeat && ANSWERS.includes(event.key) && event.preventDefault(),
  );
  document.body.append(box);
  box.showModal();
  choices.at(-1)?.focus();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue);
    });
  });
}

/**
 * Whether the user goes ahead. Where that would delete something, Cancel is the default.
 * @param {string} title @param {string} text @param {string} action The label of the button that does.
 * @param {{deletes?: boolean, art?: string}} [kind]
 */
export async function confirmed(title, text, action, { deletes = false, art } = {}) {
  const buttons = deletes ? [action, tr("Cancel")] : [tr("Cancel"), action];
  return (await dialog({ title, body: [h("p", {}, text)], buttons, art })) === action;
}

/** @param {string[]} faults */
export function faultList(faults) {
  return h("pre", { class: "faults", tabindex: 0 }, faults.join("\n"));
}

/** @param {string} title @param {unknown} error */
export function showError(title, error) {
  if (!(error instanceof RequestError)) reportError(error);
  const faults = error instanceof RequestError ? error.faults : [];
  const message = error instanceof Error ? error.message : String(error);
  return dialog({
    title,
    body: [faults.length ? faultList(faults) : h("p", {}, liveMessage(message))],
  });
}
