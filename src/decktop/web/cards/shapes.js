/** The suit signs and rank letters, drawn as paths so that no font can change them. */

import { around, place, symmetric } from "./paths.js";

/** Each is centred on the origin and about 20 high. @type {Record<string, string>} */
const SUITS = {
  C: symmetric(
    "M0 -10C3.9 -10 5.9 -5.8 3.3 -2.7Q2.7 -2 3.5 -2.3C6.6 -3.3 9.6 -1.1 9.6 2" +
      "C9.6 7 3.3 8.3 0.8 3.6Q0.9 7.8 3.6 10L0 10",
  ),
  D: symmetric("M0 -10.4Q3.4 -4.6 8.2 0Q3.4 4.6 0 10.4"),
  H: symmetric("M0 -4.6C0.7 -7.6 2.4 -9.2 4.7 -9.2C7.4 -9.2 9.2 -7 9.2 -4.2C9.2 1 3 4.4 0 9.8"),
  S: symmetric("M0 -10.2C2.8 -5.6 8.8 -2.6 8.8 2.2C8.8 7 3 8.2 0.8 4Q1 7.9 3.6 10L0 10"),
};

/** Centre lines in a box 12 wide and 17 high. O, E and R spell JOKER. @type {Record<string, string>} */
const LETTERS = {
  A: "M0 17L6 0L12 17M2.2 12L9.8 12",
  1: "M2.6 3.6L7 0L7 17",
  "-": "M2.5 9L9.5 9",
  2: "M1 4C1.3 1.4 3.3 0 6 0C9 0 10.9 1.8 10.9 4.4C10.9 9 2.6 11.4 1 17L11.3 17",
  3: "M1.4 0L10.6 0L5.2 6.6C9 6.4 11.3 8.6 11.3 11.7C11.3 15 9 17 5.8 17Q2.2 17 0.7 14.2",
  4: "M9 17L9 0L0 12.2L12.2 12.2",
  5: "M10.4 0L2.4 0L1.5 7.6C5.5 4.8 11.3 6.3 11.3 11.5C11.3 15 9 17 5.8 17Q2.4 17 0.8 14.5",
  6:
    "M9 0C4 0.6 0.7 5.4 0.7 11.4C0.7 15 3 17 6 17C9 17 11.3 14.9 11.3 11.8" +
    "C11.3 8.7 9.1 6.8 6.2 6.8C3.4 6.8 1 8.6 0.7 11.4",
  7: "M0.7 0L11.3 0Q5.6 7.6 4.2 17",
  8: "M6 7.8C0 7.8 0 0 6 0C12 0 12 7.8 6 7.8" + "C-1.1 7.8 -1.1 17 6 17C13.1 17 13.1 7.8 6 7.8Z",
  T: "M-0.8 0L-0.8 17M5 4.8C5 -1.6 13.4 -1.6 13.4 4.8L13.4 12.2" + "C13.4 18.6 5 18.6 5 12.2Z",
  J: "M5.6 0L10 0L10 12C10 18.4 1.4 18.6 1 13",
  O: "M0.4 5.8C0.4 -1.9 11.6 -1.9 11.6 5.8L11.6 11.2C11.6 18.9 0.4 18.9 0.4 11.2Z",
  K: "M1 0L1 17M11 0L1 10.6M4.8 6.8L11.6 17",
  E: "M11 0L1.5 0L1.5 17L11 17M1.5 8.3L9 8.3",
  R: "M1.2 17L1.2 0L6 0C12.4 0 12.4 9.2 6 9.2L1.2 9.2M6.4 9.2L11.2 17",
};
LETTERS[0] = LETTERS.O;
LETTERS[9] = place(LETTERS[6], 12, 17, 1, 180);
LETTERS.Q = `${LETTERS.O}M6.6 11.6L12.6 17.4`;

/** The stroke width of a letter at scale 1. */
export const LETTER_WEIGHT = 3;

const STAR = symmetric("M0 -9.6L2.7 -2.9L10 -2.4L4.4 2.3L6.2 9.4L0 5.5");

/** A four-petalled flower, about 2 across. */
export const FLORET = around("M0 0Q1 -0.9 0 -1.5Q-1 -0.9 0 0Z", 4);

/** A suit sign `size` high. @param {string} suit @param {number} x @param {number} y @param {number} size */
export function pip(suit, x, y, size, degrees = 0) {
  return place(SUITS[suit], x, y, size / 20, degrees);
}

/** The joker's sign. @param {number} x @param {number} y @param {number} size */
export function star(x, y, size) {
  return place(STAR, x, y, size / 20);
}

/** A letter's centre line. @param {string} name @param {number} x @param {number} y @param {number} scale */
export function letter(name, x, y, scale) {
  return place(place(LETTERS[name], -6, -8.5), x, y, scale);
}
