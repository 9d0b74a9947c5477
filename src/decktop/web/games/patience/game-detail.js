/** The browser's page about one game: its variants, a picture of a deal, and its rules. */

import { button, h, stylesheet } from "../../common/dom.js";
import { download } from "../../desktop/files.js";
import { pixelArt } from "../../desktop/pixel-art.js";
import { openWindow } from "../../desktop/windows.js";
import { capitalised } from "../../desktop/words.js";
import { isFavourite, titleParts, toggleFavourite } from "./catalogue.js";
import { paintDeal } from "./deal-pictures.js";
import { downloadForCardz, listRelatives, readDesign, removeDesign } from "./designs.js";
import { houseRules } from "./house-rules.js";
import { ptr, tr } from "./i18n.js";
import { oddsFigures } from "./odds.js";
import { rulesPage } from "./text-windows.js";
import { listVersions, showVersions } from "./versions.js";

/** @import { Listed } from "./designs.js" */

await stylesheet(import.meta.resolve("./game-detail.css"));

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

/**
 * @param {import("./catalogue.js").Entry} entry
 * @param {Listed} design The variant on show.
 * @param {{back(): void, choose(design: Listed): void, visit(id: string): void}} browser
 */
export function gameDetail(entry, design, { back, choose, visit }) {
  const [picture, page] = [h("span", { class: "deal-picture" }), h("div", { class: "prose" })];
  readDesign(design.id).then(
    ({ preview }) => {
      if (!page.parentNode) return; // another game was chosen meanwhile
      const rules = rulesPage(preview.layout);
      const { aliases } = design;
      if (aliases.length)
        rules.append(
          h("p", { class: "aliases" }, tr("Also called {names}.", { names: aliases.join(", ") })),
        );
      rules.prepend(...oddsTable(design));
      paintDeal(picture, preview);
      page.replaceWith(rules);
      listRelatives(design.id).then(
        (found) => rules.append(...relativesList(found, visit)),
        () => {},
      );
    },
    () => {},
  );
  const earlier = button(tr("Earlier Versions…"), () => showVersions(design));
  earlier.hidden = true;
  const offerEarlier = (/** @type {unknown[]} */ { length }) => (earlier.hidden = !length);
  if (design.yours) listVersions(design.id).then(offerEarlier, () => {});
  return [
    h(
      "div",
      { class: "detail-head" },
      button(tr("← Games"), back, "back"),
      h("h3", {}, entry.title),
      favouriteButton(entry),
      button(ptr("a game", "Play"), () => openWindow("patience", design.id), "default"),
    ),
    entry.designs.length > 1 && variantButtons(entry.designs, design, choose),
    picture,
    page,
    h(
      "div",
      { class: "detail-foot" },
      button(tr("Read Design"), () => openWindow("patience-source", design.id)),
      button(tr("Edit a Copy"), () => openWindow("patience-studio", `copy:${design.id}`)),
      button(tr("Download"), () => download(`designs/${design.id}/file?marked=true`)),
      button(tr("Download for Cardz"), () => downloadForCardz(design.id, houseRules(design.id))),
      design.yours && earlier,
      design.yours && button(tr("Remove…"), () => removeDesign(design).then(back)),
    ),
  ];
}

/** @param {import("./designs.js").Relative[]} relatives @param {(id: string) => void} visit */
function relativesList(relatives, visit) {
  const items = relatives.map(({ id, title, differences, hasMore }) => {
    const said = differences.length ? differences : [tr("It differs in a finer rule.")];
    const lines = [...said, ...(hasMore ? [tr("It differs in other ways too.")] : [])];
    return h(
      "li",
      {},
      button(title, () => visit(id)),
      ...lines.map((line) => h("small", {}, line)),
    );
  });
  return items.length
    ? [h("h4", {}, tr("Near relatives")), h("ul", { class: "relatives" }, ...items)]
    : [];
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
  const named = { "aria-label": tr("Favourite"), title: tr("Favourite") };
  const star = h("button", { type: "button", class: "star", onclick, ...named }, pixelArt(STAR));
  star.ariaPressed = String(isFavourite(entry));
  return star;
}

/** @param {Listed[]} designs @param {Listed} chosen @param {(design: Listed) => void} choose */
function variantButtons(designs, chosen, choose) {
  const buttons = designs.map((design) => {
    const { variant } = titleParts(design);
    const element = button(variant ? capitalised(variant) : ptr("variant", "Standard"), () =>
      choose(design),
    );
    element.ariaPressed = String(design === chosen);
    return element;
  });
  return h("div", { class: "variants", role: "group", "aria-label": tr("Variant") }, ...buttons);
}
