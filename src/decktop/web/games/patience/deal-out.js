/** The dialog in which a pile is dealt out by hand. */

import { clamp, h, optionsOf, popup, stylesheet } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { ntr, ptr, tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";
import { vacantPlaces } from "./loose-piles.js";

await stylesheet(import.meta.resolve("./rules-dialog.css"));

const MOST_NEW = 13;
const MOST_EACH = 26;

/** @param {string} label @param {Record<string, string>} names By value. @param {string} [chosen] */
function choice(label, names, chosen) {
  const list = h("select", {}, ...optionsOf(names));
  if (chosen) list.value = chosen;
  return { list, element: h("label", { class: "choice" }, h("span", {}, label), popup(list)) };
}

/** @param {number} most */
const upTo = (most) => Array.from({ length: most }, (_, n) => n + 1);

/**
 * Resolves to the move, or to null if the player cancels.
 * @param {import("./board.js").Board} board @param {number} pile
 */
export async function askDeal(board, pile) {
  const { layout, hand, piles } = board.view;
  const others = [...piles.keys()].filter((n) => n !== pile && board.isPresent(n));
  const loose = others.filter((n) => layout.depots[n].onFelt);
  const tableau = others.filter((n) => layout.depots[n].type === "Tableau" && !loose.includes(n));
  /** @type {Record<string, number[]>} */
  const existing = { tableau, loose, others };
  const fresh = upTo(hand.mayLieLoose ? MOST_NEW : 0).map((n) => [
    `new ${n}`,
    ntr("{n} new pile", "{n} new piles", n),
  ]);
  const names = {
    ...(tableau.length && { tableau: tr("Each pile of the tableau") }),
    ...(loose.length && { loose: tr("Each loose pile") }),
    ...(!tableau.length && others.length > loose.length && { others: tr("Every other pile") }),
    ...Object.fromEntries(fresh),
  };
  const isBare = !others.length && hand.mayLieLoose;
  const targets = choice(tr("Deal to"), names, isBare ? "new 4" : undefined);
  const counts = upTo(clamp(piles[pile].length, 1, MOST_EACH)).map((n) => [n, String(n)]);
  const each = choice(tr("Cards for each"), Object.fromEntries(counts));
  const up = h("input", { type: "checkbox", checked: true });
  const check = h("label", { class: "check" }, up, tr("Face-up"));
  const deal = ptr("verb", "Deal");
  const answer = await dialog({
    title: tr("Deal from the Pile"),
    body: [h("div", { class: "house-rules" }, targets.element, each.element, check)],
    buttons: [tr("Cancel"), deal],
    art: PATIENCE,
  });
  const [{ value }, count] = [targets.list, Number(each.list.value)];
  if (answer !== deal || !value) return null;
  const to =
    existing[value]?.slice(0, piles[pile].length) ??
    vacantPlaces(board, pile, Number(value.split(" ")[1]), up.checked ? count : 1);
  return { do: "dealOut", pile, count, faceUp: up.checked, to };
}
