/** The choice of language. This browser keeps it, and not the host, so each reader has their own. */

import { h, popup } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { tr } from "../../language/i18n.js";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../../language/language.js";

/** A change that comes this soon after a key is that key's own doing. */
const STEP_MS = 50;

/**
 * Tells of a choice in a pop-up. Keys change a closed one at every step, so their choice waits
 * for Enter, or for the focus to leave.
 * @param {HTMLSelectElement} select @param {() => void} listener
 */
function onSettled(select, listener) {
  let [steps, isWaiting] = [0, false];
  const settle = () => {
    isWaiting = false;
    listener();
  };
  select.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") {
      steps++;
      setTimeout(() => steps--, STEP_MS);
    } else if (isWaiting) {
      event.preventDefault();
      settle();
    }
  });
  select.addEventListener("change", () => {
    if (steps) isWaiting = true;
    else settle();
  });
  select.addEventListener("blur", () => isWaiting && settle());
}

export function languageChoice() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h(
      "option",
      { value: code, lang: code, translate: "no", selected: code === chosenLanguage() },
      name,
    ),
  );
  const select = h(
    "select",
    { id: "language" },
    h("option", { value: "" }, tr("Automatic")),
    ...options,
  );
  onSettled(select, () => {
    try {
      if (select.value !== chosenLanguage()) chooseLanguage(select.value);
    } catch {
      select.value = "";
      dialog({ title: tr("This browser does not let Decktop store anything.") });
    }
  });
  return h(
    "div",
    { class: "language" },
    h("label", { for: select.id }, tr("Language")),
    popup(select),
  );
}
