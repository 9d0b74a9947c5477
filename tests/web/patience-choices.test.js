import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { entriesOf, find } from "../../src/decktop/web/games/patience/catalogue.js";
import {
  landed,
  questionAbout,
  rankedTargets,
} from "../../src/decktop/web/games/patience/choices.js";
import { changes, placeName } from "../../src/decktop/web/games/patience/narration.js";

/** Each depot is its type and then its cards, of which "??" is face-down. */
function viewOf(...rows) {
  let id = 0;
  const parts = rows.map((row) => row.split(" "));
  const depots = parts.map(([type], n) => ({ type, name: `d${n}`, spoken: type.toLowerCase() }));
  const piles = parts.map(([, ...faces]) => faces.map((f) => [id++, f === "??" ? null : f]));
  return { layout: { depots }, piles };
}

const liftOf = (depot, start, targets) => ({
  depot,
  start,
  count: 1,
  targets: targets.map((depot) => ({ depot })),
});

test("a tap prefers a foundation, a build in suit, any build, a space, and then a cell", () => {
  const view = viewOf("Tableau ?? 5H", "Cell", "Tableau", "Tableau 6S", "Tableau 6H", "Foundation");
  assert.deepEqual(rankedTargets(view, liftOf(0, 1, [1, 2, 3, 4, 5])), [5, 4, 3, 2, 1]);
});

test("among equal targets, the next after the source leads", () => {
  const view = viewOf("Tableau 6S", "Tableau ?? 5H", "Tableau 6C");
  assert.deepEqual(rankedTargets(view, liftOf(1, 1, [0, 2])), [2, 0]);
});

test("a card that cannot be lifted is asked about in the text of a move", () => {
  const view = viewOf("Tableau 2S 9D 5H");
  const about = (index) => questionAbout(view, { depot: 0, index });
  assert.deepEqual([about(2), about(0)], ["d0>d0", "d0:3>d0"]);
  view.layout.depots[0].unit = "Single";
  assert.equal(about(0), "d0@1>d0");
});

test("a move is told with the card that it turns up", () => {
  const before = viewOf("Tableau ?? AH", "Foundation");
  const piles = landed(before.piles, liftOf(0, 1, [1]), 1).with(0, [[0, "TC"]]);
  assert.equal(
    changes(before, { ...before, piles }),
    "Ace of Hearts to foundation. Turned up Ten of Clubs.",
  );
});

test("piles of one name are numbered", () => {
  const view = viewOf("Cell", "Stock", "Cell");
  assert.deepEqual(
    [0, 1, 2].map((n) => placeName(view, n)),
    ["cell 1", "stock", "cell 2"],
  );
});

const listed = (title, keys) => ({ id: title, title, aliases: [], cards: 52, ...keys });

test("variants are grouped, but not the user's own designs", () => {
  const mine = listed("Web (mine)", { yours: true });
  const entries = entriesOf([listed("Web (two suits)"), listed("Web"), mine]);
  assert.deepEqual(
    entries.map(({ designs }) => designs.map(({ id }) => id)),
    [["Web", "Web (two suits)"], ["Web (mine)"]],
  );
});

test("a search puts a title before its like and an alias, whatever the case and accents", () => {
  const alias = listed("Attic", { aliases: ["Cafe"] });
  const entries = entriesOf([
    listed("A Café"),
    alias,
    listed("Cafés"),
    listed("Café"),
    listed("B"),
  ]);
  assert.deepEqual(
    find(entries, { query: "CAFE" }).map(({ entry }) => entry.title),
    ["Café", "Cafés", "Attic", "A Café"],
  );
});

test("a search finds translated words, however they are typed", () => {
  const entries = entriesOf([
    listed("Web (große Zellen)"),
    listed("Attic (3枚めくり)"),
    listed("Lace", { family: "Œillets éventés" }),
    listed("Moss", { family: "フォーティシーブス" }),
  ]);
  const first = (query) => find(entries, { query }).map(({ entry }) => entry.title);
  const queries = ["grosse", "めくり", "oeillets eventes", "しーぶす"];
  assert.deepEqual(queries.map(first), [["Web"], ["Attic"], ["Lace"], ["Moss"]]);
});

test("a search forgives signs, figures and slips, and mixes no two names", () => {
  const entries = entriesOf([
    listed("Tri Peaks"),
    listed("Forty Thieves", { aliases: ["Napoleon at St Helena"] }),
    listed("Klondike", { aliases: ["Solitaire"] }),
    listed("Klondike (draw three)", { aliases: ["Solitaire"] }),
    listed("Spider (one suit)"),
    listed("Spider (two suits)"),
    listed("Spiderette"),
    listed("La Belle Lucie"),
    listed("Betsy Ross", { family: "Calculation", aliases: ["Plus Belle", "Last Alliance"] }),
    listed("Streets and Alleys"),
    listed("Golf"),
    listed("Gold"),
  ]);
  const wanted = {
    "tri-peaks": ["Tri Peaks"],
    tripeaks: ["Tri Peaks"],
    "40 thieves": ["Forty Thieves"],
    "Napoleon at St. Helena": ["Forty Thieves"],
    "saint helena": ["Forty Thieves"],
    "draw 3": ["Klondike (draw three)"],
    "solitaire draw3": ["Klondike (draw three)"],
    "spider 2": ["Spider (two suits)"],
    "la belle": ["La Belle Lucie"],
    "streets & alleys": ["Streets and Alleys"],
    calc: ["Betsy Ross"],
    klondyke: ["Klondike"],
    "fourty theives": ["Forty Thieves"],
    golf: ["Golf"],
    "?": [],
  };
  for (const [query, ids] of Object.entries(wanted)) {
    assert.deepEqual(
      find(entries, { query }).map(({ design }) => design.id),
      ids,
      query,
    );
  }
});

const CATALOGUE = new URL("../../src/decktop/patience/catalogue/", import.meta.url);

test("in the whole catalogue, the game that was meant comes first", () => {
  const read = (name) => JSON.parse(readFileSync(new URL(name, CATALOGUE), "utf8"));
  const known = read("well_known.json");
  const entries = entriesOf(
    Object.entries(read("index.json")).map(([id, [, title, family, aliases]]) => {
      return { id, title, family, aliases, wellKnown: known.indexOf(id) + 1 };
    }),
  );
  const wanted = {
    "tri-peaks": "tri-peaks",
    "40 thieves": "forty-thieves",
    "draw 3": "klondike-draw-three",
    "spider 2": "spider-two-suits",
    "Napoleon at St. Helena": "forty-thieves",
    "la belle": "la-belle-lucie",
    klondyke: "klondike",
    "fourty theives": "forty-thieves",
  };
  for (const [query, id] of Object.entries(wanted)) {
    assert.equal(find(entries, { query })[0].design.id, id, query);
  }
});
