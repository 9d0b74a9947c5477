import assert from "node:assert/strict";
import { test } from "node:test";
import { lengths, spread } from "../../src/decktop/web/games/patience/layout/fans.js";
import {
  chooseLayout,
  choosePlacement,
} from "../../src/decktop/web/games/patience/layout/fitting.js";
import { arrange } from "../../src/decktop/web/games/patience/layout/geometry.js";
import { leftHanded } from "../../src/decktop/web/games/patience/layout/left-handed.js";

const [SCREEN, PHONE, LOW] = [
  { width: 1200, height: 700 },
  { width: 390, height: 640 },
  { width: 686, height: 263 },
];

function depot(column, row, keys) {
  const fan = { fan: "None", fanWindow: null, fanAnchor: "Base", angle: 0 };
  const steps = { faceUpStep: null, faceDownStep: null };
  const place = { x: column * 104, y: row * 134 };
  return { type: "Tableau", dealt: [true], covers: [], ...fan, ...steps, ...place, ...keys };
}

const pile = (down, up) => [...Array(down).fill(false), ...Array(up).fill(true)];
const columns = (count, row = 0) =>
  Array.from({ length: count }, (_, n) => depot(n, row, { fan: "Down", grows: true }));
const layoutOf = (depots, readouts = []) => ({
  key: JSON.stringify(depots),
  anchor: "TopCenter",
  backs: Array(52).fill(1),
  depots,
  readouts,
});
const arranged = (layout, size, faces = layout.depots.map(({ dealt }) => dealt)) =>
  arrange(layout, choosePlacement(layout, size), faces, size);
const gaps = (spots, axis) =>
  spots.slice(1).map((spot, n) => Math.round(spot[axis] - spots[n][axis]));

test("a fan short of room squeezes its backs first, and then its faces", () => {
  const steps = (room) =>
    gaps(spread(depot(0, 0, { fan: "Down" }), pile(2, 3), room, false).spots, "y");
  assert.deepEqual(steps(500), [8, 8, 27, 27]);
  assert.deepEqual(steps(64), [5, 5, 27, 27]);
  assert.deepEqual(steps(46), [3, 3, 20, 20]);
});

test("a fan with a window spreads only its last cards", () => {
  const waste = depot(0, 0, { fan: "Right", fanWindow: 3 });
  assert.deepEqual(gaps(spread(waste, pile(0, 5), 500, false).spots, "x"), [0, 0, 22, 22]);
  assert.deepEqual(lengths(waste, pile(0, 5), false), { easy: 44, tight: 40, least: 36 });
});

test("a fan's anchor says which of its cards lies on the slot", () => {
  const places = (fanAnchor) =>
    spread(depot(0, 0, { fan: "Right", fanAnchor }), pile(0, 3), 500, false).spots.map(
      ({ x }) => x,
    );
  assert.deepEqual(places("Base"), [0, 22, 44]);
  assert.deepEqual(places("Center"), [-22, 0, 22]);
  assert.deepEqual(places("Top"), [-44, -22, 0]);
});

test("cards take the compact face only where they would be small", () => {
  const isCompact = (count, size) => choosePlacement(layoutOf(columns(count)), size).isCompact;
  assert.deepEqual([isCompact(10, SCREEN), isCompact(10, PHONE)], [false, true]);
  assert.equal(isCompact(3, PHONE), false);
});

for (const size of [SCREEN, PHONE]) {
  test(`a long column stays legible and pushes the row below away, ${size.width} wide`, () => {
    const layout = layoutOf([...columns(10), depot(0, 2, { type: "Stock" })]);
    const faces = layout.depots.map((_, n) => (n ? [true] : pile(5, 20)));
    const { card, cards } = arranged(layout, size, faces);
    const [column, [stock]] = [cards[0], cards[10]];
    assert.ok(Math.min(...gaps(column.slice(5), "y")) >= card.height / 5);
    assert.ok(stock.y - column.at(-1).y >= card.height);
    assert.ok(stock.y + card.height / 2 <= size.height);
  });
}

const twoPacks = layoutOf([
  depot(0, 0, { type: "Stock" }),
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((column) => depot(column, 0, { type: "Foundation" })),
  ...columns(10, 1).map((column) => ({ ...column, dealt: pile(5, 1) })),
]);

test("on a low table the stock and foundations stand beside the columns, for either hand", () => {
  const order = (layout) => {
    const { depots } = chooseLayout(layout, LOW);
    return [...new Set(depots.toSorted((a, b) => a.x - b.x).map(({ type }) => type))];
  };
  assert.deepEqual(order(twoPacks), ["Stock", "Tableau", "Foundation"]);
  assert.deepEqual(order(leftHanded(twoPacks)), ["Foundation", "Tableau", "Stock"]);
  assert.deepEqual(chooseLayout(twoPacks, SCREEN), twoPacks);
});

test("a long column folds without shrinking the cards, and its counts lead to every card", () => {
  const layout = chooseLayout(twoPacks, LOW);
  const faces = layout.depots.map(({ dealt }) => dealt).with(9, pile(5, 30));
  const seen = (sight) => {
    const sights = faces.map(() => sight);
    const placement = choosePlacement(layout, LOW);
    const { card, cards, tallies } = arrange(layout, placement, faces, LOW, undefined, sights);
    assert.deepEqual(card, arranged(layout, LOW).card);
    const steps = [...gaps(cards[9], "y"), card.height];
    const read = [...steps.keys()].filter((n) => steps[n] >= 0.4 * card.width);
    const own = tallies.filter((tally) => tally.depot === 9);
    assert.equal(
      own.reduce((all, { count }) => all + count, read.length),
      35,
    );
    return { read, folds: own.filter((tally) => !tally.isFaceDown) };
  };
  assert.ok(seen({ head: 12 }).read.includes(12));
  const reached = new Set();
  for (let sight = {}, taps = 0; taps < 6; taps++) {
    const { read, folds } = seen(sight);
    for (const index of read) reached.add(index);
    sight = { end: folds[0].start + folds[0].count - 1 };
  }
  assert.equal(reached.size, 30);
});

test("a column that grows only by dealing has room kept for it", () => {
  const width = (isFed) =>
    arranged(layoutOf([depot(0, 0, { fan: "Down", isFed })]), LOW).card.width;
  assert.ok(width(true) < width(false) / 2);
});

test("a readout between two rows parts them", () => {
  const readout = { depot: 0, side: "below", width: 1 };
  const layout = layoutOf([depot(0, 0), depot(0, 1)], [readout]);
  const { card, slots, readouts } = arranged(layout, SCREEN);
  assert.ok(slots[0].y + card.height / 2 <= readouts[0].top);
  assert.ok(readouts[0].bottom <= slots[1].y - card.height / 2);
});

test("the left hand has columns reversed, and other rows moved but in order", () => {
  const homes = [2, 3].map((column) => depot(column, 0, { type: "Foundation" }));
  const layout = layoutOf([depot(0, 0, { type: "Stock" }), ...homes, ...columns(4, 1)]);
  assert.deepEqual(
    leftHanded(layout).depots.map(({ x }) => x / 104),
    [3, 0, 1, 3, 2, 1, 0],
  );
});

test("the left hand's clock still runs clockwise", () => {
  const hours = [depot(3, 0), depot(4, 1), depot(3, 2), depot(2, 1)];
  assert.deepEqual(
    leftHanded(layoutOf([depot(0, 0, { type: "Stock" }), ...hours])).depots.map(({ x }) => x / 104),
    [4, 1, 2, 1, 0],
  );
});
