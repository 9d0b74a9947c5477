/** Whether the player is at the desktop. While they are away, cards hide and clocks stop. */

/** @typedef {"start screen" | "pause" | "hidden tab"} Absence */

/** @type {Set<Absence>} */
const absences = new Set();
const changes = new EventTarget();

/** @param {Absence} [reason] */
export function isAway(reason) {
  return reason ? absences.has(reason) : absences.size > 0;
}

/** @param {Absence} reason @param {boolean} holds */
export function setAway(reason, holds) {
  absences[holds ? "add" : "delete"](reason);
  document.body.classList.toggle("away", isAway());
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onPresence(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

document.addEventListener("visibilitychange", () => setAway("hidden tab", document.hidden));
setAway("hidden tab", document.hidden);
