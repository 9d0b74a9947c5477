/** The field that shows a deal's number, and takes another. */

import { entryField } from "../../common/dom.js";

const LARGEST_DEAL = 2 ** 32 - 1;
export const DEAL_RANGE = `A deal number is a whole number from 0 to ${LARGEST_DEAL.toLocaleString("en")}.`;

/** Reads a deal number, or gives null if the text is none. @param {string} typed */
export function dealNumber(typed) {
  const digits = typed.normalize("NFKC").replace(/[\s,#]/g, "");
  return /^\d+$/.test(digits) && Number(digits) <= LARGEST_DEAL ? Number(digits) : null;
}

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
    const number = dealNumber(typed);
    if (number === null) refuse({ tone: "refusal", text: DEAL_RANGE });
    else deal(number);
  });
  field.addEventListener("focus", () => field.select());
  return field;
}
