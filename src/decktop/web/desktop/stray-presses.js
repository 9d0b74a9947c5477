/** Notices presses that were not meant for what they land on. */

const CONTROLS = "button, a, input, .felt, .title-bar";
/** Every button acts once for a double-click, but for cards and those that ask to repeat. */
const ACTS_ONCE = ":is(.button, button:not(.felt *)):not([data-repeats])";
const DOUBLE_TAP = { ms: 350, pixels: 24 };

let isStray = false;
let hasNewControl = false;
let isSecondTap = false;

/** Whether the present press must not play a card. */
export function isStrayPress() {
  return isStray;
}

/** Marks the present press as used up, as by closing a menu or raising a window. */
export function spendPress() {
  isStray = true;
}

/** The second half of a double-click on one control. @param {MouseEvent} event */
export function isSecondClick(event) {
  return !hasNewControl && (event.detail === 2 || (event.detail === 1 && isSecondTap));
}

/**
 * Stops the second half of a double-click from acting again, or on whatever the first half has put
 * under the pointer.
 */
export function guardDoubleClicks() {
  /** @type {{control: Element | null, x: number, y: number, time: number} | null} */
  let last = null;
  let [isTouch, isEcho] = [false, false];
  const press = (/** @type {PointerEvent} */ { target, x, y, timeStamp, pointerType }) => {
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    hasNewControl = last !== null && control !== last.control;
    const isSoon = last !== null && timeStamp - last.time < DOUBLE_TAP.ms;
    const isNear = last !== null && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    // A phone counts taps as double even a thumb's width apart, so a finger is judged here.
    isTouch = pointerType === "touch";
    isEcho = isTouch && hasNewControl && isSoon && isNear && !last?.control?.isConnected;
    isSecondTap = !isSecondTap && isTouch && !hasNewControl && isSoon;
    isStray = isEcho;
    last = { control, x, y, time: timeStamp };
  };
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0) return; // from the keyboard
    isEcho ||= !isTouch && hasNewControl && event.detail === 2;
    const isRepeat =
      event.type === "click" && isSecondClick(event) && last?.control?.matches(ACTS_ONCE);
    if (!isEcho && !isRepeat) return;
    isStray = true;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", press, true);
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    addEventListener(type, click, true);
  }
}
