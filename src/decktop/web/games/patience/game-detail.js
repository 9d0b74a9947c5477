/** The browser's page about one game: its variants, a picture of a deal, and its rules. */

import { button, fill, h, onResize } from "../../common/dom.js";
import { download } from "../../desktop/files.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { openWindow } from "../../desktop/windows.js";
import { capitalised } from "../../desktop/words.js";
import { Board } from "./board.js";
import { isFavourite, titleParts, toggleFavourite } from "./catalogue.js";
import { readDesign, removeDesign } from "./designs.js";
import { oddsFigures } from "./odds.js";
import { rulesPage } from "./text-windows.js";
import { listVersions, showVersions } from "./versions.js";

/** @import { Listed } from "./designs.js" */

export const STAR = `
  ......k......
  .....kxk.....
  .....kxk.....
  ....kxxxk....
  kkkkkxxxkkkkk
  kxxxxxxxxxxxk
  .kxxxxxxxxxk.
  ..kxxxxxxxk..
  ..kxxxxxxxk..
  ..kxxxkxxxk..
  .kxxkk.kkxxk.
  .kkk.....kkk.`;

/** @param {HTMLElement} frame @param {import("./types.js").View} view */
export function paintDeal(frame, view) {
  const board = new Board(view);
  board.element.inert = true;
  fill(frame, board.element);
  onResize(frame, (size) => board.drawPicture(size));
}

/**
 * @param {import("./catalogue.js").Entry} entry
 * @param {Listed} design The variant on show.
 * @param {{back(): void, choose(design: Listed): void}} browser
 */
export function gameDetail(entry, design, { back, choose }) {
  const [picture, page] = [h("span", { class: "deal-picture" }), h("div", { class: "prose" })];
  readDesign(design.id).then(
    ({ preview }) => {
      const rules = rulesPage(preview.layout);
      const { aliases } = design;
      if (aliases.length)
        rules.append(h("p", { class: "aliases" }, `Also called ${aliases.join(", ")}.`));
      rules.prepend(...oddsTable(design));
      paintDeal(picture, preview);
      page.replaceWith(rules);
    },
    () => {},
  );
  const earlier = button("Earlier Versions…", () => showVersions(design));
  earlier.hidden = true;
  const offerEarlier = (/** @type {unknown[]} */ { length }) => (earlier.hidden = !length);
  if (design.yours) listVersions(design.id).then(offerEarlier, () => {});
  return [
    h(
      "div",
      { class: "detail-head" },
      button("← Games", back, "back"),
      h("h3", {}, entry.title),
      favouriteButton(entry),
      button("Play", () => openWindow("patience", design.id), "default"),
    ),
    entry.designs.length > 1 && variantButtons(entry.designs, design, choose),
    picture,
    page,
    h(
      "div",
      { class: "detail-foot" },
      button("Read Design", () => openWindow("patience-source", design.id)),
      button("Edit a Copy", () => openWindow("patience-studio", `copy:${design.id}`)),
      button("Download", () => download(`designs/${design.id}/file?marked=true`)),
      design.yours && earlier,
      design.yours && button("Remove…", () => removeDesign(design).then(back)),
    ),
  ];
}

/** Draws a design's odds, if it has any. @param {Listed} design */
function oddsTable(design) {
  const rows = oddsFigures(design).map(({ heading, figure, note }) =>
    h("div", {}, h("dt", {}, heading), h("dd", {}, figure), h("dd", {}, note)),
  );
  return rows.length ? [h("dl", { class: "odds" }, ...rows)] : [];
}

/** @param {import("./catalogue.js").Entry} entry */
function favouriteButton(entry) {
  const onclick = () => {
    star.ariaPressed = String(!isFavourite(entry));
    toggleFavourite(entry);
  };
  const named = { "aria-label": "Favourite", title: "Favourite" };
  const star = h("button", { type: "button", class: "star", onclick, ...named }, pixelArt(STAR));
  star.ariaPressed = String(isFavourite(entry));
  return star;
}

/** @param {Listed[]} designs @param {Listed} chosen @param {(design: Listed) => void} choose */
function variantButtons(designs, chosen, choose) {
  const buttons = designs.map((design) => {
    const { variant } = titleParts(design);
    const element = button(capitalised(variant), () => choose(design));
    element.ariaPressed = String(design === chosen);
    return element;
  });
  return h("div", { class: "variants", role: "group", "aria-label": "Variant" }, ...buttons);
}
