/** Hitotsu: be the first to shed every card. */

import { stylesheet } from "../../common/dom.js";
import { HITOTSU } from "./icon.js";

/** @type {Promise<unknown> | undefined} */
let styled;

/** @type {import("../../desktop/types.js").App} */
export const hitotsu = {
  icons: [{ label: "Hitotsu", art: HITOTSU, kind: "hitotsu" }],
  windows: {
    async hitotsu(window, key) {
      styled ??= stylesheet(import.meta.resolve("./hitotsu.css"));
      const [{ openGameWindow }] = await Promise.all([import("./game-window.js"), styled]);
      await openGameWindow(window, key);
    },
  },
  help: {
    title: "Hitotsu",
    text: [
      "Play a card of the same colour or face as the top card, or a wild; or else draw. The first " +
        "to run out scores what the others still hold.",
      "Press Hitotsu! before you play your last card but one, or you take two more.",
    ],
    keys: [
      ["← →", "Go to a card; Enter plays it"],
      ["↑ ↓", "Go to a card that can be played"],
      ["R, Y, G, B", "Name a wild's colour"],
      ["D, K", "Draw, and keep the card drawn"],
      ["T, C", "Take a penalty, or challenge it"],
      ["H, J", "Call Hitotsu!, and jump in"],
      ["N", "New game"],
    ],
  },
};
