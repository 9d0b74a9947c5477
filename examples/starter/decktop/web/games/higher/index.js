/** Higher or Lower: guess how each card compares with the last. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { cardFace } from "../../cards/faces.js";
import { cardName } from "../../cards/names.js";
import { fill, h, stylesheet } from "../../common/dom.js";
import { GameFrame, NEW_GAME } from "../../desktop/game-frame.js";
import { NEW } from "../../desktop/icon-art.js";
import { Table } from "../../desktop/table.js";

/** @typedef {{cards: string[], score: number, result: "won" | "lost" | null}} View */

const MESSAGES = { won: "You have won.", lost: "Wrong. The game is over." };

await stylesheet(import.meta.resolve("./higher.css"));

/** @type {import("../../desktop/types.js").Opener} */
async function openGameWindow(window) {
  /** @type {View} */
  let view = await Table.open("higher", "own", {});
  /** @param {View} next */
  const show = (next) => {
    view = next;
    const label = (/** @type {string} */ code) => ({ role: "img", "aria-label": cardName(code) });
    fill(felt, ...view.cards.map((code) => h("div", label(code), cardFace(code))));
    frame.setFact("Right", view.score);
    frame.refreshTools();
    const text = view.result ? MESSAGES[view.result] : "Is the next card higher or lower?";
    frame.say({ text, tone: view.result ?? "prompt" });
  };
  const refused = (/** @type {string} */ text) => frame.say({ tone: "refusal", text });
  const table = new Table("higher", "own", { view: show, refused }, window.signal);
  const commands = [
    { label: "Higher", keys: ["h"], ...table.sending({ do: "higher" }, () => !view.result) },
    { label: "Lower", keys: ["l"], ...table.sending({ do: "lower" }, () => !view.result) },
    { ...NEW_GAME, ...table.sending({ do: "new" }) },
  ];
  const felt = h("div", { class: "felt higher" });
  const frame = new GameFrame(commands, felt);
  window.heading = "Higher or Lower";
  window.idealSize = { width: 640, height: 320 };
  window.menus = [{ title: "Game", items: [...commands, null, statisticsCommand("higher")] }];
  window.body.append(frame.element);
  show(view);
}

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "higher",
  title: "Higher or Lower",
  icons: [{ label: "Higher or Lower", art: NEW, kind: "higher" }],
  windows: { higher: openGameWindow },
};
