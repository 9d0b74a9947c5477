/** Make 24's commands, for its menu, its toolbar and the keyboard. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { rulesCommand, UNDO_MOVE } from "../../desktop/game-frame.js";
import { HINT, NEW } from "../../desktop/icon-art.js";
import { today } from "../../desktop/words.js";
import { showSolutions } from "./dialogs.js";
import { tr } from "./i18n.js";
import { SOLUTIONS } from "./icon.js";

/** @import { View } from "./types.js" */

/**
 * @param {() => View} view
 * @param {import("../../desktop/table.js").Table<View, View>} table
 * @param {() => void} showScores
 * @satisfies {(...all: any[]) => Record<string, import("../../desktop/types.js").Command>}
 */
export const commandsFor = (view, table, showScores) => {
  const isLocked = () => view().round?.isOver === true;
  const isOpen = () => !isLocked() && view().outcome === null;
  const review = () => {
    const { review } = view();
    if (review) showSolutions(review);
  };
  return {
    redraw: {
      label: tr("Redraw"),
      keys: ["n", "r"],
      icon: NEW,
      ...table.sending({ do: "redraw" }, () => !isLocked()),
    },
    undo: {
      ...UNDO_MOVE,
      ...table.sending({ do: "undo" }, () => isOpen() && view().steps.length > 0),
    },
    hint: { label: tr("Hint"), keys: ["h"], icon: HINT, ...table.sending({ do: "hint" }, isOpen) },
    call: {
      label: tr("No Solution"),
      keys: ["c"],
      ...table.sending({ do: "call" }, () => isOpen() && view().level === "all" && !view().daily),
    },
    solutions: {
      label: tr("Solutions"),
      keys: ["s"],
      icon: SOLUTIONS,
      enabled: () => view().review !== null,
      run: review,
    },
    timed: {
      label: tr("Limited Time Mode"),
      keys: ["l"],
      checked: () => view().round !== null,
      ...table.sending(() => ({ do: view().round ? "normal" : "timed" })),
    },
    again: { label: tr("Play Again"), ...table.sending({ do: "timed" }) },
    daily: {
      label: tr("Daily Hand"),
      keys: ["d"],
      ...table.sending(
        () => ({ do: "daily", day: today() }),
        () => !view().round || isLocked(),
      ),
    },
    scores: { label: tr("High Scores"), run: showScores },
    statistics: statisticsCommand("make24"),
    rules: rulesCommand("Make 24"),
  };
};
