/** Draws a set of cards, and animates each from where it was to where it is now. */

import { h } from "../common/dom.js";
import {
  EASE,
  FLIP_MS,
  fadeMs,
  flip,
  paced,
  prefersStillness,
  transformOf,
  travelMs,
} from "./motion.js";

/** @import { Spot } from "./motion.js" */

/**
 * @typedef {object} Sprite
 * @property {number | string} id The same from one showing to the next.
 * @property {Spot} spot
 * @property {number} z
 * @property {number | string} place A card whose place changes has been moved, not just nudged.
 * @property {string | null} face Null if it is face-down. A change turns the card over.
 * @property {string} style A change redraws it as it lies.
 * @property {() => Element} draw
 */

/** @typedef {{element: HTMLElement, sprite: Sprite, at: Spot, from?: Spot, motion?: Animation}} Shown */

const DEAL_MS = 620;

export class CardLayer {
  element = h("div", { class: "card-layer" });
  /** @type {Map<Sprite["id"], Shown>} */
  #shown = new Map();
  #sound;

  /** @param {import("../common/sounds.js").Sound} sound */
  constructor(sound) {
    this.#sound = sound;
  }

  /** @param {Sprite["id"]} id */
  card(id) {
    return this.#shown.get(id)?.element;
  }

  /**
   * @param {Sprite[]} sprites In the order in which they should set off.
   * @param {Spot | null} entrance Where new cards come from. Null shows everything at once.
   * @returns {number} How long the motion will take.
   */
  show(sprites, entrance) {
    const wanted = new Set(sprites.map((sprite) => sprite.id));
    for (const id of this.#shown.keys()) if (!wanted.has(id)) this.#dismiss(id, entrance !== null);
    const moved = sprites.filter(
      (sprite) => this.#shown.get(sprite.id)?.sprite.place !== sprite.place,
    );
    const isDeal = new Set(moved.map((sprite) => sprite.place)).size > 2;
    const gap = paced(Math.min(isDeal ? 45 : 14, (isDeal ? DEAL_MS : 160) / moved.length));
    let [order, longest, flips] = [0, 0, false];
    for (const sprite of sprites) {
      const hasMoved = sprite === moved[order];
      const delay = hasMoved && !prefersStillness() ? gap * order : 0;
      if (hasMoved) order++;
      const before = this.#shown.get(sprite.id)?.sprite;
      const shown =
        this.#shown.get(sprite.id) ?? this.#admit(sprite, entrance ?? sprite.spot, delay);
      shown.sprite = sprite;
      if (before?.z !== sprite.z) shown.element.style.setProperty("--z", String(sprite.z));
      if (before && before.face !== sprite.face && entrance) {
        flip(shown.element, side(sprite), delay);
        flips = true;
        longest = Math.max(longest, delay + paced(FLIP_MS));
      } else if (before && (before.face !== sprite.face || before.style !== sprite.style)) {
        shown.element.replaceChildren(side(sprite));
      }
      longest = Math.max(longest, this.#travel(shown, entrance !== null, hasMoved, delay));
    }
    if (entrance && moved.length) this.#sound(isDeal ? "deal" : "place", isDeal ? 0 : 90);
    if (flips && !isDeal) this.#sound("flip");
    return longest;
  }

  /** Holds a card at a spot, until the next `show`. @param {Sprite["id"]} id @param {Spot} spot */
  carry(id, spot) {
    const shown = this.#shown.get(id);
    if (!shown) return;
    shown.motion?.cancel();
    shown.at = spot;
    shown.element.classList.add("carried");
    shown.element.style.transform = transformOf(spot);
  }

  get isCarrying() {
    return this.element.querySelector(".carried") !== null;
  }

  /** @param {Sprite} sprite @param {Spot} at @param {number} delay */
  #admit(sprite, at, delay) {
    const element = h("div", { class: "card" }, side(sprite));
    const shown = { element, sprite, at };
    element.style.transform = transformOf(at);
    this.#shown.set(sprite.id, shown);
    this.element.append(element);
    if (at !== sprite.spot) {
      element.animate({ opacity: [0, 1] }, { duration: fadeMs(), delay, fill: "backwards" });
    }
    return shown;
  }

  /** @param {Sprite["id"]} id @param {boolean} fades */
  #dismiss(id, fades) {
    const { element } = /** @type {Shown} */ (this.#shown.get(id));
    this.#shown.delete(id);
    element.removeAttribute("id");
    element.ariaHidden = "true";
    if (fades) element.animate({ opacity: 0 }, paced(FLIP_MS)).onfinish = () => element.remove();
    else element.remove();
  }

  /** @param {Shown} shown @param {boolean} animates @param {boolean} hasMoved @param {number} delay */
  #travel(shown, animates, hasMoved, delay) {
    const { element, at, sprite } = shown;
    const wasCarried = element.classList.contains("carried");
    if (wasCarried) element.classList.remove("carried");
    const to = transformOf(sprite.spot);
    if (to === transformOf(at)) return 0;
    const start = whereNow(shown);
    const flies = hasMoved || wasCarried || element.classList.contains("flying");
    shown.motion?.cancel();
    [shown.from, shown.at] = [start, sprite.spot];
    element.style.transform = to;
    element.classList.toggle("flying", flies && animates && !prefersStillness());
    if (!animates) return 0;
    if (prefersStillness()) {
      if (hasMoved) element.animate({ opacity: [0.3, 1] }, fadeMs());
      return fadeMs();
    }
    const duration = wasCarried && !hasMoved ? paced(200) : travelMs(at, sprite.spot);
    const timing = { duration, delay, easing: EASE, fill: /** @type {const} */ ("backwards") };
    const motion = element.animate({ transform: [transformOf(start), to] }, timing);
    const land = () => shown.motion === motion && element.classList.remove("flying");
    motion.onfinish = motion.oncancel = land;
    shown.motion = motion;
    return delay + duration;
  }
}

/** Works out where a moving card is. Asking the browser would force a layout. @param {Shown} shown */
function whereNow({ from, at, motion }) {
  if (!from || motion?.playState !== "running") return at;
  const progress = motion.effect?.getComputedTiming().progress ?? 1;
  const part = (start = 1, end = 1) => start + (end - start) * progress;
  return {
    x: part(from.x, at.x),
    y: part(from.y, at.y),
    angle: part(from.angle, at.angle),
    scale: part(from.scale, at.scale),
  };
}

/** @param {Sprite} sprite */
function side(sprite) {
  return h("div", { class: "side" }, sprite.draw());
}
