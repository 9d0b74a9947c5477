/** What Hitotsu's two windows have in common. */

import { backFrom } from "../../cards/faces.js";
import { CARD_WIDTH } from "../../cards/layers.js";
import { h } from "../../common/dom.js";
import {
  BACK,
  HIDE_SCORE,
  HIGH_CONTRAST,
  LEFT_HANDED,
  watchPreferences,
} from "../../desktop/preferences.js";
import { sound } from "../../desktop/sound.js";
import { isStrayPress } from "../../desktop/stray-presses.js";
import { presetOf } from "./guest/house-rules.js";
import { tr } from "./i18n.js";
import { CARD_RATIO } from "./table/layout.js";

/** @import { GameFrame } from "../../desktop/game-frame.js" */
/** @import { Child } from "../../common/dom.js" */

/**
 * @param {import("../../desktop/window.js").DesktopWindow} window @param {GameFrame} frame
 * @param {import("./table/hitotsu-table.js").HitotsuTable} board
 */
export function attachTable(window, frame, board) {
  board.sound = sound;
  watchPreferences(() => {
    board.toggleAttribute("left-handed", LEFT_HANDED.value);
    board.toggleAttribute("high-contrast", HIGH_CONTRAST.value);
    board.toggleAttribute("hide-score", HIDE_SCORE.value);
    board.back = BACK.value === BACK.fallback ? null : chosenBack(BACK.value);
  }, window.signal);
  board.toggleAttribute("data-first-focus", true);
  board.addEventListener(
    "click",
    (event) => event.detail && isStrayPress() && event.stopPropagation(),
    true,
  );
  frame.element.classList.add("hitotsu");
  window.body.append(frame.element);
}

/** Draws the chosen back, in colour like the rest of Hitotsu's deck. @param {string} name */
function chosenBack(name) {
  const height = CARD_WIDTH * CARD_RATIO;
  return { name, draw: () => backFrom({ face: "classic", back: name }, 1, "full", height) };
}

/** @param {GameFrame} frame @param {import("./table/types.js").View} view @param {"jumpIn"} [without] */
export function showFacts(frame, { options, round, size }, without) {
  frame.setFact("Rules", presetOf(options, without)?.label ?? tr("House"), tr("Rules"));
  frame.setFact("Hand", round + 1, tr("Hand"));
  frame.setFact("Playing to", size === 1 ? tr("One hand") : size, tr("Playing to"));
  frame.refreshTools();
}

/** A form that stands in the table's place. @param {string} name @param {Child[]} fields @param {Child[]} buttons */
export function panel(name, fields, buttons) {
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "form",
    { class: "hitotsu-new", "aria-label": name, onsubmit },
    h("div", { class: "hitotsu-setup" }, ...fields),
    h("div", { class: "hitotsu-new-buttons" }, ...buttons),
  );
}
