/** Tells a tap from a drag from a long press, for mouse, pen and finger alike. */

import { isStrayPress } from "../../desktop/stray-presses.js";

/** In pixels from the element's corner. @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} press
 * @property {(at: Point, count: number) => void} tap `count` rises through quick taps on one spot.
 * @property {(at: Point) => boolean} hold If it answers true, letting go is no tap.
 * @property {(from: Point) => void} lift
 * @property {(by: Point) => void} drag
 * @property {(by: Point) => void} drop
 * @property {() => void} release Ends every gesture, also one that the browser cancels.
 */

const HOLD_MS = 320;
const DOUBLE_MS = 450;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {HTMLElement} element @param {Gestures} on */
export function watchGestures(element, on) {
  let lastTap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, count: 0 };
  let isBusy = false;

  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (down) => {
    if (down.button || isBusy) return;
    const corner = element.getBoundingClientRect();
    /** @param {PointerEvent} event */
    const point = (event) => ({ x: event.clientX - corner.left, y: event.clientY - corner.top });
    const [start, slack] = [point(down), down.pointerType === "mouse" ? 5 : 9];
    const offset = (/** @type {Point} */ at) => ({ x: at.x - start.x, y: at.y - start.y });
    /** @type {"pressed" | "held" | "dragging"} */
    let phase = "pressed";
    const timer = setTimeout(() => {
      if (phase === "pressed" && on.hold(start)) phase = "held";
    }, HOLD_MS);
    const gesture = new AbortController();

    /** @param {"pointermove" | "pointerup" | "lostpointercapture"} type @param {(at: Point) => void} handle */
    const listen = (type, handle) =>
      element.addEventListener(
        type,
        (event) => event.pointerId === down.pointerId && handle(point(event)),
        { signal: gesture.signal },
      );
    const end = () => {
      clearTimeout(timer);
      gesture.abort();
      isBusy = false;
      on.release();
    };
    listen("pointermove", (at) => {
      if (phase !== "dragging" && distance(at, start) > slack) {
        phase = "dragging";
        on.lift(start);
      }
      if (phase === "dragging") on.drag(offset(at));
    });
    listen("pointerup", (at) => {
      if (phase === "dragging") on.drop(offset(at));
      if (phase === "pressed" && !isStrayPress()) {
        const follows =
          down.timeStamp - lastTap.time < DOUBLE_MS && distance(start, lastTap) < 2.3 * slack;
        lastTap = { ...start, time: down.timeStamp, count: follows ? lastTap.count + 1 : 1 };
        on.tap(start, lastTap.count);
      }
      end();
    });
    listen("lostpointercapture", end);

    isBusy = true;
    element.setPointerCapture(down.pointerId);
    on.press(start);
  });
}
