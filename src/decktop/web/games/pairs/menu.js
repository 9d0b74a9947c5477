/** The Pairs menu. */

import { statisticsCommand } from "../../accessories/statistics/command.js";
import { NEW_GAME, rulesCommand } from "../../desktop/game-frame.js";
import { openWindow } from "../../desktop/windows.js";
import { transport } from "../../transport/transport.js";
import { ntr, tr } from "./i18n.js";
import { removePack } from "./photos.js";

const DELAYS = [500, 1000, 2000, 4000];

/** @param {() => import("./types.js").View} view @param {(move: object) => void} play @param {() => void} pickPhotos */
export function pairsMenu(view, play, pickPhotos) {
  const { folders } = transport.can;
  const fresh = { ...NEW_GAME, run: () => play({ do: "new" }) };
  const claims = { label: tr("Claims"), run: () => openWindow("pairs-claims") };
  const rules = rulesCommand("Pairs");
  /** @param {import("./types.js").Pack} pack */
  const choice = ({ name, source }) => ({
    label: name,
    checked: () => view().pack.source === source,
    run: () => play({ do: "pack", source }),
  });
  /** @param {string} label */
  const none = (label) => [{ label, enabled: () => false, run() {} }];
  const packs = () => {
    const { bundled, photos, installed } = view();
    const inFolder = installed.length
      ? installed.map(choice)
      : none(tr("The packs folder is empty"));
    return [
      ...bundled.map(choice),
      ...(photos.length ? [null, ...photos.map(choice)] : []),
      ...(folders ? [null, ...inFolder] : []),
    ];
  };
  const removals = () => {
    const { photos } = view();
    if (!photos.length) return none(tr("You have added no photos"));
    return photos.map((pack) => ({ label: `${pack.name}…`, run: () => removePack(pack) }));
  };
  const delays = () =>
    DELAYS.map((ms) => ({
      label: ntr("{n} second", "{n} seconds", ms / 1000),
      checked: () => view().delay === ms,
      run: () => play({ do: "delay", ms }),
    }));
  /** @type {import("../../desktop/types.js").Menu} */
  const menu = {
    title: tr("Pairs"),
    onOpen: () => play({ do: "menu" }),
    items: [
      fresh,
      { label: tr("Packs"), items: packs },
      null,
      { label: tr("Add Photos…"), run: pickPhotos },
      { label: tr("Remove Photos"), items: removals },
      ...(folders ? [{ label: tr("Open Packs Folder"), run: () => play({ do: "reveal" }) }] : []),
      null,
      { label: tr("Flip-Back Delay"), items: delays },
      null,
      claims,
      statisticsCommand("pairs"),
      rules,
    ],
  };
  return { menu, tools: [fresh, rules] };
}
