/** The twelve court figures, each put together from a head, a hat, a robe and something held. */

import { BEARDS, drawHead, FACES, HAIR } from "./heads.js";
import { bothEnds, fill, line, reshape, shape } from "./layers.js";
import { mirror, oval, place, roundedBox } from "./paths.js";
import { HATS, HELD } from "./regalia.js";
import { COLLARS, hand, robe } from "./robes.js";
import { pip } from "./shapes.js";

/** @typedef {import("./heads.js").Head & { holds: string, looksRight?: boolean }} Figure */

const { turned, lashed, young, profile } = FACES;
const { mane, curls, flowing, ringlets, coiled, bob, swept } = HAIR;

/** @type {Record<string, Figure>} */
const FIGURES = {
  KS: {
    face: turned,
    hair: mane,
    hairColour: "hair-grey",
    beard: BEARDS.long,
    holds: "sword",
    looksRight: true,
  },
  KH: { face: turned, hair: curls, hairColour: "hair-fair", beard: BEARDS.round, holds: "sceptre" },
  KD: {
    face: young,
    hair: bob,
    hairColour: "hair-brown",
    beard: BEARDS.pointed,
    holds: "axe",
    skin: "skin-tan",
    looksRight: true,
  },
  KC: { face: turned, hair: mane, hairColour: "hair-auburn", beard: BEARDS.forked, holds: "orb" },
  QS: { face: lashed, hair: flowing, hairColour: "hair-dark", holds: "lily" },
  QH: { face: lashed, hair: flowing, hairColour: "hair-fair", holds: "rose", looksRight: true },
  QD: { face: lashed, hair: coiled, hairColour: "hair-auburn", holds: "mirror", looksRight: true },
  QC: { face: lashed, hair: ringlets, hairColour: "hair-brown", holds: "tulip", skin: "skin-tan" },
  JS: { face: profile, hair: swept, hairColour: "hair-fair", holds: "spear", looksRight: true },
  JH: { face: profile, hair: swept, hairColour: "hair-brown", holds: "quill", looksRight: true },
  JD: { face: young, hair: bob, hairColour: "hair-fair", holds: "halberd", looksRight: true },
  JC: { face: young, hair: curls, hairColour: "hair-dark", holds: "arrow", skin: "skin-tan" },
};

/** @type {Record<string, string>} */
const LININGS = { C: "ink", D: "blue", H: "ink", S: "red" };

/** Draws a figure from the waist up, centred on x = 0. @param {string} rank @param {string} suit @param {string} colour */
function halfFigure(rank, suit, colour) {
  const figure = FIGURES[rank + suit];
  const cloth = `robe-${colour}`;
  const head = [...drawHead(figure, COLLARS[rank]), ...HATS[rank + suit](cloth)];
  const held = [...HELD[figure.holds], ...hand(figure.skin ?? "skin")];
  return [
    ...robe(rank, suit, cloth, LININGS[suit]),
    ...reshape(head, (path) => place(figure.looksRight ? mirror(path) : path, -1.4, -1.6, 1.05)),
    ...reshape(held, (path) => place(path, 16.4, 0)),
  ];
}

/** One figure, standing on the card's lower edge. @param {string} rank @param {string} suit @param {string} colour */
export function bust(rank, suit, colour) {
  return [
    ...reshape(halfFigure(rank, suit, colour), (path) => place(path, 43, 37.6, 1.25)),
    line("ink", "M5.5 109L80.5 109", 0.9),
  ];
}

/**
 * @param {string} rank @param {string} suit @param {string} colour The suit's colour.
 * @returns {import("./layers.js").Layer[]}
 */
export function court(rank, suit, colour) {
  const half = halfFigure(rank, suit, colour);
  return [
    shape("court-panel", roundedBox(20.6, 4, 42.8, 106, 4), 0.7, "gold"),
    ...reshape(half, (path) => bothEnds(place(path, 42, 0))),
    shape("gold", oval(42, 57, 6.4)),
    fill("paper", oval(42, 57, 5.1)),
    line("ink", oval(42, 57, 5.1), 0.3),
    fill(colour, pip(suit, 42, 57, 7)),
  ];
}
