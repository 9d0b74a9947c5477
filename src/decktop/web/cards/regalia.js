/**
 * What the courts wear and carry. Hats sit on a head from heads.js. Held things stand on x = 0 and
 * are gripped at y = 47.
 */

import { fill, line, shape } from "./layers.js";
import { around, dots, oval, pair, place, roundedBox, stamp, symmetric } from "./paths.js";
import { pip } from "./shapes.js";

/** @import { Layer } from "./layers.js" */

const BAND = symmetric("M0 16.6Q5 16.6 9 17.6L8.5 21Q5 20 0 20");
const THIN_BAND = symmetric("M0 16.2Q5 16.2 8.6 17.8L8.3 20Q5 18.6 0 18.6");
const GEM = "M0 -1.2L1.3 0L0 1.2L-1.3 0Z";

/** @param {string} points Half the outline, down to the band. @param {string} pearls @param {string} cap */
function crown(points, pearls, cap = "") {
  /** @param {string} colour */
  return (colour) => [
    ...(cap ? [shape(colour, symmetric(cap))] : []),
    shape("gold", symmetric(`${points}L8.6 18L0 18`)),
    shape("pale-gold", BAND + dots(1, pearls), 0.5),
    fill(colour, stamp(GEM, "-5.6 18.8, 0 18.3, 5.6 18.8") + dots(0.85, "0 14")),
  ];
}

/** @param {string} points Half the outline, down to the band. @param {string} pearls */
function tiara(points, pearls) {
  /** @param {string} colour */
  return (colour) => [
    shape("gold", symmetric(`${points}L8.2 18.4L0 18`)),
    shape(colour, THIN_BAND + symmetric("M0 11.8L1.3 13.6L0 15.4"), 0.45),
    shape("paper", dots(1, pearls), 0.4),
    fill("pale-gold", dots(0.55, "-6 18.2, -3 17.6, 0 17.4, 3 17.6, 6 18.2")),
  ];
}

/** @param {string} outline @param {string} seams @param {string} feather @param {string} quill */
function cap(outline, seams, feather, quill) {
  /** @param {string} colour */
  return (colour) => [
    shape("paper", feather, 0.45),
    line("ink", quill, 0.3),
    shape(colour, outline),
    line("pale-gold", seams, 0.6),
    shape("gold", BAND),
    fill("ink", dots(0.5, "-6.4 18.9, -3.2 18.4, 0 18.3, 3.2 18.4, 6.4 18.9")),
  ];
}

/** Each takes the colour of its wearer's robe. @type {Record<string, (colour: string) => Layer[]>} */
export const HATS = {
  KS: crown("M0 8.6L2.6 14L5.4 9.4L7 14.4L11 10.4", "0 8.2, -5.4 9, 5.4 9, -11 10, 11 10"),
  KH: crown(
    "M0 9.4Q1.4 14.4 4.6 14.4Q8.4 14.4 10.8 11",
    "0 8, -11 10.6, 11 10.6",
    "M0 9.4C5 6.8 10.6 9 8.6 16L0 16",
  ),
  KD: crown(
    "M0 9L2.4 9L1.6 12L3 14.4L5.6 14.4L6.8 12.4L6.4 9.8L10.8 10.8",
    "0 8",
    "M0 10.4Q7 10 8 16L0 16",
  ),
  KC: crown(
    "M0 7.4C2.6 8 2 10.2 1.2 10.8C4.6 10 4 13.6 2.6 14.4Q5.6 16 6.8 13.8C4.6 11.6 7.4 10 8.4 11.6C9 8.4 13.4 10.4 10.6 13.4",
    "-4.9 14, 4.9 14",
  ),
  QS: tiara("M0 8.6L3.2 14L6 11.4L7 15L9.8 13.6", "0 8.4, -6 11, 6 11, -10 13.2, 10 13.2"),
  QH: tiara(
    "M0 9.4Q2 13.8 4.6 13.8Q7.4 14.6 9.6 12.6",
    "0 8.8, -9.8 12.2, 9.8 12.2, -4.8 12.8, 4.8 12.8",
  ),
  QD: tiara(
    "M0 10.2Q6.6 10.2 9.6 15",
    "0 9.2, -3.5 9.6, 3.5 9.6, -6.8 11, 6.8 11, -9.5 13.4, 9.5 13.4",
  ),
  QC: tiara("M0 9Q3.6 10.6 3 14Q5 10.8 8.8 12Q10 15 8.6 17", "0 8.4, -9 11.6, 9 11.6"),
  JS: cap(
    "M-8.4 18L-10.6 11.4Q0 8.6 9.8 11.4L8.4 18Z",
    "M-6.4 12L-5.4 16M-2.2 11.4L-1.9 15.6M2 11.4L1.8 15.6M6 12L5.3 16",
    "M7 17C6 10 9 7.4 14.6 7.4C14.8 12 12.4 16.4 7 17Z",
    "M8 16L13.2 9",
  ),
  JH: cap(
    "M-8.4 18C-15 16 -11 10.6 -2 10.4C6 10 14 14 8.4 18Z",
    "M-8.6 15.8Q-7 13 -3 11.8M-3.6 15.6Q-2.6 13.4 -1 12M3.6 15.6Q3 13.4 1.4 12",
    "M1 12C3 6 11 6 14.2 12.6Q15 16 13.4 19C12.4 14 8 11.6 1 12Z",
    "M3 11C8 8 12.4 11 13.4 16",
  ),
  JD: cap(
    "M-8.4 18C-8.4 11 -4 9 0 9C4 9 8.4 11 8.4 18Z",
    "M0 10L0 15.6M-2.4 10.6Q-4.8 12.4 -4.8 15.8M2.4 10.6Q4.8 12.4 4.8 15.8",
    "M1 10C4 5.6 12 6.4 13.4 14.6Q11 13.6 10.6 11.8L10 14Q7.6 10 1 10Z",
    "M3 9.2Q8.6 7.6 11.6 11.6",
  ),
  JC: cap(
    "M-12.6 18.4Q-5 13 0.6 8.6Q7.6 10 9.4 18Z",
    "M-6.4 15.6L0.8 10.4M0.8 10.4L2.6 15.6",
    "M5 16C4.6 11 8 7.6 13.6 7.2C13.4 12 10.4 15.6 5 16Z",
    "M6 15L12.2 8.6",
  ),
};

/** @param {number} top */
function staff(top) {
  return shape("gold", roundedBox(-0.8, top, 1.6, 55 - top, 0.8), 0.45);
}

const STEM = [
  line("ink", "M0 52L0 29", 1.3),
  line("green", "M0 52L0 29", 0.6),
  shape(
    "green",
    "M0 39Q0.4 34 4.6 33.4Q4.4 38 0 39ZM0 36.4Q-3.4 36 -3.8 32.2Q-0.4 32.6 0 36.4Z",
    0.4,
  ),
];

/** @type {Record<string, Layer[]>} */
export const HELD = {
  sword: [
    shape("steel", symmetric("M0 11L1.9 15.4L1.7 42L0 42"), 0.5),
    line("ink", "M0 17L0 40", 0.3),
    staff(42),
    shape(
      "gold",
      symmetric("M0 41L3.6 41Q5.4 39.6 5.4 41.6Q5.2 43.2 3 43.2L0 43.2") + oval(0, 54, 1.6),
      0.45,
    ),
  ],
  sceptre: [
    staff(22),
    shape(
      "gold",
      oval(0, 20, 3.9, 4.3) + oval(0, 25.6, 2, 1) + oval(0, 35, 1.7, 1) + oval(0, 14.6, 1.1),
      0.45,
    ),
    fill("red", pip("H", 0, 20.2, 5.4)),
  ],
  axe: [
    shape("steel", "M0 19Q2.4 19 4.4 15.6C7 19.6 7 25.4 4.4 29Q2.4 25 0 25L-3.6 22Z", 0.5),
    staff(15),
    shape("gold", oval(0, 14.4, 1.3), 0.45),
  ],
  orb: [
    staff(26),
    shape("gold", symmetric("M0 14L0.7 14L0.7 15.8L2.3 15.8L2.3 17.2L0.7 17.2L0.7 21L0 21"), 0.4),
    shape("blue", oval(0, 23.6, 3.7), 0.5),
    line("gold", "M-3.1 23.4Q0 24.8 3.1 23.4M0 20.5L0 24", 0.9),
  ],
  lily: [
    ...STEM,
    shape(
      "paper",
      symmetric("M0 19.6Q2.4 22 1.6 25Q3.6 22.2 5.2 24.6Q2.4 25.6 1.6 29Q1 31 0 31"),
      0.45,
    ),
    line("gold", "M0 29L0 23.6M0.3 28.6L2 26M-0.3 28.6L-2 26", 0.55),
  ],
  rose: [
    ...STEM,
    shape("red", place(around("M0 0C-5.4 -5.8 5.4 -5.8 0 0Z", 5), 0, 26), 0.45),
    shape("paper", place(around("M0 0C-3 -3.2 3 -3.2 0 0Z", 5), 0, 26, 1, 36), 0.3),
    fill("gold", oval(0, 26, 1)),
  ],
  mirror: [
    staff(31),
    shape("gold", oval(0, 27, 4, 5.4) + oval(0, 20.6, 1) + oval(0, 33.6, 1.6, 1), 0.45),
    shape("steel", oval(0, 27, 2.6, 4), 0.35),
    line("paper", "M-1.2 27L0.8 24.8M-0.6 28.8L1.3 26.8", 0.6),
  ],
  tulip: [
    ...STEM,
    shape("pale-gold", symmetric("M0 21.4L2 24L0 29"), 0.4),
    shape("gold", pair("M0 30.4C4.4 30.4 3.8 26 3.6 22.4C0.6 24 0 26.6 0 30.4Z"), 0.45),
  ],
  spear: [
    staff(22),
    shape("steel", symmetric("M0 11Q0.9 15.6 2.7 19.6L0.8 24L0 24"), 0.5),
    line("ink", "M0 15L0 23", 0.3),
    shape("blue", symmetric("M0 24L1.3 24L2.3 29L0 28.2"), 0.4),
  ],
  quill: [
    shape("paper", "M0 42C-4.4 35 -3.4 25 3.4 19C5.4 27 4.4 36 0 42Z", 0.5),
    line(
      "red",
      "M0 37L3 33.6M0.2 33L3.6 29.6M0.9 29L3.7 25.8M-0.2 36.4L-1.9 33.4M0.2 32L-1.6 29",
      0.6,
    ),
    line("ink", "M0 53L0 38Q0 29 2.8 21.6", 0.5),
  ],
  halberd: [
    shape(
      "steel",
      "M0 22Q2.4 22 3.2 19Q8 24.4 3.2 30Q2.4 26.4 0 26.4Q-2 25 -3.8 26Q-2.6 22.6 0 22Z",
      0.5,
    ),
    staff(19),
    shape("steel", symmetric("M0 11L1.5 17.4L0.8 20L0 20"), 0.45),
  ],
  arrow: [
    staff(20),
    shape("steel", symmetric("M0 15L3 23L0 21.2"), 0.5),
    shape("paper", pair("M0.8 32L3.2 34.6L3.2 40.6L0.8 38Z"), 0.4),
    line("green", pair("M1.2 34.6L2.7 36.2M1.2 36.6L2.7 38.2"), 0.6),
  ],
};
