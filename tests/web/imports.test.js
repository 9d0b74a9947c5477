/** Which of the page's folders may know of which. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const WEB = new URL("../../src/decktop/web/", import.meta.url);
const FILES = readdirSync(WEB, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(js|css)$/.test(path));
const GAMES = [...new Set(FILES.flatMap((path) => path.match(/^games\/(\w+)\//)?.[1] ?? []))];
/** Each may import those before it. */
const LAYERS = "language transport common cards desktop accessories games main.js hosts".split(" ");

const read = (path) => readFileSync(new URL(path, WEB), "utf8");

/** Every script and stylesheet that a file names, for its code or its types. */
const IMPORTS = FILES.flatMap((from) =>
  [...read(from).matchAll(/"(\.\.?\/[^"]+\.(?:js|css))"/g)].map(([, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
  })),
);

function assertNoImport(isWrong) {
  assert.ok(IMPORTS.length > FILES.length);
  assert.deepEqual(IMPORTS.filter(isWrong), []);
}

test("imports point one way", () => {
  const layer = (path) => LAYERS.indexOf(path.split("/")[0]);
  assertNoImport(({ from, to }) => layer(to) < 0 || layer(to) > layer(from));
});

test("only the list of games reaches into a game from outside", () => {
  const gameOf = (path) => GAMES.find((game) => path.startsWith(`games/${game}/`));
  assertNoImport(
    ({ from, to }) => from !== "games/index.js" && gameOf(to) && gameOf(to) !== gameOf(from),
  );
});

test("the list has every game's folder", () => {
  const listed = IMPORTS.filter(({ from, to }) => from === "games/index.js" && /^games/.test(to));
  assert.deepEqual(listed.map(({ to }) => to.split("/")[1]).sort(), GAMES.toSorted());
});

test("nothing that the games share names one of them", () => {
  const name = new RegExp(`["'\`/](${GAMES.join("|")})\\b`, "i");
  const shared = FILES.filter((path) => !path.startsWith("games/"));
  assert.deepEqual(
    shared.filter((path) => name.test(read(path))),
    [],
  );
});

test("what guests and other sites load needs nothing that only the owner is served", () => {
  const isPublic = (path) =>
    /^((language|transport|common|cards)\/|games\/\w+\/((table|embed|guest|locale)\/|i18n\.js))/.test(
      path,
    );
  assertNoImport(({ from, to }) => isPublic(from) && !isPublic(to));
});
