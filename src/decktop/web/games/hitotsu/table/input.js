/** The keyboard, and presses that were not meant. */

/** @type {Record<string, 1 | -1>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const DOUBLE = { ms: 350, pixels: 24 };

/**
 * Ignores the second half of a double click, since the first has changed what lies there.
 * @param {HTMLElement} table
 */
export function ignoreSecondClicks(table) {
  let last = { x: 0, y: 0, timeStamp: Number.NEGATIVE_INFINITY };
  let isTouch = false;
  table.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  const judge = (/** @type {MouseEvent} */ event) => {
    const { x, y, timeStamp, detail } = event;
    if (detail === 0) return; // from the keyboard
    // Phones count taps each in their own way, so a finger is judged here.
    const isSecondTap =
      timeStamp - last.timeStamp < DOUBLE.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels;
    if (isTouch ? isSecondTap : detail === 2) event.stopPropagation();
    last = { x, y, timeStamp };
  };
  table.addEventListener("click", judge, { capture: true });
}

/**
 * @param {HTMLElement} element @param {ShadowRoot} root
 * @param {{hand: import("./hand.js").Hand, picker: import("./picker.js").Picker, sheet: HTMLElement}} parts
 * @param {() => void} cancel
 */
export function watchKeys(element, root, { hand, picker, sheet }, cancel) {
  const press = (/** @type {string} */ selector) => {
    const button = /** @type {HTMLElement | null} */ (root.querySelector(selector));
    button?.click();
    return button !== null;
  };
  /** Whether the key was the table's. @param {KeyboardEvent} event */
  const take = ({ key, repeat }) => {
    if (key in ARROWS) {
      if (picker.card) picker.step(ARROWS[key]);
      else hand.step(ARROWS[key], key === "ArrowUp" || key === "ArrowDown");
      return sheet.hidden;
    }
    if (repeat) return key === "Enter" || key === " ";
    if (picker.card && (key === "Escape" || key === "Backspace")) {
      cancel();
      return true;
    }
    // An Enter meant for a card must not dismiss a sheet that is still coming up.
    if (key === "Enter" && root.activeElement === sheet) {
      return sheet.getAnimations().length > 0 || press(".action.main");
    }
    return /^\w$/.test(key) && press(`[aria-keyshortcuts="${key.toUpperCase()}"]`);
  };
  element.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && take(event)) event.preventDefault();
  });
}
