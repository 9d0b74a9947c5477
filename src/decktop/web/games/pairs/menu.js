/** The Pairs menu. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { NEW_GAME, rulesCommand } from "../../desktop/game-frame.js";
import { openWindow } from "../../desktop/windows.js";

const DELAYS = [500, 1000, 2000, 4000];

/** @param {() => import("./types.js").View} view @param {(move: object) => void} play */
export function pairsMenu(view, play) {
  const fresh = { ...NEW_GAME, run: () => play({ do: "new" }) };
  const claims = { label: "Claims", run: () => openWindow("pairs-claims") };
  const rules = rulesCommand("Pairs");
  /** @param {import("./types.js").Pack} pack */
  const choice = ({ name, source }) => ({
    label: name,
    checked: () => view().pack.source === source,
    run: () => play({ do: "pack", source }),
  });
  const packs = () => {
    const { bundled, installed } = view();
    const none = { label: "The packs folder is empty", enabled: () => false, run() {} };
    return [...bundled.map(choice), null, ...(installed.length ? installed.map(choice) : [none])];
  };
  const delays = () =>
    DELAYS.map((ms) => ({
      label: ms === 1000 ? "1 second" : `${ms / 1000} seconds`,
      checked: () => view().delay === ms,
      run: () => play({ do: "delay", ms }),
    }));
  /** @type {import("../../desktop/types.js").Menu} */
  const menu = {
    title: "Pairs",
    onOpen: () => play({ do: "menu" }),
    items: [
      fresh,
      { label: "Packs", items: packs },
      null,
      { label: "Open Packs Folder", run: () => play({ do: "reveal" }) },
      null,
      { label: "Flip-Back Delay", items: delays },
      null,
      claims,
      statisticsCommand("pairs"),
      rules,
    ],
  };
  return { menu, tools: [fresh, rules] };
}
