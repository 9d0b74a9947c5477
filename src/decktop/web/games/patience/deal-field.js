/** The field that shows a deal's number, and takes another. */

import { entryField } from "../../common/dom.js";

const LARGEST_DEAL = 2 ** 32 - 1;

/**
 * @param {(number: number) => void} deal
 * @param {(refusal: import("../../desktop/game-frame.js").Message) => void} refuse
 */
export function dealField(deal, refuse) {
  const attributes = {
    class: "field deal-field",
    inputmode: "numeric",
    "aria-label": "Deal number",
    title: "Type a deal number and press Enter",
  };
  const field = entryField(attributes, (typed) => {
    const digits = typed.normalize("NFKC").replace(/[\s,#]/g, "");
    if (/^\d+$/.test(digits) && Number(digits) <= LARGEST_DEAL) return deal(Number(digits));
    const text = `A deal number is a whole number from 0 to ${LARGEST_DEAL.toLocaleString("en")}.`;
    refuse({ tone: "refusal", text });
  });
  field.addEventListener("focus", () => field.select());
  return field;
}
