/** Everything on the felt but the cards: slots, captions, counts, calls and readouts. */

import { rankMark, suitMark } from "../../cards/faces.js";
import { transformOf } from "../../cards/motion.js";
import { SUIT_NAMES } from "../../cards/names.js";
import { clamp, fill, h, svg } from "../../common/dom.js";
import { inMyLanguage } from "../../language/language.js";
import { isGameOfGaps } from "./choices.js";
import { tr } from "./i18n.js";

/** @import { Readout, View } from "./types.js" */
/** @import { Geometry } from "./layout/geometry.js" */

const SIGNS = {
  again: "M17.8 7A7.5 7.5 0 1 0 19.5 12M18.6 2.6V7.4H13.8",
  dead: "M6 6L18 18M18 6L6 18",
};

/** A readout can only be a number, so its name tells that the number is a rank. */
const RANK_NAMED = /^rank$|Rank$/;
const RANKS = "– A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** @param {keyof typeof SIGNS} name */
function sign(name) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: `sign ${name}` },
    svg("path", { d: SIGNS[name] }),
  );
}

/** Whether an empty depot is drawn. One that nothing can fill, as in a pyramid, is not. @param {View} view @param {number} n */
export function hasSlot({ layout, hand }, n) {
  const depot = layout.depots[n];
  if (depot.offTable) return false;
  const isScenery = (depot.type === "Tableau" && depot.fan === "None") || depot.covers.length > 0;
  return depot.starts || depot.isTapped || depot.label !== null || !isScenery || hand.isOff;
}

export class Slots {
  element = h("div");
  /** @type {Map<string, {element: HTMLElement, content: string}>} */
  #pieces = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();

  /** @param {number} depot */
  slot(depot) {
    return this.#pieces.get(`slot ${depot}`)?.element;
  }

  /** @param {View} view @param {Geometry} geometry @param {boolean} showsAids */
  show(view, geometry, showsAids) {
    this.#wanted.clear();
    const fillable = new Set(view.lifts.flatMap((lift) => lift.targets.map(({ depot }) => depot)));
    // Where gaps are the whole game, it helps to see those that nothing fits for now.
    const crossesGaps = isGameOfGaps(view);
    for (const [n, depot] of view.layout.depots.entries()) {
      const isBlocked = crossesGaps && depot.isGap && !fillable.has(n);
      if (!depot.offTable) this.#depot(view, geometry, n, isBlocked);
    }
    for (const [n, readout] of view.layout.readouts.entries()) {
      if (readout.isAid && !showsAids) continue;
      const [value, box] = [view.readouts[n], geometry.readouts[n]];
      const element = this.#piece("readout", n, `${value}`, () => readoutParts(readout, value));
      const [width, height] = [box.right - box.left, box.bottom - box.top];
      element.style.cssText = `left:${box.left}px;top:${box.top}px;width:${width}px;height:${height}px`;
    }
    for (const [key, { element }] of this.#pieces) {
      if (this.#wanted.has(key)) continue;
      element.remove();
      this.#pieces.delete(key);
    }
  }

  clear() {
    this.#pieces.clear();
    fill(this.element);
  }

  /** @param {View} view @param {Geometry} geometry @param {number} n @param {boolean} isBlocked */
  #depot(view, geometry, n, isBlocked) {
    const [depot, count, spot] = [view.layout.depots[n], view.piles[n].length, geometry.slots[n]];
    const top = geometry.cards[n].at(-1) ?? spot;
    /** @param {HTMLElement} element @param {typeof spot} at */
    const put = (element, at) => {
      element.style.transform = transformOf(at);
    };
    if (hasSlot(view, n)) {
      const staysEmpty = depot.grows && !depot.starts && !depot.isFed;
      const isSpent = !count && (depot.isTapped || staysEmpty || isBlocked);
      const isDead = isSpent && view.status !== "won" && !view.hand.isOff;
      const mark = !count && view.taps[n] ? "again" : isDead ? "dead" : (view.seeds[n] ?? "");
      const draw = () =>
        mark === "again" || mark === "dead"
          ? [sign(mark)]
          : [mark && rankMark(mark), depot.suit && suitMark(depot.suit, "currentColor")];
      const slot = this.#piece("slot", n, mark, draw);
      slot.classList.toggle(
        "inviting",
        mark === "again" && !view.lifts.some((l) => l.targets.length),
      );
      slot.dataset.word =
        mark === "again" && !depot.label && !geometry.placement.isCompact ? tr("Redeal") : "";
      put(slot, spot);
    }
    const caption = geometry.captions[n];
    if (depot.label && caption) {
      const label = inMyLanguage(depot.label);
      put(
        this.#piece("caption", n, label, () => [label]),
        { x: (caption.left + caption.right) / 2, y: spot.y, angle: 0 },
      );
    }
    const isHidden = view.piles[n].at(-1)?.[1] === null && geometry.card.width >= 24;
    if (isHidden && depot.fan === "None" && (depot.type === "Stock" || depot.isTapped)) {
      const badge = this.#piece("count", n, `${count}`, () => [`${count}`]);
      badge.ariaHidden = "true";
      put(badge, { ...top, angle: 0 });
    }
    const suit = view.called[n];
    if (suit) {
      const badge = this.#piece("call", n, suit, () => [suitMark(suit)]);
      const ariaLabel = tr("{suit} called", { suit: SUIT_NAMES[suit] });
      Object.assign(badge, { role: "img", ariaLabel });
      put(badge, { ...top, angle: 0 });
    }
  }

  /**
   * @param {string} kind @param {number} n
   * @param {string} content Its children are drawn again only when this changes.
   * @param {() => import("../../common/dom.js").Child[]} draw
   */
  #piece(kind, n, content, draw) {
    const key = `${kind} ${n}`;
    const old = this.#pieces.get(key);
    const element = old?.element ?? this.element.appendChild(h("div", { class: kind }));
    if (old?.content !== content) fill(element, ...draw());
    this.#pieces.set(key, { element, content });
    this.#wanted.add(key);
    return element;
  }
}

/** @param {Readout} readout @param {number | boolean} value */
function readoutParts({ label, name, style, low, high }, value) {
  const caption = label ? h("span", {}, inMyLanguage(label)) : h("i", { class: "unseen" }, name);
  if (style === "mark") {
    return [
      h("b", {
        class: "mark",
        "data-on": value,
        role: "img",
        "aria-label": value ? tr("yes") : tr("no"),
      }),
      caption,
    ];
  }
  const digits = h("b", {}, (RANK_NAMED.test(name) && RANKS[Number(value)]) || `${value}`);
  if (style === "digits") return [caption, digits];
  const gauge = h("div", { class: "gauge" });
  gauge.style.setProperty("--share", `${clamp((Number(value) - low) / (high - low || 1), 0, 1)}`);
  return [caption, digits, gauge];
}
