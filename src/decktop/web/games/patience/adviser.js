/** The solver at the player's side. It only asks questions, and plays as the player would. */

import { confirmed } from "../../desktop/dialogs.js";
import { onSetting, setSetting, setting } from "../../desktop/settings.js";
import { joined } from "../../language/language.js";
import { ask } from "../../transport/requests.js";
import { transport } from "../../transport/transport.js";
import { ntr, ptr, tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";
import { ALWAYS_TELL } from "./options.js";
import { clearMarks, markMovable, showMove } from "./show-move.js";

/** @import { Message } from "../../desktop/game-frame.js" */

const PACE_MS = { hints: 450, solution: 450, finish: 110 };
/** Background questions wait, so that quick play does not ask them for every position. */
const SETTLE_MS = 300;
const WARM_UP_MS = 1500;
/** Where warming up has a cost, it is only for a player who has taken a hint, and after a move. */
const TAKES_HINTS = "patience.takes-hints";

/** Why there is no hint. @param {{isStuck: boolean}} answer */
const noHint = ({ isStuck }) =>
  isStuck
    ? tr("There is no useful move.")
    : tr("I found nothing, but there may still be a way on.");

export class Adviser {
  /** What is being played by itself. @type {keyof typeof PACE_MS | null} */
  running = null;
  /** The moves that finish the game, if it is as good as won. @type {string[] | null} */
  finishing = null;
  #controls;
  /** Aborts the questions and timers that are about the position as it stands. */
  #position = new AbortController();
  /** Each is put once, or repeated presses would use up the browser's few connections. @type {Map<string, Promise<any>>} */
  #asked = new Map();
  /** Whether the player has asked for something here, which news from the background must not hide. */
  #isEngaged = false;
  /** A solution that is being stepped through. @type {{moves: string[], at: number} | null} */
  #solution = null;
  /** @type {object | null} */
  #ownMove = null;
  #next = () => {};
  #warming = 0;

  /** @param {import("./types.js").TableControls} controls */
  constructor(controls) {
    this.#controls = controls;
    if (transport.can.warmUp) this.#warmUp();
    controls.signal.addEventListener("abort", () => {
      clearTimeout(this.#warming);
      this.#position.abort();
    });
    onSetting(ALWAYS_TELL.key, () => this.stop(), controls.signal);
    this.#askInBackground();
  }

  /** @param {object | null} move What led to the new position, if this page sent it. */
  moved(move) {
    if (move === null || move !== this.#ownMove || !this.#isPlaying)
      [this.running, this.#solution] = [null, null];
    this.#resetForPosition();
    if (move && setting(TAKES_HINTS, false)) this.#warmUp();
    if (this.running === "hints") this.#playHint();
    else if (this.#solution) this.#showStep();
    else this.#askInBackground();
  }

  stop() {
    [this.running, this.#solution] = [null, null];
    this.#resetForPosition();
    this.#controls.say({ text: "" });
    this.#askInBackground();
  }

  /** Stops playing by itself, when the player looks away. */
  pause() {
    if (this.running) this.stop();
  }

  async hint() {
    if (!(await this.#mayHint())) return;
    this.#interrupt();
    if (!transport.can.warmUp && !setting(TAKES_HINTS, false)) setSetting(TAKES_HINTS, true);
    const answer = await this.#wait("hint", tr("Looking for a hint…"));
    if (!answer) return;
    const text = answer.move ? showMove(this.#controls.board, answer.move) : noHint(answer);
    this.#controls.say({ headline: answer.reason ?? "", text, tone: "prompt" });
  }

  showMoves() {
    this.#interrupt();
    const { cards, taps } = markMovable(this.#controls.board);
    const parts = [
      cards ? ntr("{n} card can move.", "{n} cards can move.", cards) : tr("No card can move."),
      taps > 0 && ntr("{n} place can be tapped.", "{n} places can be tapped.", taps),
    ];
    this.#controls.say({ text: joined(...parts), tone: "prompt" });
  }

  async playForMe() {
    if (this.running) return this.stop();
    if (!(await this.#mayHint())) return;
    this.stop();
    this.#resetForPosition();
    this.running = "hints";
    this.#playHint();
  }

  finish() {
    if (!this.finishing) return;
    this.#solution = { moves: this.finishing, at: 0 };
    this.#run("finish");
  }

  /** @param {boolean} isAsked Rather than told all the time. */
  async outlook(isAsked = true) {
    if (isAsked) this.#interrupt();
    const tone = isAsked ? "prompt" : "hint";
    const say = (/** @type {Message} */ message) =>
      (isAsked || !this.#isEngaged) && this.#controls.say(message);
    const answer = await this.#search(tone, say);
    if (answer?.verdict === "won") {
      const action = this.finishing
        ? { label: tr("Finish"), run: () => this.finish() }
        : { label: tr("Show Solution"), run: () => this.#stepThrough(answer.line) };
      const text = answer.reshuffles
        ? tr("Seeing every card: it can be won, but the win depends on a reshuffle.")
        : tr("Seeing every card: this game can be won.");
      say({ tone, text, actions: [action] });
    }
  }

  /** Shows a solution's first move or, asked again, plays on. */
  async showSolution() {
    if (this.#solution && !this.running) return this.#next();
    this.#interrupt();
    const answer = await this.#search("prompt");
    if (answer?.verdict === "won") this.#stepThrough(answer.line);
  }

  get #isPlaying() {
    return this.#controls.board.view.status === "playing";
  }

  /** Has the solver compile this design and learn it, so that no question need wait for that. */
  #warmUp() {
    this.#warming ||= setTimeout(async () => {
      const { signal } = this.#controls;
      if ((await this.#ask("prepare", signal))?.mustLearn) await this.#ask("learn", signal);
    }, WARM_UP_MS);
  }

  #interrupt() {
    if (this.running || this.#solution) this.stop();
    this.#isEngaged = true;
  }

  #resetForPosition() {
    this.#position.abort();
    this.#position = new AbortController();
    this.#asked = new Map();
    this.#isEngaged = false;
    this.finishing = null;
    clearMarks(this.#controls.board);
  }

  /** @param {number} ms @param {() => void} act */
  #later(ms, act) {
    const timer = setTimeout(act, ms);
    this.#position.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** Asks the solver. Gives null if the position has changed, or there was no answer. @param {string} question @returns {Promise<any>} */
  async #ask(question, signal = this.#position.signal) {
    const [asked, path] = [this.#asked, `patience/${this.#controls.id}/${question}`];
    if (!asked.has(question)) asked.set(question, ask("POST", path, undefined, signal));
    try {
      const answer = await asked.get(question);
      return signal.aborted ? null : answer;
    } catch (error) {
      asked.delete(question);
      if (signal.aborted || ["prepare", "learn", "finish"].includes(question)) return null;
      [this.running, this.#solution] = [null, null];
      this.#controls.say({ tone: "refusal", text: /** @type {Error} */ (error).message });
      return null;
    }
  }

  /** Asks the solver, and says `text` if it takes a while. @param {string} question @param {string} text */
  async #wait(question, text, say = this.#controls.say) {
    let isDone = false;
    this.#later(SETTLE_MS, () => isDone || say({ text }));
    const answer = await this.#ask(question);
    isDone = true;
    return answer;
  }

  #askInBackground() {
    const { view } = this.#controls.board;
    if (view.status === "won" || !view.hand.isJudged) return;
    this.#later(SETTLE_MS, async () => {
      if (ALWAYS_TELL.checked()) this.outlook(false);
      const hides = view.piles.some(
        (pile, n) =>
          !(n in view.taps) &&
          pile.some(([, face]) => !face) &&
          view.layout.depots[n].type !== "Foundation",
      );
      if (!view.moves || hides || !this.#isPlaying) return;
      const answer = await this.#ask("finish");
      if (!answer?.line) return;
      this.finishing = answer.line;
      if (this.#isEngaged) return;
      const actions = [{ label: tr("Finish"), run: () => this.finish() }];
      this.#controls.say({ tone: "prompt", text: tr("This game is as good as won."), actions });
    });
  }

  /** Asks if the game can be won, and reports any verdict but a win. @param {Message["tone"]} tone */
  async #search(tone, say = this.#controls.say) {
    const { board, play } = this.#controls;
    const answer = await this.#wait("outlook", tr("Searching, with every card in view…"), say);
    if (answer?.verdict === "unseen")
      say({ tone, text: tr("I cannot know while some cards are unseen. Hints still work.") });
    if (answer?.verdict === "unknown")
      say({ tone, text: tr("Seeing every card: unknown. The search was too long.") });
    if (answer?.verdict !== "lost") return answer;
    const lost = tr("Seeing every card: this game cannot be won.");
    say({ tone, text: lost });
    const back = await this.#ask("retreat");
    if (back?.undos) {
      const label = ntr("Undo {n} Move", "Undo {n} Moves", back.undos);
      const note = board.view.layout.reshuffles
        ? tr(
            "Seeing every card: from here it can be won, but that may depend on foreseeing the reshuffles.",
          )
        : tr("Seeing every card: from here it can be won.");
      const run = () => play({ do: "undo", count: back.undos }, note);
      say({ tone, text: joined(lost, tr("It could be, earlier.")), actions: [{ label, run }] });
    } else if (back?.isSure) {
      say({ tone, text: joined(lost, tr("It was lost from the deal.")) });
    }
    return answer;
  }

  /** Asks the player first, if the design has hints off. */
  async #mayHint() {
    const key = `patience.hints.${this.#controls.id}`;
    if (this.#controls.board.view.layout.offersHints || setting(key, false)) return true;
    const why = tr("Its designer meant it to be played without them.");
    const isWanted = await confirmed(tr("Hints are off in this game"), why, tr("Turn Them On"), {
      art: PATIENCE,
    });
    if (isWanted) setSetting(key, true);
    return isWanted;
  }

  /** @param {object} move */
  #send(move) {
    this.#ownMove = move;
    this.#controls.play(move);
  }

  async #playHint() {
    const actions = [{ label: tr("Stop"), run: () => this.stop() }];
    this.#controls.say({ text: tr("The computer is playing, without peeking."), actions });
    const [began, answer] = [performance.now(), await this.#ask("hint")];
    if (answer?.move) {
      showMove(this.#controls.board, answer.move);
      const move = { do: "play", move: answer.move, byComputer: true };
      this.#later(began + PACE_MS.hints - performance.now(), () => this.#send(move));
    } else if (answer) {
      this.running = null;
      this.#controls.say({ text: noHint(answer), tone: "prompt" });
    }
  }

  /** @param {string[]} moves */
  #stepThrough(moves) {
    this.#solution = { moves, at: 0 };
    this.#run(null);
  }

  /** @param {Adviser["running"]} running */
  #run(running) {
    this.running = running;
    this.#resetForPosition();
    this.#showStep();
  }

  #showStep() {
    const solution = this.#solution;
    if (!solution) return;
    const { signal } = this.#position;
    /** Goes one move on or back, but only once until the next view. @param {1 | -1} by */
    const step = (by) => {
      if (signal.aborted) return;
      this.#position.abort();
      const move = {
        do: "play",
        move: solution.moves[solution.at],
        byComputer: this.running !== "finish",
      };
      solution.at += by;
      this.#send(by > 0 ? move : { do: "undo" });
    };
    if (this.running) this.#later(PACE_MS[this.running], () => step(1));
    if (this.running === "finish") return this.#controls.say({ text: tr("Finishing…") });
    const stop = () => {
      this.running = null;
      if (!signal.aborted) this.#run(null);
    };
    const actions = this.running
      ? [{ label: tr("Stop"), run: stop }]
      : [
          { label: ptr("solution", "Back"), run: () => solution.at > 0 && step(-1) },
          { label: ptr("solution", "Next"), run: () => step(1) },
          { label: ptr("solution", "Play"), run: () => signal.aborted || this.#run("solution") },
        ];
    const text = tr("{step} of {steps}: {move}", {
      step: solution.at + 1,
      steps: solution.moves.length,
      move: showMove(this.#controls.board, solution.moves[solution.at]),
    });
    this.#controls.say({ text, tone: this.running ? "hint" : "prompt", actions });
    this.#next = () => step(1);
  }
}
