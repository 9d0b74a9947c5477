/** Patience: any solitaire written as a .cardz design. */

import { stylesheet } from "../../common/dom.js";
import { FOLDER } from "../../desktop/icon-art.js";
import { onDemand } from "../../desktop/on-demand.js";
import { shortcutText } from "../../desktop/shortcuts.js";
import { openWindow } from "../../desktop/windows.js";
import { ask } from "../../transport/requests.js";
import { addDesigns, noteDesignChange, pickDesigns, showRedealt } from "./designs.js";
import { ptr, tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";
import { openLink } from "./links.js";
import { OPTIONS } from "./options.js";
import { STUDIO } from "./studio/icon.js";

await Promise.all(
  ["./board.css", "./game-browser.css"].map((file) => stylesheet(import.meta.resolve(file))),
);

/** @type {import("../../desktop/types.js").Game} */
export default {
  name: "patience",
  title: tr("Patience"),
  icons: [
    { label: tr("Patience"), art: PATIENCE, kind: "patience-browser" },
    { label: tr("Your games"), art: FOLDER, kind: "patience-browser", key: "yours" },
    { label: tr("Make a Game"), art: STUDIO, kind: "patience-studio" },
  ],
  windows: {
    patience: onDemand(() => import("./table-window.js"), "openTableWindow"),
    "patience-browser": onDemand(() => import("./game-browser.js"), "openBrowser"),
    "patience-rules": onDemand(() => import("./text-windows.js"), "openRulesWindow"),
    "patience-source": onDemand(() => import("./text-windows.js"), "openSourceWindow"),
    "patience-studio": onDemand(() => import("./studio/studio-window.js"), "openStudio"),
  },
  fileCommands: [
    { label: tr("Choose a Patience…"), keys: ["o"], run: () => openWindow("patience-browser") },
    { label: tr("Add a Design…"), run: pickDesigns },
    { label: tr("Make a Game"), run: () => openWindow("patience-studio") },
  ],
  start() {
    const words = JSON.stringify(tr("Drop to add to Your games"));
    document.documentElement.style.setProperty("--drop-words", words);
  },
  options: OPTIONS,
  takeFiles: addDesigns,
  messages: { redealt: showRedealt },
  openLink,
  // A saved game brings its design with it.
  onImported: noteDesignChange,
  tableTitle: async (id) => (await ask("GET", `tables/patience/${id}`)).view.layout.title,
  help: [
    {
      title: tr("Patience"),
      text: [
        tr("The Patience icon lists the games. Search or filter them, and star your favourites."),
        tr(
          "Drag a card, or tap it to send it to its best place. Tap an empty place to fetch a card that fits. Hold a covered card to see it whole. Right-click a pile for its rules.",
        ),
        tr(
          "Hints never peek. “Can I Still Win?” and solutions see every card. Options can keep to winnable deals, easy or hard.",
        ),
        tr(
          "Game > House Rules has switches such as draw three and Vegas scoring, where a game has any.",
        ),
        tr("Game > Copy Link gives a link that opens the deal on the table."),
        tr(
          "To play a solitaire of your own, drop its .cardz file on the desktop, or write one in Make a Game.",
        ),
      ],
      keys: [
        ["← → ↑ ↓", tr("Move about the table")],
        [ptr("key", "Enter"), tr("Tap the card or place")],
        [
          ptr("key", "Space"),
          tr("Pick a card up, choose a target with the arrows, and put it down"),
        ],
        [ptr("key", "Backspace"), tr("Put it back")],
        ["D", tr("Tap the stock")],
        ["Z, Y", tr("Undo and redo")],
        ["N, R", tr("New game and restart")],
        ["H, M", tr("Hint, and show every move")],
        ["P, F", tr("Play for me, and finish")],
        ["W, S", tr("Can I still win? Show a solution, and step on")],
        ["?, E", tr("Rules, and explain the piles")],
        ["#, O", tr("Type a deal number, and choose another game")],
      ],
    },
    {
      title: tr("Make a Game"),
      text: [
        tr(
          "Begin from the starter, whose comments explain each part, or from a copy of any game. The table beside the text follows as you type, and drafts are saved as you go.",
        ),
        tr(
          "Click a fault to go to its place. The Console works out any rule expression on the table as it stands, and Playtest tries 200 deals, to show how often skill and luck win.",
        ),
      ],
      keys: [[shortcutText("mod+s"), tr("Save to Your games")]],
    },
  ],
};
