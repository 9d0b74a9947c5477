/** Where the pips of a number card lie. */

/** The heights of the pips in the two side columns and the middle one. @type {Record<string, number[][]>} */
export const PIP_ROWS = {
  2: [[], [29, 85]],
  3: [[], [29, 57, 85]],
  4: [[29, 85], []],
  5: [[29, 85], [57]],
  6: [[29, 57, 85], []],
  7: [[29, 57, 85], [43]],
  8: [
    [29, 57, 85],
    [43, 71],
  ],
  9: [[29, 47.7, 66.3, 85], [57]],
  T: [
    [29, 47.7, 66.3, 85],
    [38.3, 75.7],
  ],
};

/** @param {string} rank */
export function pipSpots(rank) {
  const [sides, middle] = PIP_ROWS[rank];
  /** @param {number} x @param {number[]} rows */
  const column = (x, rows) => rows.map((y) => [x, y]);
  // The smaller pips of nines and tens can stand further out, which clears the middle column.
  const spread = sides.length === 4 ? 14 : 13;
  return {
    size: [19, 19, 16.5, 15.5, 14][sides.length],
    spots: [...column(42 - spread, sides), ...column(42, middle), ...column(42 + spread, sides)],
  };
}
