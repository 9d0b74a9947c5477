/** The joker: a jester in cap and bells, indexed by a star. */

import { drawHead, FACES, HAIR } from "./heads.js";
import { bothEnds, fill, line, reshape, shape } from "./layers.js";
import { dots, mirror, pair, place, stamp, symmetric } from "./paths.js";
import { letter, star } from "./shapes.js";

/** @import { Layer } from "./layers.js" */

// The jester is drawn to the measure of a head from heads.js, then enlarged.
const HORN = "M0 18C-2 10 -9 5.6 -14 9.6C-16.6 12 -17 16 -16.2 19.4C-15 14.6 -10.6 14 -8.4 20Z";
const CAP = [
  shape("gold", "M-5 18C-6 9 -2 1.6 4 1.6Q7.4 1.8 8.6 4.8C3.6 3.6 3.6 10 5 18Z", 0.45),
  shape("joker", HORN, 0.45),
  shape("red", mirror(HORN), 0.45),
  shape("pale-gold", symmetric("M0 17Q5 17 8.8 18.2L8.4 21.2Q5 20 0 20"), 0.45),
  fill("joker", dots(0.6, "-6 19.1, -3 18.6, 0 18.5, 3 18.6, 6 19.1")),
  shape("gold", dots(1.6, "-16 20.6, 16 20.6, 9.2 6"), 0.4),
  line("ink", stamp("M0 0.2L0 1.4", "-16 20.6, 16 20.6, 9.2 6")),
];

const TUNIC = "M0 38L-7 38C-13 40 -16 43 -16 48C-15 56 -7 61 0 64Z";
const COLLAR = [
  shape("joker", TUNIC, 0.45),
  shape("red", mirror(TUNIC), 0.45),
  fill(
    "pale-gold",
    pair(
      stamp("M0 -1.8L1.2 0L0 1.8L-1.2 0Z", "-3 58.6, -6.4 55.6, -3.6 54, -11.6 51.6, -13.2 47.4"),
    ),
  ),
  shape(
    "gold",
    pair("M-4 36.6Q-11 37 -16.6 43.4Q-10 44.4 -3 41Z") + symmetric("M0 39L4.4 41Q3.6 47 0 51"),
    0.45,
  ),
  shape("paper", pair("M0 39.6L-4.4 37.6Q-9.4 42 -8.8 48.6Q-2.6 46 0 39.6Z"), 0.45),
  shape("gold", dots(1.3, "-17.2 44.2, 17.2 44.2, -8.9 49.6, 8.9 49.6, 0 52, 0 65"), 0.4),
];

/** @returns {Layer[]} */
export function fullJoker() {
  const head = { face: FACES.laughing, hair: HAIR.curls, hairColour: "hair-auburn" };
  const jester = [...drawHead(head, COLLAR), ...CAP];
  const word = [..."JOKER"].map((name, i) => letter(name, 9.6, 25 + i * 8.6, 0.35)).join("");
  return [
    ...reshape(jester, (path) => place(path, 42, 9, 1.38)),
    fill("joker", bothEnds(star(11.4, 12, 14)) + star(72.8, 12, 13)),
    line("joker", bothEnds(word), 1.3),
  ];
}

/** The star sits where either direction of fan shows it. @param {number} height @returns {Layer[]} */
export function compactJoker(height) {
  return [
    fill("joker", star(22.5, 22, 33)),
    ...reshape(CAP, (path) => place(path, 42, height / 2 - 4, 2)),
  ];
}
