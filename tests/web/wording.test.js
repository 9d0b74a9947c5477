import assert from "node:assert/strict";
import { test } from "node:test";
import { named, unplayed } from "../../src/decktop/web/accessories/statistics/figures.js";
import { cardName } from "../../src/decktop/web/cards/names.js";
import { clockText, stopwatchText } from "../../src/decktop/web/desktop/words.js";
import { expressionText, spokenStep } from "../../src/decktop/web/games/make24/wording.js";
import { oddsCaption, oddsFigures } from "../../src/decktop/web/games/patience/odds.js";
import { summary } from "../../src/decktop/web/games/patience/studio/playtest-results.js";
import { inMyLanguage } from "../../src/decktop/web/language/language.js";

test("a clock counts whole seconds, and shows hours once it has them", () => {
  assert.deepEqual([-5, 59_999, 600_000, 3_661_000].map(clockText), [
    "0:00",
    "0:59",
    "10:00",
    "1:01:01",
  ]);
  assert.equal(stopwatchText({ spent: 1000, since: 5000 }, 7000), "0:03");
  assert.equal(stopwatchText({ spent: 1000, since: null }, 7000), "0:01");
});

test("a card is named, and a bad code is refused by name", () => {
  assert.deepEqual(["TH", "XJ"].map(cardName), ["Ten of Hearts", "Joker"]);
  assert.throws(() => cardName("1H"), /"1H" is not a card/);
});

test("a text is in the reader's first language that it has, or else in English", () => {
  const read = (...languages) => {
    Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
    return inMyLanguage({ en: "card", "pt-PT": "carta", "pt-BR": "cartão", fr: "carte" });
  };
  assert.deepEqual([read("pt-br"), read("de", "fr-CA"), read("de")], ["cartão", "carte", "card"]);
});

test("figures that a game lacks are dashes, and a zero is a zero", () => {
  const figures = { ...unplayed("a", "own", "A"), played: 1500, won: 1000, bestScore: 0 };
  const shown = Object.fromEntries(named({ ...figures, lowIsBetter: true }));
  assert.deepEqual(
    [shown.Played, shown["Share won"], shown["Best score (low)"], shown["Best time"]],
    ["1,500", "67%", "0", "–"],
  );
  assert.equal(Object.fromEntries(named(unplayed("a", "own", "A")))["Share won"], "–");
});

test("a sum is printed with spaced signs, and spoken with its fractions bracketed", () => {
  assert.equal(expressionText("-8/(3-8/3)*-1"), "−8 ÷ (3 − 8 ÷ 3) × −1");
  const numbers = [
    [8, 1],
    [-1, 3],
    [-24, 1],
  ];
  assert.equal(spokenStep({ operator: "/", numbers }), "8 divided by (−1/3) is −24.");
});

test("a playtest's interval is rounded outwards", () => {
  const counts = { tried: 9, won: 4, lost: 3, undecided: 2 };
  const players = {
    goodPlay: { won: 4, interval: [0.189, 0.733] },
    aimlessPlay: { won: 0, interval: [0, 0.3] },
    skill: { kind: "skill", lead: [0.019, 0.733] },
  };
  assert.equal(
    summary({ ...counts, ...players, interval: [0.199, 0.801], warnings: [{ kind: "wonAtDeal" }] }),
    "Of 9 deals, 4 won, 3 lost and 2 undecided: 19% to 81% winnable, seeing all. Good play wins " +
      "18% to 74%. Good play wins 1 to 74 more deals in 100 than aimless play. Won at the deal.",
  );
});

test("odds are two figures where there is chance, and otherwise one", () => {
  const measured = { won: 385, lost: 4615, unknown: 0 };
  const interval = [0.0699, 0.0847];
  const odds = { label: "rarely", deals: 5000, won: 385, interval, winnable: [0.5, 0.9] };
  const figures = (changes) => oddsFigures({ measured, odds: { ...odds, ...changes } });
  const [good, seeing] = figures({ hasChance: true });
  assert.deepEqual([good.figure, seeing.figure], ["6% to 9%", "50% to 90%"]);
  assert.match(good.note, /385 of 5,000 deals\./);
  assert.equal(figures({ hasChance: false }).length, 1);
  assert.deepEqual([{ odds }, { odds: null }].map(oddsCaption), ["Rarely won", "Odds not known"]);
});
