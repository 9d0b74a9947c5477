/** The players round the table, clockwise from the near edge in the order of their seats. */

import { fill, h } from "../../../common/dom.js";
import { remark } from "./narration.js";
import { nearSeat } from "./view.js";
import { nameTag } from "./widgets.js";

/** @import { Strings, View } from "./types.js" */

/** How many sit along each side, by the number of opponents. The rest sit across. */
const ALONG_A_SIDE = [0, 0, 0, 1, 1, 1, 2, 2];

export class Seats {
  #sides = ["left", "across", "right"].map((side) => h("div", { class: `seats ${side}` }));
  element = h("div", { class: "opponents", role: "group" }, ...this.#sides);
  near = h("div", { class: "near" });
  /** Where each opponent's cards lie, by seat. @type {HTMLElement[]} */
  fans = [];

  /** @param {View} view @param {Strings} strings @param {number[]} absent */
  show(view, strings, absent) {
    const [count, near] = [view.players.length, nearSeat(view)];
    const plateOf = (/** @type {number} */ seat) =>
      plate(view, seat, strings, absent.includes(seat));
    this.fans = view.players.map(() => h("div", { class: "fan" }));
    const others = Array.from({ length: count - 1 }, (_, n) => (near + 1 + n) % count).map((seat) =>
      h("div", { class: "seat" }, this.fans[seat], plateOf(seat)),
    );
    const [[left, across, right], along] = [this.#sides, ALONG_A_SIDE[others.length]];
    fill(left, ...others.slice(0, along));
    fill(across, ...others.slice(along, others.length - along));
    fill(right, ...others.slice(others.length - along));
    fill(this.near, plateOf(near));
    this.element.ariaLabel = strings.seats;
  }
}

/** @param {View} view @param {number} seat @param {Strings} strings @param {boolean} isAbsent */
function plate(view, seat, strings, isAbsent) {
  const name = strings.name(view.players[seat]);
  const [count, level] = [view.counts[seat], view.levels[seat]];
  const isPlaying = view.phase === "playing";
  const isOnLastCard = isPlaying && count === 1;
  const said = isPlaying && remark(view, seat, strings);
  return h(
    "div",
    {
      class: `plate${isOnLastCard ? " last-card" : ""}${isAbsent ? " absent" : ""}`,
      role: "group",
      "aria-label": name,
      "aria-current": view.toPlay === seat && "true",
    },
    nameTag(name),
    level && strings.level[level] && h("span", { class: "level" }, strings.level[level]),
    h(
      "span",
      { class: "tally" },
      h("span", { class: "count" }, isOnLastCard ? strings.oneCard : strings.cards(count)),
      view.size > 1 && h("span", { class: "score" }, strings.points(view.scores[seat])),
    ),
    isAbsent && h("span", { class: "tag away" }, strings.away),
    said && h("span", { class: "tag remark", "aria-hidden": "true" }, said),
  );
}
