/** The owner's window on a shared table: the game, or the invitation and seats in its place. */

import { button, h, setText } from "../../common/dom.js";
import { confirmed, showError } from "../../desktop/dialogs.js";
import { GameFrame, rulesCommand } from "../../desktop/game-frame.js";
import { ask } from "../../transport/requests.js";
import { againCommand, speedMenu } from "./commands.js";
import { SharedSeat } from "./guest/shared-seat.js";
import { tr } from "./i18n.js";
import { DOOR, GUESTS } from "./icon.js";
import { invitation } from "./invitation.js";
import { Roster } from "./roster.js";
import { RulesForm } from "./rules-form.js";
import { listener, onListenerChange, showSharing, switchListener } from "./sharing.js";
import { styled } from "./table/hitotsu-table.js";
import { attachTable, panel, showFacts } from "./window-parts.js";

/** @import { GameView, View } from "./guest/types.js" */

const RESUME = tr("Resume Unfinished Game");

/** @type {import("../../desktop/types.js").Opener} */
export async function openSharedWindow(window, id) {
  await Promise.all([ask("GET", `shared/${encodeURIComponent(id)}`), styled]);
  window.heading = tr("Shared Table");
  window.idealSize = { width: 1040, height: 820 };
  window.grows = true;
  window.isShared = true;
  new SharedWindow(window, id);
}

/** @param {GameView | null} game */
async function mayInterrupt(game) {
  if (!game || game.phase === "over" || game.at === 0) return true;
  const warning = tr(
    "It stops for everybody. While the same players sit, Game > {command} brings it back.",
    { command: RESUME },
  );
  return confirmed(tr("Leave this game unfinished?"), warning, tr("Start Again"));
}

class SharedWindow {
  #window;
  #id;
  #seat;
  #roster;
  #frame;
  #panel;
  /** @type {RulesForm | undefined} */
  #rulesForm;
  #alert = h("p", { role: "alert" });
  #deal = button(tr("Deal"), () => this.#seat.play({ do: "again" }), "default");
  #back = button(tr("Back to the Game"), () => this.#showSeats(false), "default");
  #wantsSeats = false;

  /** @param {import("../../desktop/window.js").DesktopWindow} window @param {string} id */
  constructor(window, id) {
    this.#window = window;
    this.#id = id;
    this.#seat = new SharedSeat(
      id,
      null,
      {
        change: (view) => this.#show(view),
        refused: (reason) => setText(this.#alert, reason),
        gone: () => window.dismiss(),
      },
      window.signal,
    );
    this.#roster = new Roster(this.#seat);
    const { seats, again, close, ...others } = this.#commands();
    const rules = rulesCommand("Hitotsu");
    this.#frame = new GameFrame([seats, again, close, rules], this.#seat.board);
    this.#panel = panel(
      tr("Seats and invitation"),
      [h("div", { class: "stacked" }, invitation(id, window.signal), this.#roster.element)],
      [this.#alert, button(close.label, close.run), this.#deal, this.#back],
    );
    this.#panel.hidden = this.#frame.element.hidden = true;
    attachTable(window, this.#frame, this.#seat.board);
    window.body.append(this.#panel);
    window.menus = [
      {
        title: tr("Game"),
        items: [seats, again, ...Object.values(others), null, close, null, rules],
      },
    ];
    onListenerChange(() => this.#seat.view && this.#show(this.#seat.view), window.signal);
  }

  #commands() {
    const seat = this.#seat;
    const game = () => (seat.view?.phase === "gathering" ? null : seat.view);
    const play = (/** @type {object} */ move) => seat.play(move);
    const interrupt = async (/** @type {object} */ move) =>
      (await mayInterrupt(game())) && play(move);
    const gather = () => interrupt({ do: "gather" });
    return {
      seats: { label: tr("Seats…"), icon: GUESTS, run: () => this.#showSeats(true) },
      again: { ...againCommand(game, interrupt), label: tr("Rematch") },
      resume: {
        label: RESUME,
        enabled: () => seat.view?.canResume === true,
        run: () => play({ do: "resume" }),
      },
      gather: { label: tr("Change Seats or Rules"), enabled: () => game() !== null, run: gather },
      speed: speedMenu(() => seat.view?.computerMs, play),
      sharing: { label: tr("Guests’ Door…"), run: showSharing },
      close: { label: tr("Close Table"), icon: DOOR, run: () => this.#close() },
    };
  }

  async #close() {
    const view = this.#seat.view;
    const isEmpty = view?.phase === "gathering" && view.places.length === 1;
    const warning = tr("The game ends for everybody, and the link stops working.");
    if (!isEmpty && !(await confirmed(tr("Close this table?"), warning, tr("Close It")))) return;
    await ask("DELETE", `shared/${this.#id}`).catch((error) =>
      showError(tr("The table could not be closed"), error),
    );
  }

  /** @param {boolean} wantsSeats */
  #showSeats(wantsSeats) {
    this.#wantsSeats = wantsSeats;
    if (this.#seat.view) this.#show(this.#seat.view);
  }

  /** @param {View} view */
  #show(view) {
    const isGathering = view.phase === "gathering";
    const showsPanel = isGathering || this.#wantsSeats;
    const hasSwitched =
      this.#panel.hidden === showsPanel || this.#frame.element.hidden !== showsPanel;
    this.#wantsSeats &&= !isGathering;
    this.#panel.hidden = !showsPanel;
    this.#frame.element.hidden = showsPanel;
    this.#deal.hidden = !isGathering;
    this.#back.hidden = isGathering;
    setText(this.#alert, "");
    this.#roster.show(view);
    this.#showRules(view);
    if (view.phase !== "gathering") {
      showFacts(this.#frame, view, "jumpIn");
      this.#advise(view);
    }
    if (hasSwitched && this.#window.isFront) {
      (showsPanel ? (isGathering ? this.#deal : this.#back) : this.#seat.board).focus({
        preventScroll: true,
      });
    }
  }

  /** @param {View} view */
  #showRules(view) {
    if (view.phase !== "gathering") {
      this.#rulesForm?.element.remove();
      this.#rulesForm = undefined;
    } else if (this.#rulesForm) {
      this.#rulesForm.value = view;
    } else {
      const onChange = () => this.#seat.play({ do: "terms", ...this.#rulesForm?.value });
      this.#rulesForm = new RulesForm(view, { without: "jumpIn", onChange });
      this.#panel.firstElementChild?.append(this.#rulesForm.element);
    }
  }

  /** Offers the remedy for whatever is holding up the game. @param {View & GameView} view */
  #advise({ places, toPlay, ticket, at, canResume }) {
    const seat = this.#seat;
    const awaited = places.find(
      (place, n) => n === toPlay && seat.isAbsent(place) && !place.standIn,
    );
    /** @param {string} text @param {string} label @param {() => unknown} run */
    const offer = (text, label, run) =>
      this.#frame.say({ text, tone: "prompt", actions: [{ label, run }] });
    if (!listener.open && !listener.isSilent) {
      offer(tr("The guests’ door is closed."), tr("Open the Door"), () => switchListener(true));
    } else if (places.some((place) => place.ticket === ticket && place.standIn)) {
      offer(tr("The computer is playing for you."), tr("Play On"), () => seat.play({ do: "back" }));
    } else if (awaited?.isOffered) {
      offer(
        tr("{who}’s seat waits for the next guest.", { who: awaited.name }),
        tr("Show the Link"),
        () => this.#showSeats(true),
      );
    } else if (awaited) {
      const standIn = () => seat.play({ do: "standIn", ticket: awaited.ticket, on: true });
      const handOver = () => {
        seat.play({ do: "offer", ticket: awaited.ticket });
        this.#showSeats(true);
      };
      const actions = [
        { label: tr("Offer Seat"), run: handOver },
        { label: tr("Let the Computer Play"), run: standIn },
      ];
      this.#frame.say({
        text: tr("{who} is away.", { who: awaited.name }),
        tone: "prompt",
        actions,
      });
    } else if (canResume && at === 0) {
      const actions = [{ label: tr("Resume It"), run: () => seat.play({ do: "resume" }) }];
      this.#frame.say({ text: tr("The unfinished game is kept."), actions });
    } else {
      this.#frame.say({ text: "" });
    }
  }
}
