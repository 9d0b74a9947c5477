/** Tab and Enter in a text area, as a code editor has them. */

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
    if (key === "Enter") breakLine(area);
    else if (key === "Tab" && ownsTab) shift(area, event.shiftKey);
    if (key === "Enter" || (ownsTab && (key === "Tab" || key === "Escape"))) event.preventDefault();
    if (key !== "Tab") ownsTab = key !== "Escape";
  });
}

/** Replaces the selection. No newer way of doing so keeps the browser's own undo. @param {string} text */
function type(text) {
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/** @param {string} text @param {number} offset */
function lineStart(text, offset) {
  return offset && text.lastIndexOf("\n", offset - 1) + 1;
}

/** @param {HTMLTextAreaElement} area */
function breakLine(area) {
  const { value, selectionStart, selectionEnd } = area;
  const before = value.slice(lineStart(value, selectionStart), selectionStart);
  const margin = `\n${before.match(/^[ \t]*/)?.[0]}`;
  const opens = /[[{]$/.test(before.trimEnd());
  const closes = opens && /[\]}]/.test(value.charAt(selectionEnd));
  const inner = opens ? margin + STEP : margin;
  type(closes ? inner + margin : inner);
  area.setSelectionRange(selectionStart + inner.length, selectionStart + inner.length);
}

/** @param {HTMLTextAreaElement} area @param {boolean} isBack */
function shift(area, isBack) {
  const { value, selectionStart: from, selectionEnd: to } = area;
  if (from === to && !isBack) return type(STEP);
  const start = lineStart(value, from);
  const lineEnd = value.indexOf("\n", Math.max(from, to - 1));
  const end = lineEnd < 0 ? value.length : lineEnd;
  const old = value.slice(start, end);
  const shifted = isBack ? old.replace(/^(?: {1,2}|\t)/gm, "") : old.replace(/^(?=.)/gm, STEP);
  if (shifted === old) return;
  area.setSelectionRange(start, end);
  type(shifted);
  const caret = Math.max(start, from + shifted.length - old.length);
  if (from === to) area.setSelectionRange(caret, caret);
  else area.setSelectionRange(start, start + shifted.length);
}
