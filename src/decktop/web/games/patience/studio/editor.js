/**
 * A text editor: a real text area, so that undo, input methods and screen readers work, with its
 * text drawn again over it in colour. Only the lines in view are coloured and numbered.
 */

import { clamp, fill, h, onResize } from "../../../common/dom.js";
import { tr } from "../i18n.js";
import { leavesCommentOpen, pieces } from "./highlight.js";
import { apply, indentIn } from "./indenting.js";

/** @import { Fault, Place } from "./types.js" */

/** How many lines two texts share at the start, and then at the end. @param {string[]} a @param {string[]} b */
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}

export class Editor {
  #area = h("textarea", {
    "aria-label": tr("Design"),
    "aria-description": tr("Tab indents. To leave, press Escape and then Tab."),
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  #layer = h("div", { class: "editor-lines", "aria-hidden": "true" });
  element = h("div", { class: "editor" }, h("div", {}, this.#area, this.#layer));
  /** @type {string[]} */
  #lines = [];
  /** One for each line. @type {HTMLElement[]} */
  #rows = [];
  /** Whether each row that has been coloured began within a comment. @type {WeakMap<HTMLElement, boolean>} */
  #coloured = new WeakMap();

  /** @param {string} text @param {() => void} onEdit @param {AbortSignal} signal */
  constructor(text, onEdit, signal) {
    const area = this.#area;
    area.value = text;
    area.setSelectionRange(0, 0);
    // On a touch screen, the focus would bring up a keyboard over the text.
    if (!matchMedia("(pointer: coarse)").matches) area.dataset.firstFocus = "";
    indentIn(area);
    area.addEventListener("input", () => {
      onEdit();
      this.#follow();
      this.#revealCaret();
      this.#colour();
    });
    this.element.addEventListener("scroll", () => this.#colour());
    onResize(this.element, () => this.#colour(), signal);
    this.#follow();
  }

  /** The text, without any half of a surrogate pair, which could not be stored. */
  get text() {
    return this.#area.value.replace(/\p{Surrogate}/gu, "\ufffd");
  }

  /** Changes the text as typing would, so that the change can be undone. @param {string} text */
  replace(text) {
    const old = this.#area.value;
    if (text === old) return;
    const { head, tail } = sharedEnds(old.split(""), text.split(""));
    const typed = text.slice(head, text.length - tail);
    this.#area.focus();
    apply(this.#area, {
      range: [head, old.length - tail],
      text: typed,
      select: [head + typed.length, head + typed.length],
    });
  }

  /** Marks lines in the gutter, in place of earlier marks. @param {Fault[]} faults */
  mark(faults) {
    for (const row of this.#layer.querySelectorAll("[data-fault]"))
      row.removeAttribute("data-fault");
    for (const { line, isWarning } of faults) {
      const row = this.#rows[line - 1];
      if (row && row.dataset.fault !== "error") row.dataset.fault = isWarning ? "warning" : "error";
    }
  }

  /** Where a place in an earlier text is now. @param {Place} place @param {string} earlier @returns {Place} */
  traced(place, earlier) {
    const old = earlier.split("\n");
    const { head, tail } = sharedEnds(old, this.#lines);
    if (place.line <= head) return place;
    if (place.line > old.length - tail)
      return { ...place, line: place.line + this.#lines.length - old.length };
    // Among lines that were edited, the nearest that reads as it did.
    const distance = (/** @type {number} */ line) => Math.abs(line - place.line);
    const [line = place.line] = this.#lines
      .flatMap((text, n) => (text === old[place.line - 1] ? [n + 1] : []))
      .sort((a, b) => distance(a) - distance(b));
    return { ...place, line };
  }

  /** @param {Place} place */
  goTo({ line, column }) {
    const n = clamp(line - 1, 0, this.#lines.length - 1);
    const start = this.#lines.slice(0, n).reduce((sum, text) => sum + text.length + 1, 0);
    const offset = start + [...this.#lines[n]].slice(0, Math.max(0, column - 1)).join("").length;
    this.#area.setSelectionRange(offset, offset);
    this.#area.focus({ preventScroll: true });
    this.#layer.querySelector(".visited")?.classList.remove("visited");
    const row = this.#rows[n];
    row.classList.add("visited");
    const depth = (row.offsetHeight * (offset - start)) / (this.#lines[n].length || 1);
    this.element.scrollTop = row.offsetTop + depth - this.element.clientHeight / 3;
  }

  /** Replaces the rows of the lines that have changed. */
  #follow() {
    const [lines, rows] = [this.#area.value.split("\n"), this.#rows];
    const { head, tail } = sharedEnds(this.#lines, lines);
    const fresh = lines.slice(head, lines.length - tail).map((line) => h("div", {}, line));
    const batch = new DocumentFragment();
    for (const row of fresh) batch.append(row);
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
    this.#layer.insertBefore(batch, rows[rows.length - tail] ?? null);
    this.#rows = rows.slice(0, head).concat(fresh, rows.slice(rows.length - tail));
    this.#lines = lines;
    this.#layer.querySelector(".visited")?.classList.remove("visited");
    this.element.style.setProperty("--digits", String(Math.max(2, `${lines.length}`.length)));
  }

  /** The text area would do this by scrolling within itself, had the layer not grown with it. */
  #revealCaret() {
    const [area, view] = [this.#area, this.element];
    const line = area.value.slice(0, area.selectionEnd).split("\n").length;
    const { offsetTop, offsetHeight } = this.#rows[line - 1];
    area.scrollTop = 0;
    if (offsetTop + offsetHeight < view.scrollTop) view.scrollTop = offsetTop;
    else if (offsetTop > view.scrollTop + view.clientHeight)
      view.scrollTop = offsetTop + offsetHeight - view.clientHeight;
  }

  /** The first row that reaches below a height. @param {number} y */
  #rowAt(y) {
    let [low, high] = [0, this.#rows.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#rows[middle + 1].offsetTop > y) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #colour() {
    const { scrollTop, clientHeight } = this.element;
    if (!clientHeight) return;
    const first = this.#rowAt(scrollTop - clientHeight);
    const last = this.#rowAt(scrollTop + 2 * clientHeight);
    let inComment = false;
    for (let n = 0; n <= last; n++) {
      if (n >= first) this.#colourRow(n, inComment);
      inComment = leavesCommentOpen(this.#lines[n], inComment);
    }
  }

  /** @param {number} n @param {boolean} inComment */
  #colourRow(n, inComment) {
    const row = this.#rows[n];
    if (row.dataset.line !== `${n + 1}`) row.dataset.line = `${n + 1}`;
    if (this.#coloured.get(row) === inComment) return;
    this.#coloured.set(row, inComment);
    const parts = pieces(this.#lines[n], inComment);
    fill(row, ...parts.map(({ kind, text }) => (kind ? h("span", { class: kind }, text) : text)));
  }
}
