/** A small desktop with a game on it, which shows every choice at once. */

import { CardLayer } from "../../cards/card-layer.js";
import { cardBack, cardFace } from "../../cards/faces.js";
import { h } from "../../common/dom.js";
import {
  DESK,
  FACE,
  LEFT_HANDED,
  SOUND,
  SPEED,
  watchPreferences,
} from "../../desktop/preferences.js";
import { onSetting } from "../../desktop/settings.js";
import { sound } from "../../desktop/sound.js";
import { tr } from "../../language/i18n.js";

const [WIDTH, PITCH] = [296, 72];

/** Columns of faces, with null for a back. The last card goes to and fro between the last two. */
const COLUMNS = [[null], ["KH"], [null, "9C", "8D"], [null, "8H"]];
const TRAVELLER = "7S";

/** @param {AbortSignal} signal */
export function preview(signal) {
  const cards = new CardLayer(() => {});
  /** @param {string} name @param {string} label @param {string} value */
  const fact = (name, label, value) =>
    h("span", { "data-fact": name }, `${label} `, h("b", {}, value));
  const table = h(
    "div",
    { class: "game-frame" },
    h(
      "div",
      { class: "preview-facts" },
      fact("Score", tr("Score"), "35"),
      fact("Moves", tr("Moves"), "12"),
      fact("Time", tr("Time"), "1:07"),
    ),
    h("div", { class: "felt" }, cards.element),
  );
  const element = h("div", { class: "preview", role: "img", "aria-label": tr("Preview") }, table);
  let visited = 2;

  /** @param {boolean} animates */
  function show(animates) {
    const step = FACE.value === "large" ? 25 : 19;
    const sprites = COLUMNS.flatMap((column, place) =>
      (place === visited ? [...column, TRAVELLER] : column).map((face, z) => {
        const x = 40 + place * PITCH;
        const y = 51 + (z && 6 + (z - 1) * step);
        return {
          id: face ?? place,
          spot: { x: LEFT_HANDED.value ? WIDTH - x : x, y, angle: 0 },
          z,
          place,
          face,
          style: "",
          draw: () => (face ? cardFace(face) : cardBack()),
        };
      }),
    );
    element.dataset.desk = DESK.value;
    cards.show(sprites, animates ? sprites[0].spot : null);
  }

  function move() {
    visited = visited === 2 ? 3 : 2;
    show(true);
    sound("place", 90);
  }

  watchPreferences(() => show(false), signal);
  for (const { key } of [SPEED, SOUND]) onSetting(key, move, signal);
  element.addEventListener("click", move);
  return element;
}
