/** Splits a design's lines into coloured pieces. It need not be valid: it is being typed. */

const TOKEN =
  /\/\/.*|\/\*.*?(?:\*\/|$)|"(?:[^"\\]|\\.)*"?|-?\b\d[\d.eE+-]*|\b(?:true|false|null)\b/gs;
const COLON = /\s*:/y;
/** The keys whose text is an expression. */
const FORMULA_KEY = /^"(?:when|while|value|swap|skip|count|faceDown|faceUp|seedFrom)"$/i;
/** Past this, the rest of a line stays plain, so that a file on one line is still quick. */
const LONGEST = 4000;

/** @typedef {{kind: string, text: string}} Piece Plain text has the kind "". */

/** @param {string} line @param {boolean} inComment Whether it begins within a block comment. */
export function pieces(line, inComment) {
  const text = inComment ? `/*${line}` : line;
  /** @type {Piece[]} */
  const found = [];
  let [end, key] = [0, ""];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (index > LONGEST) break;
    found.push({ kind: "", text: text.slice(end, index) });
    end = COLON.lastIndex = index + token.length;
    const kind = kindOf(token, COLON.test(text), key);
    if (kind !== "comment") key = kind === "key" ? token : "";
    found.push({ kind, text: inComment && !index ? token.slice(2) : token });
  }
  return [...found, { kind: "", text: text.slice(end) }].filter((piece) => piece.text);
}

/** @param {string} token @param {boolean} isBeforeColon @param {string} key */
function kindOf(token, isBeforeColon, key) {
  if (token[0] === "/") return "comment";
  if (token[0] !== '"') return "constant";
  return isBeforeColon ? "key" : FORMULA_KEY.test(key) ? "formula" : "string";
}

/** Whether the next line begins within a block comment. @param {string} line @param {boolean} inComment */
export function leavesCommentOpen(line, inComment) {
  if (!line.includes(inComment ? "*/" : "/*")) return inComment;
  const last = (inComment ? `/*${line}` : line).match(TOKEN)?.at(-1) ?? "";
  return last.startsWith("/*") && !last.slice(2).endsWith("*/");
}
