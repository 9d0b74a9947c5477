/** What a guest sees when not at the table. */

import { h } from "../../../common/dom.js";
import { joined, withParts } from "../../../language/language.js";
import { tr } from "../i18n.js";
import { NAME_LENGTH } from "../table/cards.js";
import { hitotsuCardElement } from "../table/drawing.js";
import { STRINGS } from "../table/strings.js";
import { RULES } from "./house-rules.js";

const FAN = ["B70", "GR0", "WW0", "YD0", "R10"];

/** @param {import("../../../common/dom.js").Child[]} children */
function panel(...children) {
  const fan = FAN.map((card) => h("div", {}, hitotsuCardElement(card)));
  return h(
    "div",
    { class: "welcome" },
    h("div", { class: "welcome-fan" }, ...fan),
    h("div", { class: "panel" }, ...children),
  );
}

/** @param {string[]} players @param {string} name @param {(name: string) => Promise<void>} join */
export function nameForm([owner], name, join) {
  const field = h("input", {
    class: "field",
    value: name,
    required: true,
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const submit = h("button", { class: "button default" }, tr("Take a Seat"));
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    await join(field.value);
    submit.disabled = false;
  };
  return panel(
    h("h2", {}, tr("You are invited")),
    h(
      "p",
      {},
      ...withParts(tr("{owner} has opened a table. You need no account."), {
        owner: h("bdi", {}, STRINGS.name(owner)),
      }),
    ),
    h("form", { onsubmit }, h("label", {}, tr("Your name"), field), submit),
  );
}

/** @param {import("./types.js").View} view @param {(place: import("./types.js").Place) => string} standing */
export function waitingRoom({ places, size, options }, standing) {
  const seats = places.map((place) =>
    h(
      "li",
      {},
      h("bdi", {}, STRINGS.name(place.name)),
      " ",
      h("small", {}, place.level ? STRINGS.level[place.level] : standing(place)),
    ),
  );
  const inForce = RULES.filter(({ key, values }) => options[key] !== values[0]);
  return panel(
    h("h2", { role: "status" }, tr("Waiting for the deal")),
    h("ol", { "aria-label": tr("Seats") }, ...seats),
    h(
      "p",
      {},
      joined(
        tr(
          "Match the top card’s colour or face, or play a wild. Press Hitotsu! before your last card but one.",
        ),
        size === 1
          ? tr("The first to run out wins.")
          : tr("The first to {size} points wins.", { size }),
      ),
    ),
    ...inForce.map(({ label, about }) =>
      h("p", {}, h("b", {}, tr("{rule}.", { rule: label })), " ", about),
    ),
  );
}

/** @param {string} reason @param {HTMLElement} wayOn */
export function noSeatPanel(reason, wayOn) {
  return panel(h("h2", { role: "status" }, reason), wayOn);
}
