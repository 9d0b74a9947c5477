/** Deals that the player brings from elsewhere. Their dialogs are loaded when first needed. */

import { h } from "../../common/dom.js";
import { dialog, showError } from "../../desktop/dialogs.js";
import { showPassingNotice } from "../../desktop/notice.js";
import { ask } from "../../transport/requests.js";
import { tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";

/** @import { Frame } from "./types.js" */

export class OwnDeals {
  #controls;
  #giveUp;
  /** What was last written in the dialog, which is there again when it reopens. */
  #text = "";
  /** @type {Promise<import("./own/card-question.js").CardQuestion> | null} */
  #question = null;

  /**
   * @param {import("./types.js").TableControls} controls
   * @param {() => void} giveUp Shows the game as it stands, when a question is left unanswered.
   */
  constructor(controls, giveUp) {
    this.#controls = controls;
    this.#giveUp = giveUp;
    controls.signal.addEventListener("abort", () => this.stopAsking());
  }

  async setUp() {
    const { id, play } = this.#controls;
    try {
      const [{ askForDeal }, blank] = await Promise.all([
        import("./own/set-up-dialog.js"),
        ask("GET", `patience/${id}/set-up`),
      ]);
      const { text, isWanted } = await askForDeal(id, blank, this.#text);
      this.#text = text;
      if (isWanted) play({ do: "setUp", text }, tr("This is your own deal. It keeps no record."));
    } catch (error) {
      showError(tr("A deal could not be set up"), error);
    }
  }

  async copy() {
    try {
      await copyText((await ask("GET", `patience/${this.#controls.id}/position`)).text);
    } catch (error) {
      showError(tr("The position could not be copied"), error);
    }
  }

  /**
   * Asks the player for a card, if a move has stopped at an unseen one. Tells whether it had.
   * @param {Frame[]} frames @param {object | null} move
   */
  asks([frame], move) {
    if (!frame?.asks) this.stopAsking();
    else if (move) {
      const { piles, asks } = frame;
      this.#question ??= import("./own/card-question.js").then(
        ({ CardQuestion }) => new CardQuestion(this.#controls, asks.choices, () => this.#cancel()),
      );
      this.#question.then((question) => question.show(move, piles, asks));
    }
    return Boolean(frame?.asks);
  }

  stopAsking() {
    this.#question?.then((question) => question.close());
    this.#question = null;
  }

  #cancel() {
    this.stopAsking();
    this.#giveUp();
  }
}

/** Puts a position on the clipboard, or shows it where the browser does not allow that. @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    showPassingNotice(tr("The position is copied. Set Up a Deal takes it back."));
  } catch {
    const label = tr("Position");
    const field = h("textarea", { class: "field", readonly: true, "aria-label": label }, text);
    field.style.height = "40vh";
    field.addEventListener("focus", () => field.select());
    dialog({ title: tr("Copy this position"), body: [field], art: PATIENCE });
    field.focus();
  }
}
