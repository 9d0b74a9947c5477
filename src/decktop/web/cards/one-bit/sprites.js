/** Ranks, suits and heads, drawn pixel by pixel. Larger ranks and suits are traced from the outlines. */

import { LETTER_WEIGHT, letter, pip, star } from "../shapes.js";
import { Bitmap, GREY, WHITE } from "./bitmap.js";

/** Cuts a sheet of pictures that stand side by side. @param {string} names @param {string} grid */
function sheet(names, grid) {
  const rows = grid.trim().split("\n");
  const column = (/** @type {number} */ n) => rows.map((row) => row.trim().split(" ")[n]).join(" ");
  return Object.fromEntries([...names].map((name, n) => [name, Bitmap.drawn(column(n))]));
}

const RANKS = sheet(
  "A23456789TJQK",
  `
  ..###.. .#####. ####### ....##. ####### ..####. ####### .#####. .#####. ##..###. ...#### .#####. ##...##
  .##.##. ##...## ....##. ...###. ##..... .##.... .....## ##...## ##...## ##.##.## .....## ##...## ##..##.
  ##...## .....## ...##.. ..####. ##..... ##..... .....## ##...## ##...## ##.##.## .....## ##...## ##.##..
  ##...## .....## ..####. .##.##. ######. ######. ....##. ##...## ##...## ##.##.## .....## ##...## ####...
  ##...## ....##. .....## ##..##. .....## ##...## ...##.. .#####. ##...## ##.##.## .....## ##...## ###....
  ####### ...##.. .....## ##..##. .....## ##...## ..##... ##...## .###### ##.##.## .....## ##.#.## ####...
  ##...## ..##... .....## ####### .....## ##...## ..##... ##...## .....## ##.##.## ##...## ##.#### ##.##..
  ##...## .##.... ##...## ....##. ##...## ##...## ..##... ##...## ....##. ##.##.## ##...## ##..##. ##..##.
  ##...## ####### .#####. ....##. .#####. .#####. ..##... .#####. .####.. ##..###. .#####. .###.## ##...##
  `,
);

/** @type {Record<number, Record<string, Bitmap>>} */
const SUITS = {
  7: sheet(
    "CDHSJ",
    `
    ..###.. ...#... .##.##. ...#... ...#...
    ..###.. ..#o#.. #oo#oo# ..###.. ...#...
    ##.#.## .#ooo#. #ooooo# .#####. #######
    ####### #ooooo# #ooooo# ####### .#####.
    ##.#.## .#ooo#. .#ooo#. ####### ..###..
    ...#... ..#o#.. ..#o#.. .#.#.#. .##.##.
    ..###.. ...#... ...#... ..###.. .#...#.
    `,
  ),
  9: sheet(
    "CDHSJ",
    `
    ...###... ....#.... .###.###. ....#.... ....#....
    ..#####.. ...#o#... #ooo#ooo# ...###... ....#....
    ..#####.. ..#ooo#.. #ooooooo# ..#####.. ...###...
    .#.###.#. .#ooooo#. #ooooooo# .#######. #########
    ######### #ooooooo# #ooooooo# ######### .#######.
    ######### .#ooooo#. .#ooooo#. ######### ..#####..
    .##.#.##. ..#ooo#.. ..#ooo#.. .##.#.##. ..#####..
    ....#.... ...#o#... ...#o#... ....#.... .###.###.
    ...###... ....#.... ....#.... ...###... .#.....#.
    `,
  ),
};

/** X is the joker. */
export const HEADS = sheet(
  "KQJX",
  `
  ..#....#...#....#.. .........#......... ..............###.. ........###........
  ..##..#o#.#o#..##.. ....#...#o#...#.... ............##ooo#. ........#o#........
  ..#o##ooo#ooo##o#.. ...#o#.#ooo#.#o#... .....#######ooo#o#. ...###..###..###...
  ..#ooooooooooooo#.. ....#o#oo#oo#o#.... ...########oo##o#.. ..#####.#:#.#####..
  ...#o#oo###oo#o#... ....#ooooooooo#.... ..#########o#oo#... .#######:::#######.
  ...#ooooooooooo#... ...#############... ..##############... .#..####:::####..#.
  ...#############... ..######ooo######.. ...#o#o#o#o#o#o#... ###.###########.###
  ..#:#ooooooooo#:#.. ..####ooooooo####.. ...#############... #o#.#ooooooooo#.#o#
  ..#:#o###o###o#:#.. .####o##ooo##o####. ..#::#oooooooo#.... ###.#o##ooo##o#.###
  ..#:#oo#ooo#oo#:#.. .####ooooooooo####. ..#::#o##oo##o#.... ....#ooooooooo#....
  ..#:#oooo#oooo#:#.. .####oo#ooo#oo####. ..#::#oo#ooo#o#.... ....#oo#ooo#oo#....
  ..#:#oooo##ooo#:#.. .####oooo#oooo####. ..#::#ooooo#oo#.... ....#oooo#oooo#....
  .#::#oo#####oo#::#. .####oooo#oooo####. ..#::#ooooo##o#.... ....#o#ooooo#o#....
  .#::####ooo####::#. .####ooooooooo####. .#:::#oooooooo#.... ....#oo#####oo#....
  ..####o#####o####.. #####ooo###ooo##### .#:::#ooo###oo#.... .....#oo###oo#.....
  ....#o#o#o#o#o#.... ######ooo#ooo###### ..#####oooooo#..... ......#ooooo#......
  ....#o#o#o#o#o#.... .######ooooo######. ......#######...... ....###########....
  .....#oo#o#oo#..... ..###o#######o###.. ....##ooo#ooo##.... ..##oo#ooooo#oo##..
  ......#oo#oo#...... ....#oo#ooo#oo#.... ...#oooo#.#oooo#... .#ooo###ooo###ooo#.
  .......#####....... .....##o#o#o##..... ....####...####.... ..###...#o#...###..
  `,
);

/** @param {string} suit */
export function isRed(suit) {
  return suit === "D" || suit === "H";
}

/** @param {string} rank @param {number} height Nine at least. */
export function rankSprite(rank, height) {
  if (height < 11) return RANKS[rank];
  const scale = height / (17 + LETTER_WEIGHT);
  const pen = Math.max(2, Math.round(LETTER_WEIGHT * scale));
  const width = Math.round((rank === "T" ? 15 : 12) * scale) + pen;
  const path = letter(rank, width / 2, height / 2, (height - pen) / 17);
  return Bitmap.traced(width, height, path, pen);
}

/** Draws a suit: solid if black; if red, hollow or grey. @param {string} suit J for the joker's star. @param {number} most */
export function suitSprite(suit, most) {
  const size = Math.max(7, Math.floor((most - 1) / 2) * 2 + 1);
  if (size in SUITS) return SUITS[size][suit];
  const middle = size / 2;
  const path = suit === "J" ? star(middle, middle, size) : pip(suit, middle, middle, size * 1.03);
  const { at } = Bitmap.traced(size, size, path);
  const even = new Bitmap(size, size, (x, y) => at(Math.min(x, size - 1 - x), y));
  return isRed(suit) ? even.outlined(size > 15 ? GREY : WHITE) : even;
}
