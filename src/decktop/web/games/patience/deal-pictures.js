/** Pictures of games' first deals, for the browser of games. */

import { fill, h, onResize } from "../../common/dom.js";
import { Board } from "./board.js";
import { readDesign } from "./designs.js";

const SETTLE_MS = 120;

/** @param {HTMLElement} frame @param {import("./types.js").View} view */
export function paintDeal(frame, view) {
  const board = new Board(view);
  board.element.inert = true;
  fill(frame, board.element);
  onResize(frame, (size) => board.drawPicture(size));
}

/** Draws a picture only once it has stayed in view, and not as a search or a scroll goes by. */
export class DealPictures {
  /** The timer of each frame that has come into view. @type {Map<Element, number>} */
  #waiting = new Map();
  #observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      clearTimeout(this.#waiting.get(target));
      const paint = () => this.#paint(/** @type {HTMLElement} */ (target));
      if (isIntersecting) this.#waiting.set(target, setTimeout(paint, SETTLE_MS));
    }
  });

  /** Makes an empty frame for a design's picture. @param {string} id */
  frame(id) {
    const frame = h("span", { class: "deal-picture", "data-id": id });
    this.#observer.observe(frame);
    return frame;
  }

  /** Leaves empty the frames that still are. */
  clear() {
    this.#observer.disconnect();
    for (const timer of this.#waiting.values()) clearTimeout(timer);
    this.#waiting.clear();
  }

  /** @param {HTMLElement} frame */
  #paint(frame) {
    this.#observer.unobserve(frame);
    readDesign(frame.dataset.id ?? "").then(
      ({ preview }) => paintDeal(frame, preview),
      () => {},
    );
  }
}
