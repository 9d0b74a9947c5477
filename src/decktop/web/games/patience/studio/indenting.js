/** Tab and Enter in a text area, as a code editor has them. */

/** @typedef {{value: string, selectionStart: number, selectionEnd: number}} Selected */

/** Text to put in place of a range, and what to select then. @typedef {{range: [number, number], text: string, select: [number, number]}} Edit */

const STEP = "  ";

/** @param {HTMLTextAreaElement} area */
export function indentIn(area) {
  /** Tab moves on until the writer has done something here, and again after Esc. */
  let ownsTab = false;
  area.addEventListener("blur", () => {
    ownsTab = false;
  });
  area.addEventListener("click", () => {
    ownsTab = true;
  });
  area.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || key === "Shift")
      return;
    if (key === "Enter") apply(area, lineBreak(area));
    else if (key === "Tab" && ownsTab) apply(area, shift(area, event.shiftKey));
    if (key === "Enter" || (ownsTab && (key === "Tab" || key === "Escape"))) event.preventDefault();
    if (key !== "Tab") ownsTab = key !== "Escape";
  });
}

/** Makes an edit. No newer way keeps the browser's own undo. @param {HTMLTextAreaElement} area @param {Edit | null} edit */
export function apply(area, edit) {
  if (!edit) return;
  area.setSelectionRange(...edit.range);
  document.execCommand(edit.text ? "insertText" : "delete", false, edit.text);
  area.setSelectionRange(...edit.select);
}

/** @param {string} text @param {number} offset */
function lineStart(text, offset) {
  return offset && text.lastIndexOf("\n", offset - 1) + 1;
}

/** Starts a line at the same margin, or further in after a bracket. @param {Selected} selected @returns {Edit} */
export function lineBreak({ value, selectionStart: from, selectionEnd: to }) {
  const before = value.slice(lineStart(value, from), from);
  const margin = `\n${before.match(/^[ \t]*/)?.[0]}`;
  const opens = /[[{]$/.test(before.trimEnd());
  const closes = opens && /[\]}]/.test(value.charAt(to));
  const inner = opens ? margin + STEP : margin;
  const caret = from + inner.length;
  return { range: [from, to], text: closes ? inner + margin : inner, select: [caret, caret] };
}

/** Indents or outdents the selected lines. @param {Selected} selected @param {boolean} isBack @returns {Edit | null} */
export function shift({ value, selectionStart: from, selectionEnd: to }, isBack) {
  const stepped = from + STEP.length;
  if (from === to && !isBack) return { range: [from, to], text: STEP, select: [stepped, stepped] };
  const start = lineStart(value, from);
  const lineEnd = value.indexOf("\n", Math.max(from, to - 1));
  const end = lineEnd < 0 ? value.length : lineEnd;
  const old = value.slice(start, end);
  const text = isBack ? old.replace(/^(?: {1,2}|\t)/gm, "") : old.replace(/^(?=.)/gm, STEP);
  if (text === old) return null;
  const caret = Math.max(start, from + text.length - old.length);
  if (from === to) return { range: [start, end], text, select: [caret, caret] };
  return { range: [start, end], text, select: [start, start + text.length] };
}
