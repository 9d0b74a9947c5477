/** Hitotsu: be the first to shed every card. */

import { stylesheet } from "../../common/dom.js";
import { onDemand } from "../../desktop/on-demand.js";
import { transport } from "../../transport/transport.js";
import { tr } from "./i18n.js";
import { HITOTSU } from "./icon.js";
import { watchListener } from "./sharing.js";

await stylesheet(import.meta.resolve("./hitotsu.css"));

const canShare = transport.can.share;
const INVITING = tr(
  "Invite gives a link and a QR code, with which friends on your network join from their phones.",
);

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "hitotsu",
  title: "Hitotsu",
  icons: [{ label: "Hitotsu", art: HITOTSU, kind: "hitotsu" }],
  start: canShare ? watchListener : undefined,
  windows: {
    hitotsu: onDemand(() => import("./game-window.js"), "openGameWindow"),
    ...(canShare && {
      "hitotsu-shared": onDemand(() => import("./shared-window.js"), "openSharedWindow"),
    }),
  },
  help: [
    {
      title: "Hitotsu",
      text: [
        tr(
          "Play a card of the same colour or face as the top card, or a wild; or else draw. The first to run out scores what the others still hold.",
        ),
        tr(
          "Skip makes the next player miss a turn, and Reverse turns play round. Draw Two makes them take two cards and miss a turn. A Wild names the colour.",
        ),
        tr(
          "Wild Draw Four names the colour and makes the next player take four. They may challenge it: if its player held the old colour, that player takes the cards; if not, the challenger takes six.",
        ),
        tr(
          "A digit scores its face, an action card 20, and a wild 50. New Game explains the house rules.",
        ),
        tr("Press Hitotsu! before you play your last card but one, or you take two more."),
        ...(canShare ? [INVITING] : []),
      ],
      keys: [
        ["← →", tr("Go to a card; Enter plays it")],
        ["↑ ↓", tr("Go to a card that can be played")],
        ["R, Y, G, B", tr("Name a wild's colour")],
        ["D, K", tr("Draw, and keep the card drawn")],
        ["T, C", tr("Take a penalty, or challenge it")],
        ["H, J", tr("Call Hitotsu!, and jump in")],
        ["P", tr("Pass the device to the next person")],
        ["N", tr("New game")],
      ],
    },
  ],
};
