/** The dialog in which a pile is dealt out by hand. */

import { clamp } from "../../common/dom.js";
import { dialog } from "../../desktop/dialogs.js";
import { choiceRow, form, switchRow } from "./form.js";
import { ntr, ptr, tr } from "./i18n.js";
import { PATIENCE } from "./icon.js";
import { vacantPlaces } from "./loose-piles.js";

const MOST_NEW = 13;
const MOST_EACH = 26;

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
  const targets = choiceRow(tr("Deal to"), Object.entries(names), isBare ? "new 4" : undefined);
  const counts = upTo(clamp(piles[pile].length, 1, MOST_EACH)).map((n) => [`${n}`, `${n}`]);
  const each = choiceRow(tr("Cards for each"), counts);
  const up = switchRow(tr("Face-up"), true);
  const deal = ptr("verb", "Deal");
  const answer = await dialog({
    title: tr("Deal from the Pile"),
    body: [form([targets, each, up])],
    buttons: [tr("Cancel"), deal],
    art: PATIENCE,
  });
  const [value, count, faceUp] = [targets.read(), Number(each.read()), up.read() === "true"];
  if (answer !== deal || !value) return null;
  const to =
    existing[value]?.slice(0, piles[pile].length) ??
    vacantPlaces(board, pile, Number(value.split(" ")[1]), faceUp ? count : 1);
  return { do: "dealOut", pile, count, faceUp, to };
}
