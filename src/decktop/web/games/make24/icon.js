/** A card marked 24, as a grid for pixelArt. */
export const MAKE_24 = `
  ...kkkkkkkkkkkkkkkkkkkkkkk......
  ..kwwwwwwwwwwwwwwwwwwwwwwwk.....
  ..kwwrwrwwwwwwwwwwwwwwwwwlkkk...
  ..kwrrrrrwwwwwwwwwwwwwwwwlkbbk..
  ..kwrrrrrwwwwwwwwwwwwwwwwlkbbk..
  ..kwwrrrwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwrwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwkkkkwwwwwwkkkwwwwlkbbk..
  ..kwwwwkkwwkkwwwwkkkkwwwwlkbbk..
  ..kwwwwwwwwkkwwwkkwkkwwwwlkbbk..
  ..kwwwwwwwwkkwwkkwwkkwwwwlkbbk..
  ..kwwwwwwwkkwwwkkwwkkwwwwlkbbk..
  ..kwwwwwwkkwwwwkkkkkkkwwwlkbbk..
  ..kwwwwwkkwwwwwkkkkkkkwwwlkbbk..
  ..kwwwwkkwwwwwwwwwwkkwwwwlkbbk..
  ..kwwwwkkkkkkwwwwwwkkwwwwlkbbk..
  ..kwwwwkkkkkkwwwwwwkkwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwrwwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwrrrwwlkbbk..
  ..kwwwwwwwwwwwwwwwwrrrrrwlkbbk..
  ..kwwwwwwwwwwwwwwwwrrrrrwlkbbk..
  ..kwwwwwwwwwwwwwwwwwrwrwwlkbbk..
  ..kwwwwwwwwwwwwwwwwwwwwwwlkbbk..
  ..kwllllllllllllllllllllllkbbk..
  ...kkkkkkkkkkkkkkkkkkkkkkkbbbk..
  ......kbbbbbbbbbbbbbbbbbbbbbbk..
  .......kkkkkkkkkkkkkkkkkkkkkk...
`;

/** A ticked list, for the toolbar. */
export const SOLUTIONS = `
  ................
  ....x...........
  ...xx...........
  x.xx...xxxxxxxx.
  xxx....xxxxxxxx.
  .x..............
  ................
  ................
  ....x...........
  ...xx...........
  x.xx...xxxxxxxx.
  xxx....xxxxxxxx.
  .x..............
  ................
  ................
  ................
`;
