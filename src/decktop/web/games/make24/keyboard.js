/** Keys at the table: arrows for the cards, the signs themselves, and typing for an expression. */

/** @import { Operator } from "./types.js" */

/** @type {Record<string, Operator>} */
const SIGN_KEYS = { "+": "+", "=": "+", "-": "-", "*": "*", x: "*", "×": "*", "/": "/", "÷": "/" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {HTMLElement} window @param {import("./board.js").Board} board
 * @param {(operator: Operator) => void} chooseSign @param {() => void} deselect
 * @param {() => boolean} isUntouched Whether no card is chosen or merged, so that a minus begins an expression.
 */
export function watchKeys(window, board, chooseSign, deselect, isUntouched) {
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey) return;
    if (target instanceof HTMLSelectElement && key in ARROWS) return;
    if (target === board.field) {
      if (key !== "ArrowUp") return;
      board.focusCard(0);
    } else if (key in ARROWS) {
      board.focusCard(ARROWS[key]);
    } else if (key in SIGN_KEYS && !(key === "-" && isUntouched())) {
      chooseSign(SIGN_KEYS[key]);
    } else if (key === "Backspace") {
      deselect();
    } else {
      // The key itself goes on into the field.
      if (/^[-0-9([{atjqk]$/i.test(key) && !board.field.readOnly) board.field.focus();
      return;
    }
    event.preventDefault();
  });
}
