/** The choice of language. This browser keeps it, and not the host, so each reader has their own. */

import { h, popup } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { tr } from "../../language/i18n.js";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../../language/language.js";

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
  select.addEventListener("change", () => {
    try {
      chooseLanguage(select.value);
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
