/** The console: evaluates an expression on the board as it stands. */

import { entryField, fill, h, popup } from "../../../common/dom.js";
import { ask } from "../../../transport/requests.js";
import { nameOf } from "../narration.js";

/** @typedef {{message: string, column?: number, excerpt?: string}} Mistake */
/** @typedef {{value?: string, kind?: string, errors: Mistake[]}} Answer */

const ENTRIES_KEPT = 100;

export class ExpressionConsole {
  #table;
  #log = h(
    "div",
    { class: "console-log listing", role: "log", "aria-label": "Results", tabindex: 0 },
    h(
      "p",
      { class: "studio-note" },
      "Try count(Tableau) or top(depot).rank. Choosing a depot sets depot and top; " +
        "choosing a card sets card, pile and source. ↑ brings back what you typed.",
    ),
  );
  #depots = h("select", { "aria-label": "depot" });
  #cards = h("select", { "aria-label": "card" });
  #field = entryField(
    { "aria-label": "Expression", placeholder: "Expression", autocapitalize: "off" },
    (expression) => this.#evaluate(expression),
  );
  /** The last is what is being typed. */
  #history = [""];
  #recalled = 0;
  element = h(
    "div",
    { class: "console", lang: "en" },
    this.#log,
    h(
      "div",
      { class: "console-entry" },
      h("label", {}, "depot", popup(this.#depots)),
      h("label", {}, "card", popup(this.#cards)),
      this.#field,
    ),
  );

  /** @param {import("./live-table.js").LiveTable} table */
  constructor(table) {
    this.#table = table;
    this.#field.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || event.isComposing || this.#history[this.#recalled + step] === undefined) return;
      event.preventDefault();
      if (this.#recalled === this.#history.length - 1)
        this.#history[this.#recalled] = this.#field.value;
      this.#recalled += step;
      this.#field.value = this.#history[this.#recalled];
    });
    // A letter typed in a menu looks for a name, and is not the table's shortcut.
    for (const menu of [this.#depots, this.#cards])
      menu.addEventListener(
        "keydown",
        (event) => event.key.length === 1 && event.stopPropagation(),
      );
    this.listChoices();
  }

  /** Lists the board's depots and cards. A chosen card stays chosen as it moves. */
  listChoices() {
    const { view } = this.#table;
    const depots = view?.layout.depots ?? [];
    const piles = depots.flatMap(({ name }, n) => {
      const cards = view?.piles[n].map((card) => new Option(nameOf(card), `${card[0]}`)) ?? [];
      return cards.length ? [h("optgroup", { label: name }, ...cards.reverse())] : [];
    });
    offer(
      this.#depots,
      depots.map(({ name }) => new Option(name, name)),
    );
    offer(this.#cards, piles);
  }

  /** Evaluates it, and leaves it in the field to be taken apart. @param {import("./types.js").Question} question */
  tryOut({ expression, depot, card }) {
    this.#depots.value = depot ?? "";
    this.#cards.value = `${card ?? ""}`;
    this.#evaluate(expression);
    this.#field.value = expression.replace(/\n/g, " ");
    this.#field.focus();
  }

  /** @param {string} expression */
  #evaluate(expression) {
    if (!expression.trim()) return;
    this.#history = [...this.#history.slice(0, -1).filter((old) => old !== expression), expression];
    this.#recalled = this.#history.push("") - 1;
    this.#field.value = "";
    const [depot, card] = [this.#depots.value || null, this.#cards.value];
    const names = [
      depot && `depot: ${depot}`,
      card && `card: ${this.#cards.selectedOptions[0].text}`,
    ];
    const given = h("small", {}, names.filter(Boolean).join(", "));
    const entry = h("div", {}, h("div", { class: "asked" }, expression, " ", given));
    this.#log.append(entry);
    if (this.#log.childElementCount > ENTRIES_KEPT) this.#log.firstElementChild?.remove();
    this.#table.inTurn(async () => {
      entry.append(...told(await this.#ask({ expression, depot, card: card ? +card : null })));
      this.#log.scrollTop = this.#log.scrollHeight;
    });
  }

  /** @param {import("./types.js").Question} question @returns {Promise<Answer>} */
  async #ask(question) {
    if (!this.#table.view) return { errors: [{ message: "There is no board yet." }] };
    const asked = ask("POST", "studio/console", { ...this.#table.trial, ...question });
    return asked.catch(({ message }) => ({ errors: [{ message }] }));
  }
}

/** @param {HTMLSelectElement} select @param {HTMLElement[]} choices */
function offer(select, choices) {
  const { value } = select;
  fill(select, new Option("none", ""), ...choices);
  select.value = value;
  if (select.selectedIndex < 0) select.value = "";
}

/** @param {Answer} answer */
function told({ value, kind, errors }) {
  if (!errors.length) return [h("div", { class: "answer" }, value, " ", h("small", {}, kind))];
  return errors.map(({ message, column, excerpt }) =>
    h(
      "div",
      { class: "mistake" },
      excerpt && h("pre", { "aria-hidden": "true" }, excerpt),
      column ? `Column ${column}: ${message}` : message,
    ),
  );
}
