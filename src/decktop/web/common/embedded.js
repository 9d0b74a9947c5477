/** Opens a table for another site's page. It is on the server, unless the host has another way. */

import { tr } from "../language/i18n.js";
import { withLanguage } from "../language/language.js";
import { ask } from "../transport/requests.js";
import { Seat } from "./seat.js";

/**
 * @typedef {object} Listener
 * @property {(view: any) => void} view
 * @property {(reason: string) => void} refused
 * @property {(fraction: number) => void} progress How much has loaded, from 0 to 1.
 * @property {() => void} reconnecting
 * @property {(reason: string, isPassing?: boolean) => void} gone The table could not be opened, or
 *   is no more. After a passing fault, the same set-up may work another time.
 */

/**
 * Opens a table, and gives the function that plays a move at it once its first view has come.
 * The signal closes the table, and the listener then hears nothing more. The rules give their
 * reasons in the language.
 * @typedef {(game: string, setup: object, language: string, on: Listener, signal: AbortSignal) => (move: unknown) => void} OpenTable
 */

const BAD_SETUP = [409, 413, 422];
const NO_SOCKET = tr(
  "No WebSocket to Decktop would open. A proxy or this page’s policy may bar it.",
);

/** @type {OpenTable} */
function openOnServer(game, setup, language, on, signal) {
  /** @type {Seat<unknown, never> | undefined} */
  let seat;
  ask("POST", withLanguage(`embed/${game}/tables`, language), setup).then(
    ({ id }) => {
      seat = sit(`embed/tables/${id}`, language, on, signal);
    },
    (error) => signal.aborted || on.gone(error.message, !BAD_SETUP.includes(error.status)),
  );
  return (move) => seat?.play(move);
}

/** @param {string} path @param {string} language @param {Listener} on @param {AbortSignal} signal */
function sit(path, language, on, signal) {
  let [isOpen, hasJoined] = [true, false];
  const close = () => {
    if (isOpen) ask("DELETE", path).catch(() => {});
    isOpen = false;
  };
  if (signal.aborted) close();
  signal.addEventListener("abort", close);
  addEventListener("pagehide", ({ persisted }) => persisted || close(), { signal });
  return new Seat(
    withLanguage(`${path}/live`, language),
    {
      view: on.view,
      refused: on.refused,
      link: (isUp) => {
        if (isUp) hasJoined = true;
        else if (hasJoined) on.reconnecting();
        else on.gone(NO_SOCKET, true);
      },
      gone: (reason) => {
        isOpen = false;
        on.gone(reason, true);
      },
    },
    signal,
  );
}

export let openTable = openOnServer;

/** Chooses how tables are opened, before the first is. @param {OpenTable} chosen */
export function openTablesWith(chosen) {
  openTable = chosen;
}
