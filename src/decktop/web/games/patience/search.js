/** Matches a search to a game's names, and forgives accents, spacing, signs, figures and slips of spelling. */

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
/** Other ways to write a word. @type {Map<string, string>} */
const SHORT = new Map([
  ...UNITS.map((word, n) => /** @type {const} */ ([word, String(n)])),
  ...TENS.map((word, n) => /** @type {const} */ ([word, String(20 + 10 * n)])),
  ["saint", "st"],
]);

export const [SAME, STARTS, WITHIN, MISSPELT, APART] = [0, 1, 2, 3, 4];

/** Letters that `normalize` leaves whole. @type {Record<string, string>} */
const SPELT_OUT = { "&": " and ", ß: "ss", æ: "ae", œ: "oe", ø: "o" };
/** Writing that has no spaces between its words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Katakana}]/u;
/** Every name is matched again at each key. @type {Map<string, string[]>} */
const wordsByText = new Map();

/** @param {string} letter Of hiragana. */
const katakana = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x60);

/** @param {string} text */
function wordsOf(text) {
  const known = wordsByText.get(text);
  if (known) return known;
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[&ßæœø]/g, (letter) => SPELT_OUT[letter])
    .replace(/[ぁ-ゖ]/g, katakana)
    .replace(/[\p{M}'’]/gu, "");
  const words = plain.match(/\p{L}+|\p{N}+/gu) ?? [];
  wordsByText.set(text, words);
  return words;
}

/** @param {string} word */
const short = (word) => SHORT.get(word) ?? word;

/** Whether a word is what was typed, or would be if the typing went on. @param {string} word @param {string} typed */
function continues(word, typed) {
  if (UNSPACED.test(typed)) return word.includes(typed);
  return short(word) === short(typed) || (Number.isNaN(Number(typed)) && word.startsWith(typed));
}

/** Counts the letters to add, drop, change or swap. @param {string} a @param {string} b */
function distance(a, b) {
  const rows = [[...Array(b.length + 1).keys()]];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : changed;
      row.push(Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, changed, swapped));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** @param {string} word @param {string} typed */
function resembles(word, typed) {
  const slips = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
  const isNear = Math.abs(word.length - typed.length) <= slips && distance(word, typed) <= slips;
  return isNear || continues(word, typed);
}

/** Says how well one name answers a search, from `SAME` to `APART`. @param {string} name @param {string} query */
export function match(name, query) {
  const [words, typed] = [wordsOf(name), wordsOf(query)];
  if (!typed.length) return query ? APART : SAME;
  if (words.map(short).join("") === typed.map(short).join("")) return SAME;
  const [joined, typedJoined] = [words.join(""), typed.join("")];
  if (joined.startsWith(typedJoined)) return joined === typedJoined ? SAME : STARTS;
  const hasAll = (/** @type {typeof continues} */ fits) =>
    typed.every((each) => words.some((word) => fits(word, each)));
  const endings = words.map((_, n) => words.slice(n).join(""));
  if (hasAll(continues) || endings.some((ending) => continues(ending, typedJoined))) return WITHIN;
  return hasAll(resembles) || resembles(joined, typedJoined) ? MISSPELT : APART;
}
