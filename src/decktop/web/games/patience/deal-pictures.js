/** Pictures of games' first deals, for the browser of games. */

import { fill, h, onResize } from "../../common/dom.js";
import { Board } from "./board.js";
import { readDesign } from "./designs.js";

/** @param {Element} frame @param {import("./types.js").View} view */
export function paintDeal(frame, view) {
  const board = new Board(view);
  board.element.inert = true;
  fill(frame, board.element);
  onResize(board.element, (size) => size.width && board.drawPicture(size));
}

/**
 * Draws the pictures that are in view. Each has about a thousand elements, so they are drawn one
 * at a time, and a key of a search never waits for more than one.
 */
export class DealPictures {
  /** The empty frames that are in view. @type {Set<Element>} */
  #wanted = new Set();
  #isPainting = false;
  #observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting && !target.firstChild) this.#wanted.add(target);
      else this.#wanted.delete(target);
      // Or a search that lists many of them again would lay them all out at once.
      if (!target.isConnected) fill(target);
    }
    this.#paint();
  });

  /** Makes an empty frame for a design's picture. @param {string} id */
  frame(id) {
    const frame = h("span", { class: "deal-picture", "data-id": id });
    this.#observer.observe(frame);
    return frame;
  }

  /** Forgets the frames made so far. */
  clear() {
    this.#observer.disconnect();
    this.#wanted.clear();
  }

  async #paint() {
    if (this.#isPainting) return;
    this.#isPainting = true;
    for (const frame of this.#wanted) {
      const detail = await readDesign(frame.getAttribute("data-id") ?? "").catch(() => null);
      if (this.#wanted.delete(frame) && detail) paintDeal(frame, detail.preview);
    }
    this.#isPainting = false;
  }
}
