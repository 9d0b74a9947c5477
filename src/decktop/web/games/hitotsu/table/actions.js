/** The buttons that a view calls for. */

import { mayGoOn } from "./narration.js";

/** @import { Action } from "./widgets.js" */

/**
 * @typedef {object} Acts
 * @property {(move: import("./types.js").TableMove) => void} send
 * @property {(move: import("./types.js").Move) => void} play
 * @property {(card: string) => void} choose
 * @property {() => void} toggleCall
 */

/**
 * @param {import("./types.js").View} view @param {import("./types.js").Strings} strings
 * @param {boolean} isCalling @param {Acts} acts
 * @returns {Action[]}
 */
export function actionsFor(view, strings, isCalling, acts) {
  const { phase, legal, seat, passTo, players } = view;
  /** @param {"next" | "again" | "cover"} id @param {string} label */
  const sending = (id, label) => ({ id, label, isMain: true, run: () => acts.send({ do: id }) });
  if (phase === "scored") return mayGoOn(view) ? [sending("next", strings.next)] : [];
  if (phase === "over") return view.canRestart ? [sending("again", strings.again)] : [];

  /** @param {"draw" | "pass" | "take" | "challenge"} id @param {string} label @param {string} key */
  const playing = (id, label, key) =>
    legal
      .filter((move) => move[id])
      .map((move) => ({ id, label, key, isMain: legal.length === 1, run: () => acts.play(move) }));
  /** @type {Action[]} */
  const actions = [];
  if (legal.some((move) => move.call)) {
    const label = isCalling ? strings.called : strings.call;
    actions.push({ id: "call", label, key: "H", isOn: isCalling, run: acts.toggleCall });
  }
  const twin = legal[0]?.jump;
  if (twin)
    actions.push({ id: "jump", label: strings.jumpIn, key: "J", run: () => acts.choose(twin) });
  if (seat !== null && passTo !== null) {
    actions.push({ ...sending("cover", strings.passTo(players[passTo])), key: "P" });
  }
  return [
    ...actions,
    ...playing("challenge", strings.challenge, "C"),
    ...playing("take", strings.take(view.pending), "T"),
    ...playing("pass", view.deciding ? strings.keep : strings.pass, "K"),
    ...playing("draw", strings.draw, "D"),
  ];
}
