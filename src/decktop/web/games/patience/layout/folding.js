/** Chooses the cards to tuck away when a fan is too long for its room. */

/** Cards in a row that lie too close to be read. @typedef {{start: number, count: number}} Fold */

/**
 * The cards that a folded fan should show.
 * @typedef {object} Sight
 * @property {number} [head] A card to show besides the last ones, if there is room.
 * @property {number} [end] Show the cards up to this one, in place of the last ones.
 */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/** @param {number} from @param {number} to @param {(index: number) => boolean} isShown @returns {Fold[]} */
function foldsBetween(from, to, isShown) {
  /** @type {Fold[]} */
  const folds = [];
  for (let index = from; index < to; index++) {
    if (isShown(index)) continue;
    if (index === from || isShown(index - 1)) folds.push({ start: index, count: 0 });
    folds[folds.length - 1].count++;
  }
  return folds;
}

/**
 * Folds as few cards as will make a fan fit. At least one covered card stays in sight.
 * @param {number[]} steps From each covered card to the next.
 * @param {number} from The first card that may be folded.
 * @param {number} room
 * @param {number} band The length that one fold takes.
 * @param {Sight} sight
 * @returns {{steps: number[], folds: Fold[]}}
 */
export function fold(steps, from, room, band, { head, end }) {
  /** @param {number} low @param {number} high @param {number} [also] */
  const showing = (low, high, also) => {
    const isShown = (/** @type {number} */ n) => n === also || (n >= low && n <= high);
    const folds = foldsBetween(from, steps.length, isShown).filter(
      ({ start, count }) => count > 1 && sum(steps.slice(start, start + count)) > band,
    );
    const closed = [...steps];
    for (const { start, count } of folds) closed.fill(band / count, start, start + count);
    return { steps: closed, folds };
  };
  /** @param {Parameters<typeof showing>} range */
  const fits = (...range) => sum(showing(...range).steps) <= room;

  let high = Math.max(from, Math.min(end ?? steps.length, steps.length - 1));
  let low = high;
  const also = end === undefined && fits(low - 1, high, head) ? head : undefined;
  while (low > from && fits(low - 1, high, also)) low--;
  while (high < steps.length - 1 && fits(low, high + 1, also)) high++;
  return showing(low, high, also);
}
