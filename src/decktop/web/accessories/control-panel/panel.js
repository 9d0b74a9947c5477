/** The Control Panel's window. */

import { backFrom, faceFrom } from "../../cards/faces.js";
import { button, fill, h } from "../../common/dom.js";
import {
  BACK,
  chosenDeck,
  DESK,
  FACE,
  FELT,
  FOUR_COLOUR,
  HIDE_CLOCK,
  HIDE_SCORE,
  HIGH_CONTRAST,
  LEFT_HANDED,
  PREFERENCES,
  SOUND,
  SPEED,
  watchPreferences,
} from "../../desktop/preferences.js";
import { announce } from "../../desktop/words.js";
import { tr } from "../../language/i18n.js";
import { languageChoice } from "./language-choice.js";
import { preview } from "./preview.js";

/** @import { Child } from "../../common/dom.js" */

/** @type {import("../../desktop/types.js").Opener} */
export function openPanel(window) {
  const { signal } = window;
  window.heading = tr("Control Panel");
  window.idealSize = { width: 720, height: 530 };
  window.keepsAside = true;

  /** @param {import("../../desktop/preferences.js").Preference<boolean>} preference */
  function checkBox(preference) {
    const box = h("input", { type: "checkbox" });
    box.addEventListener("change", () => (preference.value = box.checked));
    watchPreferences(() => (box.checked = preference.value), signal);
    return h("label", { class: "check" }, box, preference.label);
  }

  /**
   * @param {import("../../desktop/preferences.js").Preference<string>} preference
   * @param {"radios" | "faces" | "swatches"} kind Swatches go unnamed, but for the chosen one.
   * @param {(value: string) => Element[]} [sample]
   */
  function choice(preference, kind, sample) {
    const { key, label, choices = {} } = preference;
    const chosen = h("span", { "aria-hidden": "true" });
    const options = Object.entries(choices).map(([value, name]) => {
      const onchange = () => (preference.value = value);
      const radio = h("input", { type: "radio", name: key, value, onchange });
      const picture = sample && h("span", { class: "sample" });
      watchPreferences(() => {
        radio.checked = preference.value === value;
        if (radio.checked && kind === "swatches") chosen.textContent = name;
        if (picture) fill(picture, ...sample(value));
      }, signal);
      const caption = h("span", { class: kind === "swatches" && "unseen" }, name);
      return h("label", { title: kind === "swatches" && name }, picture, radio, caption);
    });
    return h("fieldset", {}, h("legend", {}, label, chosen), h("div", { class: kind }, ...options));
  }

  const faces = choice(FACE, "faces", (face) =>
    ["QS", "7D"].map((code) =>
      faceFrom({ ...chosenDeck(), face: /** @type {"classic"} */ (face) }, code, "full"),
    ),
  );
  faces.querySelector(":checked")?.toggleAttribute("data-first-focus");
  const switches = [FOUR_COLOUR, HIGH_CONTRAST, LEFT_HANDED, SOUND, HIDE_CLOCK, HIDE_SCORE];
  const stillness = tr("Your system asks for less motion, so cards only fade.");
  const looks = [
    faces,
    choice(BACK, "swatches", (back) => [backFrom({ ...chosenDeck(), back }, 1, "top")]),
    choice(FELT, "swatches", (felt) => [h("i", { "data-felt": felt })]),
    choice(DESK, "swatches", (desk) => [h("i", { "data-desk": desk })]),
  ];
  const ways = [
    h("div", { class: "switches" }, ...switches.map(checkBox)),
    choice(SPEED, "radios"),
    h("p", { class: "stillness" }, stillness),
    languageChoice(),
    h("div", { class: "reset" }, button(tr("Reset to Defaults"), reset)),
  ];
  window.body.append(
    h(
      "div",
      { class: "control-panel" },
      preview(signal),
      h("div", { class: "looks" }, ...looks),
      h("div", { class: "ways" }, ...ways),
    ),
  );
}

function reset() {
  for (const each of PREFERENCES) if (each.value !== each.fallback) each.value = each.fallback;
  announce(tr("The Control Panel is back to its defaults."));
}
