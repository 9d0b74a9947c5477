/** The arrow by which a hint shows its move. */

import { svg } from "../../common/dom.js";

/** @import { Point } from "./gestures.js" */

export class Arrow {
  #outline = svg("path", { class: "arrow-outline" });
  #line = svg("path", {});
  element = svg("svg", { class: "arrow", "aria-hidden": "true" }, this.#outline, this.#line);

  hide() {
    this.element.classList.remove("shown");
  }

  /** Draws the arrow, bowed so that it shows within one row too. @param {Point} from @param {Point} to @param {number} cardWidth */
  show(from, to, cardWidth) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const bow = dx < 0 ? 0.16 : -0.16;
    const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
    const [heading, size] = [
      Math.atan2(to.y - bend.y, to.x - bend.x),
      Math.max(10, cardWidth * 0.22),
    ];
    const barb = (/** @type {number} */ turn) =>
      `${to.x - size * Math.cos(heading + turn)} ${to.y - size * Math.sin(heading + turn)}`;
    const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
    for (const path of [this.#outline, this.#line]) {
      path.setAttribute("d", `${shaft}M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`);
    }
    this.element.classList.add("shown");
  }
}
