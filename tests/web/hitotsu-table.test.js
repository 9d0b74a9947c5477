import assert from "node:assert/strict";
import { test } from "node:test";
import { CardTracker } from "../../src/decktop/web/games/hitotsu/table/card-tracker.js";
import { rowsOf } from "../../src/decktop/web/games/hitotsu/table/layout.js";
import { waysOf } from "../../src/decktop/web/games/hitotsu/table/view.js";

test("a hand of any size stays within its room", () => {
  const room = { width: 370, height: 300 };
  for (let count = 0; count <= 108; count++) {
    const { height, boxes } = rowsOf(count, 60, room);
    assert.equal(boxes.length, count);
    assert.ok(height <= room.height);
    assert.ok(boxes.every(({ x }) => x > -0.01 && x + 60 < room.width + 0.01));
  }
});

test("a hand takes another row before its cards get too narrow for a finger", () => {
  const boxesOf = (count) => rowsOf(count, 60, { width: 370, height: 300 }).boxes;
  assert.deepEqual(
    [8, 9, 17].map((count) => new Set(boxesOf(count).map(({ y }) => y)).size),
    [1, 2, 3],
  );
  assert.ok(boxesOf(30).every(({ width, height }) => width >= 44 && height >= 44));
});

test("the call chooses between a card's moves only where it is on offer", () => {
  const legal = [{ play: "R10" }, { play: "R10", call: true }, { play: "R20" }];
  assert.deepEqual(waysOf({ legal }, "R10", true), [legal[1]]);
  assert.deepEqual(waysOf({ legal }, "R10", false), [legal[0]]);
  assert.deepEqual(waysOf({ legal }, "R20", true), [legal[2]]);
});

test("pieces follow a hidden card to the pile, and swapped hands to their new seats", () => {
  const tracker = new CardTracker();
  const deal = { game: 1, round: 0, at: 0, seat: 0, discard: ["R10"] };
  const before = { ...deal, counts: [1, 3], hand: ["G20"] };
  tracker.follow(before, null);
  const ids = () => tracker.hands.map((hand) => hand.map(({ id }) => id));
  const [mine, theirs] = ids();
  const move = { last: { seat: 1, move: { play: "R70" } }, at: 1, discard: ["R10", "R70"] };
  const swap = { news: [{ kind: "swap", seat: 1, with: 0 }], counts: [2, 1], hand: ["B30", "Y40"] };
  tracker.follow({ ...deal, ...move, ...swap }, before);
  assert.deepEqual(ids(), [theirs.slice(0, 2), mine]);
  assert.deepEqual(tracker.pile.at(-1), { id: theirs[2], card: "R70" });
  assert.equal(tracker.hands[1][0].card, null);
});
