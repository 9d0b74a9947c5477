/** Balloon help: a pile says what it takes and what leaves it. */

import { clamp, definitions, fill, h, onResize, stylesheet } from "../../common/dom.js";
import { announce } from "../../desktop/words.js";
import { inMyLanguage } from "../../language/language.js";
import { ptr, tr } from "./i18n.js";
import { placeName } from "./narration.js";

/** @import { Where } from "./types.js" */

await stylesheet(import.meta.resolve("./balloons.css"));

const [MARGIN, TAIL] = [6, 10];

export class Balloons {
  /** While on, pointing at a pile explains it and plays nothing. */
  isOn = false;
  /** Where the keyboard is. @type {() => Where | undefined} */
  cursor = () => undefined;
  #board;
  #say;
  #element = h("div", { class: "balloon", role: "tooltip" });
  /** @type {number | undefined} */
  #depot;

  /**
   * @param {import("./board.js").Board} board @param {import("./player-actions.js").Outputs["say"]} say
   * @param {AbortSignal} signal
   */
  constructor(board, say, signal) {
    this.#board = board;
    this.#say = say;
    const { element } = board;
    /** @param {PointerEvent} event */
    const explainAt = ({ clientX, clientY }) => {
      const { left, top } = element.getBoundingClientRect();
      this.#show(board.find({ x: clientX - left, y: clientY - top })?.depot);
    };
    /** @param {PointerEvent} event */
    const press = (event) => {
      if (!this.isOn && event.button !== 2) return this.#show(undefined);
      event.stopImmediatePropagation();
      explainAt(event);
    };
    element.addEventListener("pointerdown", press, { capture: true });
    element.addEventListener("pointermove", (event) => this.isOn && explainAt(event));
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || (!this.isOn && this.#depot === undefined)) return;
      event.preventDefault();
      this.stop();
    });
    element.addEventListener("blur", () => this.#show(undefined));
    onResize(element, () => this.#show(undefined), signal);
  }

  toggle() {
    if (this.isOn) return this.stop();
    this.isOn = true;
    this.#board.element.classList.add("explaining");
    const actions = [{ label: tr("Done"), run: () => this.stop() }];
    this.#say({ tone: "prompt", text: tr("Point at or tap a pile to see its rules."), actions });
    this.follow();
  }

  stop() {
    this.#show(undefined);
    if (!this.isOn) return;
    this.isOn = false;
    this.#board.element.classList.remove("explaining");
    this.#say();
  }

  /** Goes with the keyboard's cursor. */
  follow() {
    this.#show(this.isOn ? this.cursor()?.depot : undefined);
  }

  /** @param {number | undefined} depot */
  #show(depot) {
    if (depot === this.#depot) return;
    this.#depot = depot;
    const { view, element } = this.#board;
    const rules = view.layout.explanations.find(({ depots }) => depots.includes(depot ?? -1));
    if (depot === undefined || !rules) return this.#element.remove();
    const refusals = rules.refusals.map((reason) =>
      tr("“{words}”", { words: inMyLanguage(reason) }),
    );
    /** @type {[string, string][]} */
    const all = [
      [ptr("pile", "Takes"), rules.takes],
      [ptr("pile", "Refusals"), refusals.join("\n")],
      [ptr("pile", "Gives"), rules.gives],
      [ptr("pile", "A tap"), rules.tap],
      [ptr("pile", "By itself"), rules.reflexes],
    ];
    const rows = all.filter(([, text]) => text);
    const name = placeName(view, depot);
    fill(this.#element, h("b", {}, name), h("dl", {}, ...definitions(rows)));
    element.append(this.#element);
    this.#place(depot);
    announce(`${name}. ${rows.map((row) => row.join(": ")).join(" ")}`);
  }

  /** Puts the balloon below the pile's top card if there is room, else above it. @param {number} depot */
  #place(depot) {
    const [{ geometry, element: felt }, balloon] = [this.#board, this.#element];
    const { x, y } = geometry.cards[depot][this.#board.top(depot).index] ?? geometry.slots[depot];
    const [width, height] = [balloon.offsetWidth, balloon.offsetHeight];
    const reach = geometry.card.height * 0.4 + TAIL;
    const isBelow = y + reach + height + MARGIN < felt.clientHeight || y < felt.clientHeight / 2;
    const left = clamp(x - width / 2, MARGIN, felt.clientWidth - width - MARGIN);
    const top = isBelow ? y + reach : y - reach - height;
    balloon.classList.toggle("above", !isBelow);
    balloon.style.left = `${left}px`;
    balloon.style.top = `${clamp(top, MARGIN, felt.clientHeight - height - MARGIN)}px`;
    balloon.style.setProperty("--tail", `${clamp(x - left, 16, width - 16)}px`);
  }
}
