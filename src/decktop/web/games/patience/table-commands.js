/** The toolbar and the Game menu of a table's window. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { NEW_GAME, rulesCommand, UNDO_MOVE } from "../../desktop/game-frame.js";
import { HINT, REDO, RESTART } from "../../desktop/icon-art.js";
import { ptr, tr } from "./i18n.js";
import { copyDealLink } from "./links.js";

/** @import { Command, Menu } from "../../desktop/types.js" */

/**
 * @typedef {object} Parts What the commands act on.
 * @property {string} id
 * @property {import("../../desktop/table.js").Table<import("./types.js").View, import("./types.js").Frame>} table
 * @property {import("./interactive-board.js").InteractiveBoard} interactive
 * @property {import("./adviser.js").Adviser} adviser
 * @property {import("./free-hand.js").FreeHand} hand
 * @property {import("./own-deals.js").OwnDeals} own
 * @property {(wanted?: import("./table-window.js").Wanted) => void} deal
 * @property {() => void} chooseDeal
 * @property {() => void} chooseRules
 */

/** @param {Parts} parts @returns {{tools: Command[], menus: Menu[]}} */
export function tableCommands(parts) {
  const { id, interactive } = parts;
  const { fresh, daily, restart, pick, microsoft, setUp, position, link } = dealCommands(parts);
  const { undo, redo, draw } = moveCommands(parts);
  const advice = adviceCommands(parts);
  const explain = {
    label: tr("Explain the Piles"),
    keys: ["e"],
    checked: () => interactive.balloons.isOn,
    run: () => interactive.balloons.toggle(),
  };
  const houseRules = () => interactive.board.view.layout.houseRules;
  const rules = rulesCommand(id, "patience-rules");
  const groups = [
    [fresh, daily, restart, pick, microsoft, setUp, position, link],
    [...ruleCommands(parts), ...parts.hand.commands()],
    [undo, redo, draw],
    [...advice, explain],
    [statisticsCommand("patience", id, houseRules), rules],
  ];
  return {
    tools: [
      { ...fresh, label: tr("New") },
      { ...restart, label: ptr("toolbar", "Restart") },
      ...[undo, redo, advice[0], rules],
    ],
    menus: [{ title: tr("Game"), items: groups.flatMap((group) => [null, ...group]).slice(1) }],
  };
}

/** @param {Parts} parts */
function dealCommands({ id, table, interactive: { board }, own, deal, chooseDeal }) {
  const isMicrosoft = () => board.view.nextShuffle === "microsoft";
  return {
    fresh: { ...NEW_GAME, run: () => deal() },
    daily: {
      label: tr("Daily Deal"),
      enabled: () => !board.view.hand.isFreeTable,
      run: () => deal({ isDaily: true }),
    },
    restart: {
      label: tr("Restart"),
      keys: ["r"],
      icon: RESTART,
      ...table.sending({ do: "restart" }),
    },
    pick: { label: tr("Choose a Deal"), keys: ["#"], run: chooseDeal },
    microsoft: {
      label: tr("Microsoft’s Deal Numbers"),
      checked: isMicrosoft,
      ...table.sending(
        () => ({ do: "shuffle", shuffle: isMicrosoft() ? "standard" : "microsoft" }),
        () => board.view.isOnePack,
      ),
    },
    setUp: { label: tr("Set Up a Deal…"), run: () => deal({ isOwn: true }) },
    position: { label: tr("Copy Position"), run: () => table.inTurn(() => own.copy()) },
    link: {
      label: tr("Copy Link"),
      enabled: () => !board.view.isOwnDeal,
      run: () => copyDealLink(id, board.view),
    },
  };
}

/** @param {Parts} parts */
function ruleCommands({ table, interactive: { board }, chooseRules }) {
  const hasOptions = () => board.view.layout.options.length > 0 || board.view.isOutdated;
  const hasBalance = () => board.view.balance !== null;
  return [
    { label: tr("House Rules…"), enabled: hasOptions, run: chooseRules },
    { label: tr("Clear the Balance"), ...table.sending({ do: "clearBalance" }, hasBalance) },
  ];
}

/** @param {Parts} parts */
function moveCommands({ table, interactive: { board, player } }) {
  const stock = () => Object.keys(board.view.taps).map(Number)[0];
  const tapStock = () => stock() === undefined || player.tap(board.top(stock()));
  return {
    undo: { ...UNDO_MOVE, ...table.sending({ do: "undo" }, () => board.view.canUndo) },
    redo: {
      label: tr("Redo"),
      keys: ["y", "mod+y", "mod+shift+z"],
      icon: REDO,
      repeats: true,
      ...table.sending({ do: "redo" }, () => board.view.canRedo),
    },
    draw: {
      label: tr("Tap the Stock"),
      keys: ["d"],
      enabled: () => stock() !== undefined,
      run: () => table.inTurn(tapStock),
    },
  };
}

/** Makes the solver's commands. Each waits for earlier moves to be answered. @param {Parts} parts */
function adviceCommands({ table, interactive, adviser }) {
  const isJudged = () => interactive.board.view.hand.isJudged;
  const isPlaying = () => isJudged() && interactive.board.view.status === "playing";
  const isUnwon = () => isJudged() && interactive.board.view.status !== "won";
  const canFinish = () => adviser.finishing !== null;
  /** @param {string} label @param {string} key @param {() => unknown} act */
  const command = (label, key, act, enabled = isPlaying) => ({
    label,
    keys: [key],
    enabled,
    run: () =>
      table.inTurn(() => {
        interactive.catchUp();
        if (enabled()) act();
      }),
  });
  return [
    { ...command(tr("Hint"), "h", () => adviser.hint()), icon: HINT },
    command(tr("Show Moves"), "m", () => adviser.showMoves()),
    {
      ...command(tr("Play for Me"), "p", () => adviser.playForMe()),
      checked: () => adviser.running === "hints",
    },
    command(tr("Can I Still Win?"), "w", () => adviser.outlook(), isUnwon),
    command(tr("Show Solution"), "s", () => adviser.showSolution()),
    command(tr("Finish"), "f", () => adviser.finish(), canFinish),
  ];
}
