import assert from "node:assert/strict";
import { test } from "node:test";
import {
  leavesCommentOpen,
  pieces,
} from "../../src/decktop/web/games/patience/studio/highlight.js";
import { lineBreak, shift } from "../../src/decktop/web/games/patience/studio/indenting.js";

const coloured = (line, inComment = false) =>
  pieces(line, inComment)
    .map(({ kind, text }) => (kind ? `<${kind} ${text}>` : text))
    .join("");

test("keys, formulas, strings, constants and comments are told apart", () => {
  assert.equal(
    coloured('"when": /* a */ "x", "name": "//", "n": -1.5 // b'),
    '<key "when">: <comment /* a */> <formula "x">, <key "name">: <string "//">, <key "n">: <constant -1.5> <comment // b>',
  );
});

test("colouring loses nothing of a line that is half typed, or very long", () => {
  for (const line of ['"a\\', "/*", "*/ 1", '{"🂡": tru', "1, ".repeat(3000)]) {
    for (const inComment of [false, true]) {
      const texts = pieces(line, inComment).map(({ text }) => text);
      assert.equal(texts.join(""), line);
    }
  }
});

test("a block comment runs on to its end, unless it began in a string", () => {
  assert.equal(coloured("a */ 1", true), "<comment a */> <constant 1>");
  const lines = ["1 /* a", "/*/", '"/*"', "// /*", "/* a */"];
  assert.deepEqual(
    lines.map((line) => leavesCommentOpen(line, false)),
    [true, true, false, false, false],
  );
  assert.deepEqual([leavesCommentOpen("a", true), leavesCommentOpen("*/", true)], [true, false]);
});

/** Applies a key to a text in which bars mark the caret, or both ends of the selection. */
function after(key, marked) {
  const [selectionStart, value] = [marked.indexOf("|"), marked.replaceAll("|", "")];
  const selectionEnd = Math.max(selectionStart, marked.lastIndexOf("|") - 1);
  const edit = key({ value, selectionStart, selectionEnd });
  if (!edit) return marked;
  const text = [...value].toSpliced(edit.range[0], edit.range[1] - edit.range[0], ...edit.text);
  for (const at of new Set(edit.select.toReversed())) text.splice(at, 0, "|");
  return text.join("");
}

test("Enter keeps the margin, and opens out brackets", () => {
  assert.equal(after(lineBreak, "  a|b"), "  a\n  |b");
  assert.equal(after(lineBreak, "  [|"), "  [\n    |");
  assert.equal(after(lineBreak, "{|old|}"), "{\n  |\n}");
});

test("Tab indents at the caret, or each selected line that has text", () => {
  const tab = (selected) => shift(selected, false);
  assert.equal(after(tab, "a|b"), "a  |b");
  assert.equal(after(tab, "a|a\n\nb\n|c"), "|  aa\n\n  b|\nc");
});

test("Shift+Tab takes away as much as there is", () => {
  const back = (selected) => shift(selected, true);
  assert.equal(after(back, "|    a\n b\n\tc|"), "|  a\nb\nc|");
  assert.equal(after(back, "x\n  a|b"), "x\na|b");
  assert.equal(after(back, "a|b"), "a|b");
});
