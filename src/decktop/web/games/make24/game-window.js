/** The window in which Make 24 is played. */

import { button, h, optionsOf, popup } from "../../common/dom.js";
import { showError } from "../../desktop/dialogs.js";
import { GameFrame } from "../../desktop/game-frame.js";
import { highScores } from "../../desktop/high-scores.js";
import { sound } from "../../desktop/sound.js";
import { Table } from "../../desktop/table.js";
import { announce, clockText } from "../../desktop/words.js";
import { Board } from "./board.js";
import { commandsFor } from "./commands.js";
import { showHighScores } from "./dialogs.js";
import { tr } from "./i18n.js";
import { watchKeys } from "./keyboard.js";
import { GRADES, instruction, LEVELS, setAsideNote, spokenCard, spokenStep } from "./wording.js";

/** @import { Choice, Operator, View } from "./types.js" */

const NOTHING = { first: null, operator: null };
/** Long enough for a hurried last click or key not to dismiss the result. */
const RESULT_DELAY_MS = 700;

/** @type {import("../../desktop/types.js").Opener} */
export async function openGameWindow(window) {
  const view = await Table.open("make24", "own", {});
  window.heading = "Make 24";
  window.idealSize = { width: 800, height: 700 };
  window.grows = true;
  new GameWindow(window, view);
}

class GameWindow {
  #view;
  /** @type {Choice} */
  #choice = NOTHING;
  /** @type {Table<View, View>} */
  #table;
  #board;
  #frame;
  #commands;
  #timedBox = h("input", { type: "checkbox" });
  #levels = h("select", { "aria-label": tr("Hands to deal") }, ...optionsOf(LEVELS));
  /** @type {number | null} */
  #best = null;
  #finishedAt = 0;
  #dailyButton = button(tr("Daily"), () => this.#commands.daily.run());

  /** @param {import("../../desktop/window.js").DesktopWindow} window @param {View} view */
  constructor(window, view) {
    const { signal } = window;
    this.#view = view;
    this.#table = new Table(
      "make24",
      "own",
      {
        view: (next, [setAside], move) => this.#take(next, move, setAside),
        refused: (text) => this.#refused(text),
        tick: () => this.#showClock(),
      },
      signal,
    );
    const acts = {
      card: (/** @type {number} */ place) => this.#table.inTurn(() => this.#chooseCard(place)),
      sign: (/** @type {Operator} */ sign) => this.#table.inTurn(() => this.#chooseSign(sign)),
      typed: (/** @type {string} */ text) =>
        this.#table.inTurn(() =>
          this.#table.send(this.#view.outcome ? { do: "redraw" } : { do: "type", text }),
        ),
    };
    this.#board = new Board(acts, signal);
    this.#commands = commandsFor(
      () => this.#view,
      this.#table,
      () => this.#showScores(),
    );
    const { redraw, undo, hint, call, solutions, timed, daily, scores, statistics, rules } =
      this.#commands;
    this.#frame = new GameFrame([redraw, undo, hint, solutions, rules], this.#board.element);
    this.#board.element.before(this.#modeBar());
    window.menus = [
      {
        title: tr("Game"),
        items: [
          ...[redraw, daily, timed, null, undo, null],
          ...[hint, call, solutions, null, scores, statistics, rules],
        ],
      },
    ];
    this.#frame.element.classList.add("make24");
    window.body.append(this.#frame.element);
    const isUntouched = () => this.#choice.first === null && !this.#view.steps.length;
    watchKeys(window, this.#board, acts.sign, () => this.#setChoice(NOTHING), isUntouched);
    this.#render();
    this.#scores().catch(() => {});
  }

  #modeBar() {
    this.#timedBox.addEventListener("change", this.#commands.timed.run);
    this.#levels.addEventListener("change", () =>
      this.#table.play({ do: "level", level: this.#levels.value }),
    );
    return h(
      "div",
      { class: "mode-bar" },
      h("label", { class: "check" }, this.#timedBox, tr("Limited Time")),
      popup(this.#levels),
      this.#dailyButton,
    );
  }

  /** @param {number} place */
  #chooseCard(place) {
    const [{ first, operator }, { values, outcome, round }] = [this.#choice, this.#view];
    if (round?.isOver) return;
    if (outcome) {
      // The second half of a double-click on the last card must not deal the win away.
      if (performance.now() - this.#finishedAt > 500) this.#table.send({ do: "redraw" });
    } else if (!values[place] || values.filter(Boolean).length === 1) {
      return;
    } else if (first !== null && first !== place && operator) {
      this.#table.send({ do: "merge", first, operator, second: place });
    } else {
      this.#setChoice(first === place ? NOTHING : { first: place, operator: null });
      sound("lift");
    }
  }

  /** @param {Operator} operator */
  #chooseSign(operator) {
    const { first } = this.#choice;
    if (first !== null) this.#setChoice({ first, operator });
    else if (this.#commands.hint.enabled()) this.#refused(tr("Choose a card first, then a sign."));
  }

  /** @param {Choice} choice */
  #setChoice(choice) {
    this.#choice = choice;
    this.#render();
  }

  /** @param {string} text */
  #refused(text) {
    this.#render();
    if (this.#view.round?.isOver) return;
    this.#frame.say({ tone: "refusal", text });
    sound("refuse");
  }

  /** @param {View} view @param {{do: string} | null} move @param {View} [setAside] */
  #take(view, move, setAside) {
    const before = this.#view;
    const isNewHand = view.hand !== before.hand;
    const hasEnded = view.round?.isOver && !before.round?.isOver;
    const hasChanged = isNewHand || view.steps.length !== before.steps.length;
    this.#view = view;
    if (hasChanged || hasEnded || view.outcome) this.#choice = NOTHING;
    if (isNewHand) {
      this.#board.field.value = "";
      const cards = view.cards.map((_, place) => spokenCard(view, place)).join("; ");
      announce(tr("Dealt: {cards}.", { cards }));
    } else if (move?.do === "merge") {
      announce(spokenStep(view.steps[view.steps.length - 1]));
    }
    if (move && view.outcome && !before.outcome) {
      this.#finishedAt = performance.now();
      sound(view.outcome === "miscalled" ? "lose" : "win", 150);
    }
    this.#render(setAside && setAsideNote(setAside));
    if (hasEnded) {
      sound("lose");
      setTimeout(() => this.#showScores(view.round), RESULT_DELAY_MS);
    } else if (view.round?.number !== before.round?.number) {
      this.#scores().catch(() => {});
    }
  }

  async #scores() {
    const results = await highScores("make24", "timed");
    this.#best = results[0]?.score ?? null;
    this.#showFacts();
    return results;
  }

  /** @param {View["round"]} [ended] */
  #showScores(ended) {
    this.#scores().then(
      (results) => showHighScores(results, ended),
      (error) => showError(tr("The high scores could not be read"), error),
    );
  }

  /** @param {import("../../desktop/game-frame.js").Message} [note] In place of the instruction. */
  #render(note) {
    const [view, { redraw, call, again, timed, daily }] = [this.#view, this.#commands];
    const next = view.outcome
      ? [{ ...redraw, label: tr("Next Hand") }]
      : call.enabled()
        ? [call]
        : [];
    const actions = view.round?.isOver ? [{ ...timed, label: tr("Normal Mode") }, again] : next;
    this.#board.show(view, this.#choice);
    this.#frame.say({ ...(note ?? instruction(view, this.#choice)), actions });
    this.#frame.refreshTools();
    this.#timedBox.checked = timed.checked();
    Object.assign(this.#levels, { value: view.level, disabled: !daily.enabled() });
    this.#dailyButton.ariaDisabled = String(!daily.enabled());
    this.#showFacts();
  }

  #showFacts() {
    const [{ round, total, difficulty, daily }, frame] = [this.#view, this.#frame];
    const grade = difficulty ? GRADES[difficulty] : "?";
    frame.setFact("Hand", daily ? tr("Daily, {grade}", { grade }) : grade, tr("Hand"));
    frame.setFact("Score", round ? round.score : total);
    frame.setFact("Best", round && (this.#best ?? 0));
    this.#showClock();
  }

  #showClock() {
    const { round } = this.#view;
    const left = round && !round.isOver ? Math.ceil((round.deadline - this.#table.now) / 1000) : 0;
    this.#frame.setFact("Time", round && clockText(Math.min(left, 120) * 1000).padStart(5, "0"));
    this.#frame.element.classList.toggle("hurry", left > 0 && left <= 10);
  }
}
