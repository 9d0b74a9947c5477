/** The Ace of Spades, which by custom carries the maker's ornament. */

import { fill, line, reshape } from "./layers.js";
import { around, dots, oval, pair, place, symmetric } from "./paths.js";
import { pip } from "./shapes.js";

const INLAY = symmetric("M0 -22.6C7 -13 20.6 -5.6 20.6 5.6C20.6 16.4 8 18.4 3.6 9.6Q2.4 7.4 0 7.4");
const SCROLL =
  "M0 7.4C1.6 1 7 -3.4 12 -1.4C18.4 1.2 18.4 11.6 12 11.8" +
  "C7.6 11.8 6.6 5.6 10.2 4.4C12.8 3.6 14.2 6.8 12 7.8";
const LILY =
  symmetric("M0 -16.4Q4.6 -9.6 0 -1") +
  pair("M0.8 0.4C1.6 -5 4.4 -8.6 8.6 -7.4C7.6 -3.8 3.6 -3.6 0.8 0.4Z");
const LEAF = "M0 0Q2.6 -2.2 6 0Q2.6 2.2 0 0Z";

/** One branch of the wreath under the spade. */
function laurel() {
  const sprig = place(LEAF, 0, 36, 0.9, -42) + place(LEAF, 0, 36, 0.9, 28);
  return [4, 12, 20, 28].map((degrees) => place(sprig, 0, 0, 1, -degrees)).join("");
}

/** @returns {import("./layers.js").Layer[]} */
export function aceOfSpades() {
  const sparkle = place(around("M0 -4.4L1 -1L0 0L-1 -1Z", 4), 0, -34);
  const layers = [
    fill("spades", pip("S", 0, 0, 54)),
    line("pale-gold", INLAY + pair(SCROLL), 0.75),
    fill("gold", LILY + pair(laurel() + dots(1.3, "11.4 6.8")) + oval(0, 36, 1.3) + sparkle),
    fill("gold", symmetric("M0 19L1.8 22.4L0 25")),
  ];
  return reshape(layers, (path) => place(path, 42, 55));
}
