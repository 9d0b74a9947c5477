/** A chart of three rising bars, as a grid for pixelArt. */

export const STATISTICS = `
  ................................
  ................................
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlk
  kwwwwwwwwwwwwwwwwwwwkkkkkkkwwwlk
  kwwwwwwwwwwwwwwwwwwwkgggggkwwwlk
  kwwswswswswswswswswskgggggkswwlk
  kwwwwwwwwwwwwwwwwwwwkgggggkwwwlk
  kwwwwwwwwwwwwwwwwwwwkgggggkwwwlk
  kwwwwwwwwwwwwwwwwwwwkgggggkwwwlk
  kwwwwwwwwwwwwwwwwwwwkgggggkwwwlk
  kwwwwwwwwwwwkkkkkkkwkgggggkwwwlk
  kwwswswswswskyyyyykskgggggkswwlk
  kwwwwwwwwwwwkyyyyykwkgggggkwwwlk
  kwwwwwwwwwwwkyyyyykwkgggggkwwwlk
  kwwwwwwwwwwwkyyyyykwkgggggkwwwlk
  kwwwkkkkkkkwkyyyyykwkgggggkwwwlk
  kwwwkbbbbbkwkyyyyykwkgggggkwwwlk
  kwwskbbbbbkskyyyyykskgggggkswwlk
  kwwwkbbbbbkwkyyyyykwkgggggkwwwlk
  kwwwkbbbbbkwkyyyyykwkgggggkwwwlk
  kwwwkbbbbbkwkyyyyykwkgggggkwwwlk
  kwwwkbbbbbkwkyyyyykwkgggggkwwwlk
  kwkkkkkkkkkkkkkkkkkkkkkkkkkkkwlk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlk
  kwwwwwwwwwwwwwwwwwwwwwwwwwwwwwlk
  kllllllllllllllllllllllllllllllk
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  ................................
  ................................
`;
