/** What surrounds every game's table: a toolbar, a row of facts, and a line for messages. */

import { fill, h, keepFocus, setText } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { joined } from "../language/language.js";
import { NEW, RULES, UNDO } from "./icon-art.js";
import { liveMessage } from "./outage.js";
import { pixelArt } from "./pixel-art.js";
import { HELP_KEYS, invoke, shortcutText } from "./shortcuts.js";
import { isSecondClick } from "./stray-presses.js";
import { openWindow } from "./windows.js";
import { announce } from "./words.js";

/** @import { Command } from "./types.js" */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [headline]
 * @property {"hint" | "prompt" | "refusal" | "won" | "lost"} [tone] A prompt is a hint that matters.
 * @property {Pick<Command, "label" | "run">[]} [actions]
 */

/** How the commands that games share look, and their keys. Each game adds what they do. */
export const NEW_GAME = { label: tr("New Game"), keys: ["n"], icon: NEW };
export const UNDO_MOVE = {
  label: tr("Undo"),
  keys: ["z", "mod+z", "u"],
  icon: UNDO,
  repeats: true,
};

/** The facts that the Control Panel can hide. @type {Record<string, string>} */
const FACT_LABELS = { Time: tr("Time"), Score: tr("Score"), Best: tr("Best") };

/** Makes the Rules command, which comes last in a game's toolbar and menu. @param {string} key Of the window that has the rules. */
export function rulesCommand(key, kind = "rules") {
  return { label: tr("Rules"), keys: HELP_KEYS, icon: RULES, run: () => openWindow(kind, key) };
}

export class GameFrame {
  #tools;
  #factList = h("dl", { class: "facts" });
  /** @type {Map<string, HTMLElement>} */
  #facts = new Map();
  #words = h("p");
  #line = h("div", { class: "message" }, this.#words);
  /** @type {NonNullable<Message["actions"]>} */
  #actions = [];
  #said = "";

  /** @param {Command[]} commands @param {HTMLElement} table */
  constructor(commands, table) {
    this.#tools = commands.map((command) => ({ command, element: tool(command) }));
    const tools = h("div", { class: "tools" }, ...this.#tools.map(({ element }) => element));
    const bar = h("div", { class: "toolbar" }, tools, this.#factList);
    this.element = h("div", { class: "game-frame" }, bar, table, this.#line);
  }

  /** Shows which tools can be used now. They stay focusable, so that the focus is never lost. */
  refreshTools() {
    for (const { command, element } of this.#tools) {
      element.ariaDisabled = String(!(command.enabled?.() ?? true));
    }
  }

  /**
   * Shows a fact, or with null hides it. Facts keep their first order.
   * @param {string} name The same in every language, since styles know a fact by it.
   * @param {string | number | Node | null} value
   * @param {string} label What the player reads. The facts that games share have one already.
   */
  setFact(name, value, label = FACT_LABELS[name] ?? name) {
    let cell = this.#facts.get(name);
    if (!cell) {
      cell = h("dd");
      this.#facts.set(name, cell);
      this.#factList.append(h("div", { "data-fact": name }, h("dt", {}, label), cell));
    }
    /** @type {HTMLElement} */ (cell.parentElement).hidden = value === null;
    if (value instanceof Node) cell.append(value);
    else setText(cell, String(value ?? ""));
  }

  /** Shows a message; all but hints are also spoken. @param {Message} message */
  say({ text, headline = "", tone = "hint", actions = [] }) {
    const words = joined(headline, text);
    const said = [words, ...actions.map(({ label }) => label)].join();
    this.#actions = actions;
    const isNew = said !== this.#said;
    if (!isNew && tone !== "refusal") return;
    this.#said = said;
    this.#line.dataset.tone = tone;
    const lead = headline ? [h("strong", {}, headline), " "] : [];
    if (isNew) fill(this.#words, ...lead, liveMessage(text));
    // Buttons that stay are left in place, so that they can be pressed again and again.
    const shown = [...this.#line.querySelectorAll("button")];
    if (
      shown.map(({ textContent }) => textContent).join() !==
      actions.map(({ label }) => label).join()
    ) {
      fill(this.#line, this.#words, ...actions.map(({ label }, n) => this.#actionButton(label, n)));
    }
    if (tone !== "hint") announce(this.#words.textContent ?? "");
  }

  /** Makes a button whose quick second press counts only if the message has changed. @param {string} label @param {number} n */
  #actionButton(label, n) {
    let pressedAt = "";
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (isSecondClick(event) && pressedAt === this.#said) return;
      pressedAt = this.#said;
      this.#actions[n].run();
    };
    return h("button", { type: "button", class: "button", "data-repeats": true, onclick }, label);
  }
}

/** @param {Command} command */
function tool(command) {
  const shortcut = command.keys && shortcutText(command.keys[0]);
  return h(
    "button",
    {
      type: "button",
      class: "button tool",
      title: shortcut && `${command.label} (${shortcut})`,
      "aria-keyshortcuts": shortcut,
      "data-repeats": command.repeats,
      onmousedown: keepFocus,
      onclick: () => invoke(command, false),
    },
    command.icon && pixelArt(command.icon),
    h("span", {}, command.label),
  );
}
