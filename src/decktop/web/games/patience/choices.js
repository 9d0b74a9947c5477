/** Picks among the legal moves that the server listed. It knows no rules. */

/** @import { Card, Lift, View, Where } from "./types.js" */

/** Whether filling gaps is the whole game. @param {View} view */
export function isGameOfGaps({ layout: { depots } }) {
  return depots.filter((depot) => depot.isGap).length > depots.length / 2;
}

/** What comes away when this card is chosen. @param {View} view @param {Where} where */
export function liftAt(view, { depot, index }) {
  const isWholePile = view.layout.depots[depot].unit === "Pile";
  return view.lifts.find((lift) => lift.depot === depot && (isWholePile || lift.start === index));
}

/** @param {Lift} lift @returns {Where[]} */
export function cardsOf({ depot, start, count }) {
  return Array.from({ length: count }, (_, n) => ({ depot, index: start + n }));
}

/** @param {Lift} lift @param {number} depot */
export function targetOf(lift, depot) {
  return lift.targets.find((target) => target.depot === depot);
}

/** @param {View} view @param {number} depot */
export function liftsTo(view, depot) {
  return view.lifts.filter((lift) => targetOf(lift, depot));
}

/**
 * Ranks a group's targets: a foundation, a build in suit, any build, an empty column, a cell. Among
 * equals the next after the source leads, so that tapping again walks a card through them all.
 * @param {View} view @param {Lift} lift
 */
export function rankedTargets(view, lift) {
  const { depots } = view.layout;
  const source = depots[lift.depot];
  const suit = view.piles[lift.depot][lift.start][1]?.[1];
  /** @param {number} n */
  const merit = (n) => {
    const [{ type }, top] = [depots[n], view.piles[n].at(-1)];
    if (type === "Foundation") return source.type === "Foundation" ? 6 : 0;
    if (top) return top[1]?.[1] === suit ? 1 : 2;
    if (type === source.type && lift.count === view.piles[lift.depot].length) return 5;
    return type === "Cell" ? 4 : 3;
  };
  /** @param {number} n */
  const distance = (n) =>
    depots[n].type === source.type ? (n - lift.depot + depots.length) % depots.length : n;
  return lift.targets
    .map((target) => target.depot)
    .sort((a, b) => merit(a) - merit(b) || distance(a) - distance(b));
}

/** A move that the server will refuse, saying why this card cannot be lifted. @param {View} view @param {Where} where */
export function questionAbout(view, { depot, index }) {
  const { name, unit } = view.layout.depots[depot];
  const count = view.piles[depot].length - index;
  const group = count === 1 ? "" : unit === "Single" ? `@${index + 1}` : `:${count}`;
  return `${name}${group}>${name}`;
}

/**
 * The piles as a plain drop will leave them, to show before the server has answered.
 * @param {Card[][]} piles @param {Lift} lift @param {number} target
 */
export function landed(piles, { depot, start, count }, target) {
  const group = piles[depot].slice(start, start + count);
  return piles
    .with(depot, piles[depot].toSpliced(start, count))
    .with(target, [...piles[target], ...group]);
}
