/** A guest's page: a name, the wait for the deal, and then the table. */

import { button, byId, fill, h, popup, setText } from "../../../common/dom.js";
import { synthesise } from "../../../common/sounds.js";
import { chooseLanguage, LANGUAGES, language } from "../../../language/language.js";
import { ask } from "../../../transport/requests.js";
import { tr } from "../i18n.js";
import { styled } from "../table/hitotsu-table.js";
import { TABLE_FAULT } from "../table/too-old.js";
import { nameForm, noSeatPanel, waitingRoom } from "./panels.js";
import { SharedSeat } from "./shared-seat.js";
import { recall, remember } from "./storage.js";

const id = location.pathname.split("/").at(-1) ?? "";
const SEAT = `seat.${id}`;
/** The listener closes with the last table, so a guest who was away then can never be told. */
const LONG_LOST_MS = 30_000;
const LOST = tr("The table is out of reach. Your seat is kept; trying again…");
const LONG_LOST = tr(
  "The table is still out of reach. If your connection is good, the host has closed it or stopped Decktop. Should it come back, so will your seat.",
);
const [main, notice, tools] = ["main", "notice", "tools"].map(byId);

async function askForSeat() {
  if (sitAgain()) return;
  try {
    const { players } = await ask("GET", `shared/${id}`);
    fill(main, nameForm(players, recall("name") ?? "", join));
    main.querySelector("input")?.focus();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    fill(main, noSeatPanel(message, button(tr("Try Again"), askForSeat)));
  }
}

/** @param {string} name */
async function join(name) {
  if (sitAgain()) return;
  try {
    const { token } = await ask("POST", `shared/${id}/seats`, { name });
    remember("name", name);
    remember(SEAT, token);
    sit(token);
  } catch (error) {
    setText(notice, /** @type {Error} */ (error).message);
  }
}

/** Whether this browser holds a seat, which another of its tabs may have taken meanwhile. */
function sitAgain() {
  const token = recall(SEAT);
  if (token) sit(token);
  return token !== null;
}

/** Choosing loads the page again, and the guest keeps their seat. */
function languagePicker() {
  const options = Object.entries(LANGUAGES).map(([value, name]) =>
    h("option", { value, lang: value, translate: "no", selected: value === language }, name),
  );
  const list = h("select", { "aria-label": tr("Language") }, ...options);
  list.addEventListener("change", () => chooseLanguage(list.value));
  return popup(list);
}

function soundSwitch() {
  const box = h("input", { type: "checkbox", checked: recall("sound") !== "off" });
  box.addEventListener("change", () => remember("sound", box.checked ? "on" : "off"));
  return h("label", { class: "check" }, box, tr("Sound"));
}

/** @param {string} token */
function sit(token) {
  /** @type {number | null} */
  let lostAt = null;
  const seat = new SharedSeat(id, token, {
    change: (view) => show(seat, view),
    refused: (reason) => seat.board.isConnected || setText(notice, reason),
    link(isUp) {
      lostAt = isUp ? null : (lostAt ?? Date.now());
      if (lostAt !== null) setText(notice, Date.now() - lostAt < LONG_LOST_MS ? LOST : LONG_LOST);
    },
    gone(reason, isKept) {
      if (!isKept && recall(SEAT) === token) remember(SEAT, null);
      for (const part of [notice, tools]) fill(part);
      document.title = "Hitotsu";
      const offer = button(recall(SEAT) ? tr("Play Here") : tr("Ask for a Seat"), askForSeat);
      offer.hidden = true;
      fill(main, noSeatPanel(reason, offer));
      // A table that has closed has no seat to offer.
      ask("GET", `shared/${id}`).then(
        () => offer.removeAttribute("hidden"),
        () => {},
      );
    },
  });
  seat.board.sound = (name, delayMs) => recall("sound") === "off" || synthesise(name, delayMs);
  const leave = () => confirm(tr("Give up your seat?")) && seat.play({ do: "leave" });
  fill(main);
  fill(tools, soundSwitch(), button(tr("Leave"), leave));
}

/** @param {SharedSeat} seat @param {import("./types.js").View} view */
function show(seat, view) {
  const hasStandIn = view.places.some(({ ticket, standIn }) => ticket === view.ticket && standIn);
  const back = button(tr("Play On"), () => seat.play({ do: "back" }));
  if (!hasStandIn) fill(notice);
  else if (!notice.querySelector("button"))
    fill(notice, tr("The computer is playing for you."), back);
  const isMyTurn = view.phase === "playing" && view.legal.length > 0;
  document.title = isMyTurn ? tr("Your turn · Hitotsu") : "Hitotsu";
  if (view.phase === "gathering") {
    fill(
      main,
      waitingRoom(view, (place) => seat.standing(place)),
    );
  } else if (!seat.board.isConnected) {
    fill(main, seat.board);
    seat.board.focus();
  }
}

document.documentElement.lang = language;
tools.before(languagePicker());
// No seat is taken until the table is sure to be drawn.
if (!TABLE_FAULT) {
  const reload = () => location.reload();
  styled.then(askForSeat, () =>
    fill(main, noSeatPanel(tr("The table did not load."), button(tr("Try Again"), reload))),
  );
}
