/** The courts' clothes: the upper half of a figure centred on x = 0, down to the waist at y = 57. */

import { fill, line, shape } from "./layers.js";
import { dots, oval, pair, stamp, symmetric } from "./paths.js";
import { FLORET } from "./shapes.js";

/** @import { Layer } from "./layers.js" */

// Outlines stay open at the waist, where the upside-down half continues them. Fills run a little
// past it so that no seam shows.
const MANTLE =
  "M-30 57.1C-30 49 -27 44 -21 42C-15 40 -10 39 -6 36L6 36C10 39 15 40 21 42C27 44 30 49 30 57.1";
const HEM = "M-28.4 57C-28.4 50 -25.8 45.4 -20.4 43.5C-15 41.7 -10 40.6 -6 38";

/** Where a motif fits on one sleeve, and on the waist, which the two halves share. */
const WAIST = "-25 57, -20 57, -15 57, -10 57";
const SLEEVE =
  "-22.5 53.5, -17.5 53.5, -12.5 53.5, " +
  "-24.6 50, -20 50, -15 50, -10 50, -21.8 46.9, -17.5 46.5, -12.5 46.5";

/** The motif woven into each suit's cloth. @type {Record<string, string>} */
const MOTIFS = {
  S: "M-1.9 0.4L0 -1.3L1.9 0.4L1.9 1.3L0 -0.3L-1.9 1.3Z",
  H: oval(0, 0, 0.85),
  D: "M0 -1.7L1.1 0L0 1.7L-1.1 0Z",
  C: FLORET,
};

// One side from end to end: its upside-down twin is the other side.
const STOLE =
  "M-13 57C-13 51 -14.4 46 -17.6 40.9L-7 36.6C-8.6 43 -7 50 -7 57" +
  "C-7 64 -8.6 71 -7 77.4L-17.6 73.1C-14.4 68 -13 63 -13 57Z";
const ERMINE_TAIL = "M0 -1.2Q0.3 0.2 0.8 1L0 0.7L-0.8 1Q-0.3 0.2 0 -1.2Z";

/** An ermine stole over a barred tunic. @param {string} lining @returns {Layer[]} */
function kingsFront(lining) {
  return [
    fill(lining, "M-9 38L9 38L9 57.1L-9 57.1Z"),
    line("gold", "M-8 43Q0 50 8 43M-8 46Q0 53 8 46", 1),
    shape("paper", STOLE),
    fill("ink", pair(stamp(ERMINE_TAIL, "-13.6 42.4, -10 44.6, -11.6 48.6, -9.8 53.4"))),
  ];
}

/** Pearled lapels that cross at the waist. @param {string} lining @returns {Layer[]} */
function queensFront(lining) {
  return [
    fill(lining, "M-12 39.4L-6 36.4L6 36.4L12 39.4L3 57.1L-3 57.1Z"),
    shape("gold", pair("M-7.6 57.1C-9 51 -13 46 -17.6 40.9L-12 39C-8 45 -4 50 -2.6 57.1")),
    fill("paper", pair(dots(0.8, "-11.4 44.6, -9.6 47.2, -8 49.8, -6.6 52.6"))),
  ];
}

/** A striped doublet under a sash. @param {string} lining @returns {Layer[]} */
function jacksFront(lining) {
  return [
    shape(lining, "M-10.4 57.1Q-10.4 47 -13 39.4L0 37L13 39.4Q10.4 47 10.4 57.1"),
    line("paper", `${pair("M-7.2 57Q-7.2 48 -9 41M-3.6 57L-4.2 42")}M0 42L0 57`, 0.7),
    fill("gold", "M-21 42L-15.6 40.3L3.6 57L0 57.1L-3.6 57Z"),
    line("ink", "M-3.6 57L-21 42L-15.6 40.3L3.6 57", 0.55),
    fill("ink", dots(0.55, "-16.4 42.8, -13.6 45.2, -10.8 47.6, -8 50, -5.2 52.4")),
  ];
}

/** @type {Record<string, (lining: string) => Layer[]>} */
const FRONTS = { K: kingsFront, Q: queensFront, J: jacksFront };

/** @param {string} rank @param {string} suit @param {string} colour @param {string} lining */
export function robe(rank, suit, colour, lining) {
  const motif = MOTIFS[suit];
  return [
    shape(colour, MANTLE, 0.65),
    // Chevrons point away from the waist, so none can sit on it.
    fill("pale-gold", pair(stamp(motif, SLEEVE)) + (suit === "S" ? "" : stamp(motif, WAIST))),
    line("gold", pair(HEM), 1),
    ...FRONTS[rank](lining),
  ];
}

/** What each rank wears at the neck. @type {Record<string, Layer[]>} */
export const COLLARS = {
  K: [shape("gold", symmetric("M0 39.4Q4 39.4 6 36.6L9.4 40.6Q6 47 0 47.4"))],
  Q: [
    shape(
      "paper",
      "M-8.6 40.4Q0 48 9.4 40.4Q9 43 7.4 43.8Q6.8 46.4 4.2 46.2Q2.8 48.4 0.4 47.4Q-2 48.4 -3.4 46.2Q-6 46.4 -6.6 43.8Q-8.4 43 -8.6 40.4Z",
      0.45,
    ),
    shape(
      "gold",
      dots(0.65, "-3.4 39.2, -2.2 40.2, -0.8 40.8, 1.8 40.7, 3.1 40, 4.2 39") +
        oval(0.5, 41.6, 0.9, 1.2),
      0.25,
    ),
  ],
  J: [
    shape(
      "paper",
      "M-5 36Q0 40 6 35.4L10.6 39.6Q10.4 42.8 7.6 42.6Q6.8 45.8 3.8 44.8Q2.4 47.8 0.4 47.2Q-1.6 47.8 -3 44.8Q-6 45.8 -6.8 42.6Q-9.8 42.8 -9.6 39.6Z",
      0.5,
    ),
    line("ink", "M7.6 42.6L4.8 38.6M3.8 44.8L2.2 39.8M-3 44.8L-1.6 39.8M-6.8 42.6L-4 38.8", 0.3),
  ],
};

/** A cuffed fist, gripping at (0, 47). @param {string} skin */
export function hand(skin) {
  return [
    shape("paper", "M2 45.6L5.4 45.8Q6.6 49 4.6 52L1.4 50Z", 0.45),
    shape(
      skin,
      "M-1.8 44.4Q1 43.2 2.8 45.4Q3.8 48 2 50.2Q0 51.2 -2 50.2Q-3.2 47.4 -1.8 44.4Z",
      0.45,
    ),
    line("ink", "M-2.3 46L0.6 45.9M-2.5 47.5L0.3 47.5M-2.3 49L0.2 49", 0.3),
  ];
}
