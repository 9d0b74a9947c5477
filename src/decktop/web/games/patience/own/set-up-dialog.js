/**
 * The dialog in which a deal is pasted, tapped or typed. Its text is what counts: a tap writes it
 * afresh, and the host reads it and says what is wrong.
 */

import { cardName } from "../../../cards/names.js";
import { button, fill, h, keepFocus, setText } from "../../../common/dom.js";
import { capitalised } from "../../../desktop/words.js";
import { joined } from "../../../language/language.js";
import { ask } from "../../../transport/requests.js";
import { ptr, tr } from "../i18n.js";
import { placeName } from "../narration.js";
import { CardPicker, hasKeyboard, UNSEEN } from "./card-picker.js";
import { isDown, SmallTable, smallCard, smallCardName } from "./small-table.js";

/** @typedef {{layout: import("../types.js").Layout, pack: Record<string, number>, piles: string[][]}} Blank */
/**
 * What the host makes of a text; `patience/table/setting_up.py` builds it.
 * @typedef {object} Reading
 * @property {string[][] | null} piles Null if the cards could not be placed.
 * @property {Record<string, number>} named
 * @property {string[]} settings The lines that are not piles.
 * @property {string | null} note
 * @property {string | null} problem
 * @property {boolean} isUnfinished
 * @property {boolean} asksWhichWay
 */

/** @param {string} id @param {Blank} blank @param {string} text @returns {Promise<{text: string, isWanted: boolean}>} */
export function askForDeal(id, blank, text) {
  return new Promise((resolve) => new SetUpDialog(id, blank, text, resolve));
}

/** @param {string[]} pile */
function written(pile) {
  const words = pile.map((text) => (isDown(text) ? `<${text.toUpperCase()}>` : text)).join(" ");
  return words.replace(/\?\?( \?\?){6,}/g, (run) => `??x${(run.length + 1) / 3}`) || "--";
}

class SetUpDialog {
  #id;
  #blank;
  #names;
  /** @type {string[][]} */
  #piles = [];
  /** The host's last answer, unless the text is empty. @type {Reading | null} */
  #reading = null;
  /** Settles once the text as it stands has been read. @type {Promise<void> | null} */
  #busy = null;
  #chosen = 0;
  /** Whether the choice moves on when a pile has its dealt number of cards. */
  #movesOn = true;
  #text = h("textarea", {
    class: "field",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    wrap: "off",
    "aria-label": tr("The board as text"),
    placeholder: tr(
      "Paste or type a board here: a pile to a line, or rows as they lie on the table. ?? is a card that you have not seen.",
    ),
    oninput: () => this.#read(),
  });
  #table;
  #picker;
  #pileName = h("h3", { "aria-live": "polite" });
  #pileCards = h("div", { class: "chosen-cards" });
  #status = h("p", { role: "status" });
  #ways = h(
    "span",
    { class: "ways" },
    button(tr("They Are Piles"), () => this.#write(`${this.#text.value}\nlines = piles`)),
    button(tr("They Are Rows"), () => this.#write(`${this.#text.value}\nlines = rows`)),
  );
  #start = button(ptr("set-up", "Play"), () => this.#finish(), "default");
  /** @type {HTMLDialogElement} */
  #box;

  /** @param {string} id @param {Blank} blank @param {string} text @param {(result: {text: string, isWanted: boolean}) => void} done */
  constructor(id, blank, text, done) {
    const { depots } = blank.layout;
    this.#id = id;
    this.#blank = blank;
    this.#names = depots.map((_, n) => placeName(blank, n));
    this.#table = new SmallTable(depots, this.#names, (n) => this.#choose(n));
    this.#picker = new CardPicker(Object.keys(blank.pack), (face) => this.#place(face));
    this.#picker.field.addEventListener("keydown", (event) => this.#typed(event));
    this.#box = this.#built();
    this.#box.addEventListener("close", () => {
      this.#box.remove();
      done({ text: this.#text.value, isWanted: this.#box.returnValue === "play" });
    });
    document.body.append(this.#box);
    this.#box.showModal();
    this.#startOver(text);
    (hasKeyboard() ? this.#text : this.#box).focus();
    if (hasKeyboard()) this.#text.select();
  }

  #built() {
    const tools = [
      button(tr("Turn Over"), () =>
        this.#edit((pile) => pile.push(...pile.splice(-1).map(turned))),
      ),
      button(ptr("set-up", "Empty"), () => this.#edit((pile) => pile.splice(0))),
      button(tr("Rest Unseen"), () => this.#edit((pile) => pile.push(...this.#rest))),
      button(ptr("set-up", "Next"), () => this.#next()),
    ];
    for (const tool of tools) tool.addEventListener("mousedown", keepFocus);
    const title = tr("Set Up a Deal");
    return h(
      "dialog",
      { class: "dialog set-up", "aria-label": title, tabindex: -1 },
      h("h2", {}, title),
      h(
        "div",
        { class: "set-up-body" },
        this.#text,
        this.#table.element,
        h("div", { class: "chosen-pile" }, this.#pileName, this.#pileCards),
        h("div", { class: "pile-tools" }, this.#picker.field, ...tools),
        this.#picker.element,
      ),
      h("div", { class: "set-up-status" }, this.#status, this.#ways),
      h(
        "div",
        { class: "dialog-buttons" },
        button(ptr("set-up", "Clear"), () => this.#startOver("")),
        button(tr("Cancel"), () => this.#box.close()),
        this.#start,
      ),
    );
  }

  /** @param {string} text */
  #startOver(text) {
    this.#piles = structuredClone(this.#blank.piles);
    this.#chosen = this.#table.order.find((n) => this.#hasRoom(n)) ?? this.#table.order[0];
    [this.#movesOn, this.#reading] = [true, null];
    this.#write(text);
  }

  /** Tells whether a pile has fewer cards than a deal gives it. @param {number} n */
  #hasRoom(n) {
    const { depots } = this.#blank.layout;
    const { dealt, isGap, offTable } = depots[n];
    const isPlace = isGap && depots.some((each) => each.isGap && each.dealt.length);
    return !offTable && this.#piles[n].length < (isPlace ? 1 : dealt.length);
  }

  /** An unseen card for each that is still to be placed. */
  get #rest() {
    const all = Object.values(this.#blank.pack).reduce((sum, count) => sum + count);
    return Array(Math.max(0, all - this.#piles.flat().length)).fill(UNSEEN);
  }

  /** @param {string} face */
  #left(face) {
    const placed =
      this.#reading && !this.#reading.piles
        ? (this.#reading.named[face] ?? 0)
        : this.#piles.flat().filter((text) => text.toUpperCase() === face).length;
    return (this.#blank.pack[face] ?? 0) - placed;
  }

  /** @param {number} n */
  #choose(n) {
    [this.#chosen, this.#movesOn] = [n, this.#blank.layout.depots[n].isGap];
    this.#draw();
  }

  #next() {
    const { order } = this.#table;
    const at = order.indexOf(this.#chosen);
    const later = [...order.slice(at + 1), ...order.slice(0, at + 1)];
    this.#chosen = (this.#movesOn ? later.find((n) => this.#hasRoom(n)) : undefined) ?? later[0];
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    if (event.isComposing || this.#picker.field.value.trim()) return;
    if (event.key === "Enter") this.#next();
    if (event.key === "Backspace" && !event.repeat) this.#edit((pile) => pile.pop());
  }

  /** @param {string} face */
  #place(face) {
    if (face !== UNSEEN && this.#left(face) <= 0) return this.#refuse(face);
    const hadRoom = this.#hasRoom(this.#chosen);
    this.#edit((pile) => pile.push(face));
    const isFilled = hadRoom && !this.#hasRoom(this.#chosen);
    if (this.#movesOn && isFilled && this.#table.order.some((n) => this.#hasRoom(n))) this.#next();
  }

  /** @param {string} face */
  #refuse(face) {
    const n = this.#piles.findIndex((pile) => pile.some((text) => text.toUpperCase() === face));
    const card = capitalised(cardName(face));
    const text =
      n < 0
        ? tr("{card}: there is no such card to place.", { card })
        : tr("{card} is already placed: {place}.", { card, place: this.#names[n] });
    // After any answer that is on its way, which would otherwise take its place.
    Promise.resolve(this.#busy).then(() => this.#say(text, "refusal"));
  }

  /** Changes the chosen pile, unless that would wipe out a text that is yet to be put right. @param {(pile: string[]) => unknown} change */
  #edit(change) {
    if (this.#reading && !this.#reading.piles) {
      const first = tr("Correct the text first, or clear it.");
      return this.#say(joined(this.#reading.problem, first), "refusal");
    }
    change(this.#piles[this.#chosen]);
    const lines = this.#blank.layout.depots.flatMap(({ name }, n) =>
      this.#piles[n].length || this.#table.order.includes(n)
        ? [`${name}: ${written(this.#piles[n])}`]
        : [],
    );
    const settings = (this.#reading?.settings ?? []).filter((line) => !line.startsWith("origins"));
    this.#write([...lines, ...settings].join("\n"));
  }

  /** @param {string} text */
  #write(text) {
    this.#text.value = text;
    this.#read();
    this.#draw();
  }

  /** Has the host read the text, one request at a time, until the answer is for the text as it stands. */
  #read() {
    this.#busy ??= this.#fetch().finally(() => {
      this.#busy = null;
    });
  }

  async #fetch() {
    for (let text = null; text !== this.#text.value; ) {
      text = this.#text.value;
      try {
        const path = `patience/${this.#id}/set-up`;
        const reading = text.trim() ? await ask("POST", path, { text }) : null;
        if (text === this.#text.value) this.#adopt(reading);
      } catch (error) {
        this.#reading = null;
        this.#say(/** @type {Error} */ (error).message, "refusal");
      }
    }
  }

  /** @param {Reading | null} reading */
  #adopt(reading) {
    this.#reading = reading;
    if (!reading) this.#piles = structuredClone(this.#blank.piles);
    else this.#piles = reading.piles ?? this.#piles.map(() => []);
    if (!reading) this.#say(tr("Paste a board, or choose a pile and tap its cards."), "hint");
    else if (reading.problem) this.#say(reading.problem, reading.isUnfinished ? "hint" : "refusal");
    else this.#say(joined(tr("The deal is complete."), reading.note), "ready");
    this.#draw();
  }

  /** @param {string} text @param {"hint" | "refusal" | "ready"} tone */
  #say(text, tone) {
    setText(this.#status, text);
    this.#status.dataset.tone = tone;
  }

  #draw() {
    const pile = this.#piles[this.#chosen];
    const card = (/** @type {string} */ text, /** @type {number} */ n) => {
      const label = tr("Take out: {card}", { card: smallCardName(text) });
      return cardButton(label, () => this.#edit((cards) => cards.splice(n, 1)), smallCard(text));
    };
    const add = cardButton(tr("Add an unseen card"), () => this.#place(UNSEEN), `+${UNSEEN}`);
    add.classList.add("add");
    const hadFocus = this.#pileCards.contains(document.activeElement);
    fill(this.#pileCards, ...pile.map(card), add);
    if (hadFocus) add.focus();
    this.#pileCards.scrollLeft = this.#pileCards.scrollWidth;
    setText(this.#pileName, capitalised(this.#names[this.#chosen]));
    this.#table.show(this.#piles, this.#chosen);
    this.#picker.show((face) => this.#left(face));
    this.#ways.hidden = !this.#reading?.asksWhichWay;
    this.#start.ariaDisabled = String(!this.#isReady);
  }

  get #isReady() {
    return this.#reading !== null && !this.#reading.problem;
  }

  async #finish() {
    if (!this.#reading) this.#read();
    await this.#busy;
    if (this.#isReady) this.#box.close("play");
    else this.#status.dataset.tone = "refusal";
  }
}

/** @param {string} text */
const turned = (text) => (isDown(text) ? text.toUpperCase() : text.toLowerCase());

/** @param {string} label @param {() => void} onclick @param {Node | string} content */
function cardButton(label, onclick, content) {
  const attributes = { type: "button", "aria-label": label, title: label, onclick };
  return h("button", { ...attributes, onmousedown: keepFocus }, content);
}
