/** One draft being written: its text, its table and the tools, kept in step. */

import { button, fill, h, setText } from "../../../common/dom.js";
import { showError } from "../../../desktop/dialogs.js";
import { shortcutOf } from "../../../desktop/shortcuts.js";
import { openWindow } from "../../../desktop/windows.js";
import { announce } from "../../../desktop/words.js";
import { joined } from "../../../language/language.js";
import { ask, RETRY_MS, RequestError } from "../../../transport/requests.js";
import { ptr, tr } from "../i18n.js";
import { rulesPage } from "../text-windows.js";
import { ExpressionConsole } from "./console.js";
import { Editor } from "./editor.js";
import { faultButton, faultsPage, tally } from "./faults.js";
import { LiveTable } from "./live-table.js";
import { playtestPanel } from "./playtest.js";
import { downloadDraft, downloadDraftForCardz, saveToYourGames } from "./publishing.js";
import { Tabs } from "./tabs.js";

/** @import { Place, Trial, Verdict } from "./types.js" */

/** Long enough to pass over the keys of a word, and short enough to feel at once. */
const PAUSE_MS = 120;
const TABS = {
  text: ptr("tab", "Text"),
  table: ptr("tab", "Table"),
  tools: ptr("tab", "Tools"),
  faults: ptr("tab", "Faults"),
  console: ptr("tab", "Console"),
  playtest: ptr("tab", "Playtest"),
  rules: ptr("tab", "Rules"),
};

export class Workbench {
  #window;
  #draft;
  #editor;
  #table;
  #console;
  #playtest;
  #panes;
  #tools;
  #faults = h("div", { class: "fault-list" });
  #rules = h("div");
  #firstFault = h("div", { class: "first-fault" });
  #saving = h("p", { class: "saving" });
  #tally = tally([]);
  #timer = 0;
  #checking = new AbortController();
  #hasErrors = false;
  #listsOtherChoices = false;
  /** Whether a save or a download is under way. */
  #isPublishing = false;

  /** @param {import("../../../desktop/window.js").DesktopWindow} window @param {import("./drafts.js").Draft} draft */
  constructor(window, draft) {
    const { signal } = window;
    this.#window = window;
    this.#draft = draft;
    this.#editor = new Editor(draft.text, () => this.#edited(), signal);
    this.#table = new LiveTable(
      {
        shown: () => this.#console.listChoices(),
        goTo: (cause, text) => this.#goTo(cause, text),
        evaluate: (question) => {
          this.#panes.choose("tools");
          this.#tools.choose("console");
          this.#console.tryOut(question);
        },
      },
      signal,
    );
    this.#console = new ExpressionConsole(this.#table);
    this.#playtest = playtestPanel({
      design: () => (this.#hasErrors ? null : this.#editor.text),
      showDeal: (number) => {
        this.#panes.choose("table");
        this.#table.deal(number);
      },
      signal,
    });
    const tools = {
      faults: this.#faults,
      console: h("div", {}, this.#console.element),
      playtest: h("div", {}, this.#playtest.element),
      rules: this.#rules,
    };
    this.#tools = new Tabs(TABS.tools, tools, TABS);
    const panes = {
      text: h("div", { class: "studio-text" }, this.#editor.element, this.#firstFault),
      table: this.#table.element,
      tools: h("div", { class: "studio-tools" }, this.#tools.element, ...Object.values(tools)),
    };
    this.#panes = new Tabs(tr("Parts of the studio"), panes, TABS);
    const parts = [this.#bar(), this.#panes.element, ...Object.values(panes)];
    this.element = h("div", { class: "studio" }, ...parts);
    signal.addEventListener("abort", () => this.#stopChecking());
    this.showSaving();
    this.#check();
  }

  showSaving() {
    const { trouble, isBlank, isSaved, title } = this.#draft;
    const usual = isBlank ? tr("Saved as you type") : isSaved ? tr("Draft saved") : tr("Saving…");
    setText(this.#saving, trouble ? joined(tr("Not saved."), trouble) : usual);
    this.#saving.role = trouble ? "alert" : null;
    const heading = tr("Making {title}", { title });
    if (this.#window.heading !== heading) this.#window.heading = heading;
  }

  /** The commands as buttons, and in the window's menus too. */
  #bar() {
    /** @param {typeof downloadDraft} act */
    const oneAtATime = (act) => async () => {
      if (this.#isPublishing) return;
      this.#isPublishing = true;
      await act(this.#draft);
      this.#isPublishing = false;
    };
    const commands = [
      { label: tr("Drafts"), run: () => openWindow("patience-studio") },
      { label: tr("Save to Your games"), keys: ["mod+s"], run: oneAtATime(saveToYourGames) },
      { label: tr("Download"), run: oneAtATime(downloadDraft) },
    ];
    const forCardz = { label: tr("Download for Cardz"), run: oneAtATime(downloadDraftForCardz) };
    const houseRules = {
      label: tr("House Rules…"),
      enabled: () => !this.#hasErrors && Boolean(this.#table.view?.layout.options.length),
      run: () =>
        this.#chooseRules().catch((error) =>
          showError(tr("The rules could not be changed"), error),
        ),
    };
    this.#window.menus = [
      { title: tr("Design"), items: [...commands, forCardz] },
      { title: tr("Game"), items: [...this.#table.commands, null, houseRules] },
    ];
    // The menus' shortcuts are not heard while typing.
    this.#window.addEventListener("keydown", (event) => {
      if (shortcutOf(event) !== "mod+s") return;
      event.preventDefault();
      if (!event.repeat) commands[1].run();
    });
    const buttons = commands.map(({ label, run }) => button(label, run));
    return h("div", { class: "studio-bar" }, ...buttons, this.#saving);
  }

  /** Writes other choices into the text, so that the table and every tool follow them. */
  async #chooseRules() {
    const { askHouseRules } = await import("../rules-dialog.js");
    const note = tr("Your choices are written at the end of the text, under “chosen”.");
    const options = await askHouseRules(this.#table.view?.layout.options ?? [], note);
    if (!options) return;
    const old = this.#editor.text;
    const { text } = await ask("POST", "studio/chosen", { text: old, options });
    if (this.#editor.text !== old) return;
    this.#panes.choose("text");
    this.#editor.replace(text);
  }

  #edited() {
    this.#draft.edit({ text: this.#editor.text });
    this.showSaving();
    this.#stopChecking();
    this.#timer = setTimeout(() => this.#check(), PAUSE_MS);
  }

  /** Calls off the check that is under way, so that stale ones never queue. */
  #stopChecking() {
    clearTimeout(this.#timer);
    this.#checking.abort();
  }

  /** @param {boolean} [isSecondTry] */
  async #check(isSecondTry = false) {
    this.#stopChecking();
    this.#checking = new AbortController();
    const [{ signal }, trial] = [this.#checking, { ...this.#table.trial, text: this.#editor.text }];
    try {
      /** @type {Verdict} */
      const { faults, table } = await ask("POST", "studio/table", trial, signal);
      if (signal.aborted) return;
      this.#judged(trial, table);
      // The other choices take longer to check. Their faults stay listed meanwhile.
      const hasChoices = Boolean(table?.view.layout.options.length);
      if (!hasChoices || !this.#listsOtherChoices) this.#list(faults, trial.text);
      this.#listsOtherChoices &&= hasChoices;
      if (!hasChoices) return;
      const all = await ask("POST", "studio/faults", { text: trial.text }, signal);
      if (signal.aborted) return;
      if (this.#listsOtherChoices || all.faults.length > faults.length)
        this.#list(all.faults, trial.text);
      this.#listsOtherChoices = all.faults.length > faults.length;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (signal.aborted) return;
      // It is no fault of the text that Decktop is away, or has lost a worker once.
      if (!error.status || !isSecondTry) {
        this.#timer = setTimeout(() => this.#check(error.status > 0), RETRY_MS);
        return;
      }
      const fault = { line: 0, column: 0, path: "", message: error.message, isWarning: false };
      this.#judged(trial, null);
      this.#list([fault], trial.text);
      this.#listsOtherChoices = false;
    }
  }

  /** @param {Verdict["faults"]} faults @param {string} text The text that has them. */
  #list(faults, text) {
    const goTo = (/** @type {Place} */ place) => this.#goTo(place, text);
    const first = faults.find((fault) => !fault.isWarning) ?? faults[0];
    this.#editor.mark(faults);
    fill(this.#faults, ...faultsPage(faults, goTo));
    fill(this.#firstFault, first && faultButton(first, goTo));
    this.#tools.badge("faults", faults.length);
    this.#panes.badge("tools", faults.length);
    if (tally(faults) !== this.#tally) announce(tally(faults));
    this.#tally = tally(faults);
  }

  /** @param {Trial} trial @param {Verdict["table"]} table */
  #judged(trial, table) {
    this.#hasErrors = !table;
    this.#playtest.designChanged();
    if (!table) return this.#table.fallBehind();
    this.#table.redesign(trial, table);
    fill(this.#rules, rulesPage(table.view.layout));
    this.#draft.edit({ title: table.view.layout.title });
    this.showSaving();
  }

  /** @param {Place} place @param {string} text The text that it is a place in. */
  #goTo(place, text) {
    this.#panes.choose("text");
    this.#editor.goTo(this.#editor.traced(place, text));
  }
}
