/**
 * Faces, hair and beards. A head is centred on x = 0 and looks left, with its hat band at y = 20
 * and its chin at y = 37.
 */

import { fill, line, shape } from "./layers.js";
import { dots, oval, pair, symmetric } from "./paths.js";

/** @import { Layer } from "./layers.js" */

/** An outline, and the strands engraved on it. @typedef {{ outline: string, strands: string }} Locks */

/** Hair behind the face, and any that falls over it. @typedef {Locks & { fringe: string }} Hair */

/** @typedef {Record<"outline" | "features" | "eyes" | "pupils" | "lips" | "cheeks", string>} Face */

const NECK = "M-3.6 34L-4 39L-8 41L0 47L9 41L4.8 38.6L4.6 32Z";

const TURNED = {
  outline:
    "M-6.6 18C-7.3 21.6 -7.3 24 -7 25.8C-7.6 29 -7 32.4 -5.2 35C-4.2 36.6 -3 37.4 -1.4 37.4" +
    "C2.5 37.2 6.8 34 7.2 28L7.2 18Z",
  features:
    "M-6 23.5Q-4.2 22.4 -2.8 23.8C-2 25.6 -2.8 28 -3.7 29.8Q-2.8 30.8 -1.2 30.3" +
    "M0 23.7Q2.4 22.2 5 23.7M-6.3 25.9Q-4.9 24.5 -3.4 25.8M0.2 25.9Q2.3 24.2 4.8 25.9",
  eyes: "M0.3 25.9Q2.3 24.2 4.6 25.9Q2.4 27.5 0.3 25.9ZM-6.2 25.9Q-4.9 24.5 -3.4 25.9Q-4.8 27.3 -6.2 25.9Z",
  pupils: dots(0.8, "2 25.8, -4.9 25.85"),
  lips: "M-4.2 32.7Q-3.1 31.8 -2.2 32.4Q-1.2 31.8 0.6 32.6Q-1.9 35.1 -4.2 32.7Z",
  cheeks: oval(3.2, 29.8, 1.9, 1.5) + oval(-5.7, 29.6, 0.9, 1.3),
};

/** @satisfies {Record<string, Face>} */
export const FACES = {
  turned: TURNED,
  lashed: {
    ...TURNED,
    features:
      "M-6 23.4Q-4.2 22 -2.8 23.8C-2.1 25.6 -2.7 28 -3.4 29.6Q-2.7 30.5 -1.5 30.1" +
      "M0.2 23.5Q2.6 21.8 5 23.5M-6.7 25.3Q-6.2 25.8 -5.6 25.2Q-4.4 24.6 -3.4 25.8" +
      "M0.2 25.9Q2 24.2 4 25.3Q4.8 25.8 5.5 25",
  },
  young: { ...TURNED, lips: "M-4.3 32.6Q-2 32.4 0.8 32.3Q-1.8 34.5 -4.3 32.6Z", cheeks: "" },
  laughing: {
    ...TURNED,
    lips: "M-4.6 31.9Q-1.6 33.2 2.2 31.4C0.8 34.9 -3.2 35.1 -4.6 31.9Z",
    cheeks: oval(3.7, 29.2, 1.8, 1.5) + oval(-5.7, 29.2, 1, 1.3),
  },
  profile: {
    outline:
      "M-5.4 18C-6.2 21 -6.6 23 -6.2 24.9L-8.6 29.4Q-8.5 30.4 -6.7 30.7L-6.9 32.1L-6.3 32.8" +
      "L-6.6 33.6Q-5.8 34.3 -6.1 35.6Q-5.9 37.7 -3 37.3C2 36.5 6 34 7 28L7 18Z",
    features:
      "M-5.2 23.5Q-2.8 22.3 -0.2 23.8M-4.7 25.3Q-2.8 24.5 -0.7 26M-6.6 29.7Q-5.4 29.9 -5.6 28.9",
    eyes: "M-4.4 25.2Q-2.8 24.5 -0.9 26Q-2.6 27 -4.2 26.7Z",
    pupils: oval(-3.5, 25.8, 0.75, 0.85),
    lips: "M-6.7 32L-3.7 32.6L-6.4 33.7L-6.1 32.8Z",
    cheeks: oval(-1.6, 30, 1.8, 1.5),
  },
};

const PARTING =
  "M-1.8 18.6C-3 21 -5.6 21.6 -7.4 25L-8 18ZM-1.8 18.6C0.6 21.8 5.4 20.6 7.4 28L8.4 18Z";

/** @satisfies {Record<string, Hair>} */
export const HAIR = {
  mane: {
    outline: symmetric("M0 18L8.4 18C11 23 9.6 28 11.4 32.4C14.4 35 12.6 40.4 8 39.4L0 38"),
    strands: pair("M8.4 22C9 27 8 30 9.6 34C11.6 35 11 38 9 37.4"),
    fringe: "",
  },
  curls: {
    outline: symmetric(
      "M0 18L8.4 18Q11.8 21 10.2 24Q13.2 27 11 30Q13.8 33.6 10.8 36Q10.2 39.8 6 38.4L0 37",
    ),
    strands: pair("M10.2 24Q8.6 25.4 8.2 23.4M11 30Q8.8 31.6 8.6 28.8M10.8 36Q8 36.8 8.4 34"),
    fringe: "",
  },
  flowing: {
    outline: symmetric("M0 16L7.4 17C12 21 9.8 27 12 32C14.6 37 11.4 39 13.4 44Q8 46 5.6 40L0 38"),
    strands: pair("M8.6 23C8.6 29 10 32 10.6 35C11 38 9.8 40 11 43M7.4 33C8.8 36 7.4 39 8.6 42"),
    fringe: PARTING,
  },
  ringlets: {
    outline: symmetric(
      "M0 16L7.8 17Q11.8 19.6 10.4 23.4Q13.4 26 11.4 29.4Q14.4 32.6 12 35.6Q14.6 39 12 41.4" +
        "Q11.4 45.6 7.6 43.4L5 38L0 38",
    ),
    strands: pair("M11.4 29.4Q9 30.6 9 28M12 35.6Q9 36.8 8.8 33.4M12 41.4Q8.8 42 8.6 38.6"),
    fringe: PARTING,
  },
  coiled: {
    outline: pair(oval(8.4, 27.6, 3.9, 5.6)) + symmetric("M0 16L7.6 17Q10.4 20 9 24L0 24"),
    strands: pair("M8 24.4L11.8 27.6L8 31M10.8 24L7.6 27.6L11 31"),
    fringe: "M-1.8 18.6Q-3.6 22 -7.4 23L-8 18ZM-1.8 18.6Q2 22.6 7.4 23.4L8.2 18Z",
  },
  bob: {
    outline: symmetric("M0 18L8.4 18C10.4 23 9.8 27 10.2 30C13.6 31 12.6 36.4 8.6 36L0 35"),
    strands: pair("M8.4 22L8.6 31C8.6 34.6 11.4 34.4 10.6 32.4"),
    fringe: "",
  },
  swept: {
    outline: "M0 18L8.6 18L9 30L0 30Z",
    strands: "M3.6 22C3.4 27 5.6 29 5.2 33M6.4 22C7 26 8.2 28 8 31.6C8 35 11.2 34.6 10.2 32.4",
    fringe:
      "M-1 18C2 22 0.8 25 2.2 28.4C3.4 31 1.6 34.6 5.4 36C12.6 38.4 14 31.4 10.4 29.6" +
      "C9.8 26 10.6 22 8.4 18Z",
  },
};

const JAW = "M7.2 27.6C5.6 31.4 3 31.6 -2 31.4C-4.6 31.6 -6.4 31 -7.2 28.8";

/** @satisfies {Record<string, Locks>} */
export const BEARDS = {
  long: {
    outline: `${JAW}C-9 36 -5.6 42 -2 48.4C2.6 43 8.8 37 7.2 27.6Z`,
    strands:
      "M-5 36Q-4.8 40 -3.2 43M-1.8 36.4L-1.9 44.6M1.6 36Q1.4 40 -0.4 43M4.8 34.4Q4.4 37.4 3 39.6",
  },
  forked: {
    outline: `${JAW}C-8.6 35 -7.8 41 -5.6 46Q-2.6 44.4 -1.6 41Q-0.4 44.6 3 46C6 41 8.4 35 7.2 27.6Z`,
    strands:
      "M-5.6 36Q-5.8 40 -4.8 43M-1.8 36.4L-1.6 41M1.6 36Q1.4 40 2.4 43M4.8 34.4Q5 37.4 4.2 40",
  },
  round: {
    outline: `${JAW}Q-9.2 32.6 -7.6 35Q-8.4 38.6 -5.6 39.6Q-4.6 43 -1.4 42Q2 43.2 3.4 40Q7 39.4 6.6 35.8Q9 32.6 7.2 27.6Z`,
    strands: "M-5.6 36Q-5.6 38 -4 37.6M-2.6 38.4Q-1.4 40.6 0 38.4M1.6 37.2Q3.6 38 3.8 35.8",
  },
  pointed: {
    outline: "M-4.8 35.2Q-2 34 1.6 35.2Q1 40 -2.8 43.4Q-5.2 39.6 -4.8 35.2Z",
    strands: "M-2.8 36.4L-2.8 40.4M-0.8 36.4L-1.4 39",
  },
};

const MOUSTACHE =
  "M-2.3 30.9C-4.6 30.2 -5.4 32.8 -8 31.6C-7 34.6 -3.4 33.8 -2.3 32.2" +
  "C-0.6 34 3.6 34.6 5 31.4C2 32.8 0.6 30.1 -2.3 30.9Z";

/**
 * @typedef {object} Head
 * @property {Face} face
 * @property {Hair} hair
 * @property {string} hairColour
 * @property {string} [skin]
 * @property {Locks} [beard]
 */

/** @param {Head} head @param {Layer[]} collar Worn over the neck and under the chin. */
export function drawHead({ face, hair, hairColour, skin = "skin", beard }, collar) {
  const layers = [
    shape(hairColour, hair.outline),
    shape(skin, NECK),
    ...collar,
    shape(skin, face.outline, 0.5),
    fill("blush", face.cheeks),
    fill("paper", face.eyes),
    fill("ink", face.pupils),
    line("ink", face.features, 0.45),
    shape(hairColour, hair.fringe + (beard?.outline ?? ""), 0.45),
    line("ink", hair.strands + (beard?.strands ?? ""), 0.3),
    fill("red", face.lips),
    shape(hairColour, beard ? MOUSTACHE : "", 0.4),
  ];
  return layers.filter((layer) => layer.d);
}
