/** The field that shows a deal's number, and takes another. */

import { entryField } from "../../common/dom.js";
import { tr } from "./i18n.js";

const LARGEST_DEAL = 2 ** 32 - 1;
export const DEAL_RANGE = tr("A deal number is a whole number from 0 to {most}.", {
  most: LARGEST_DEAL,
});

/** Reads a deal number, or gives null if the text is none. @param {string} typed */
export function dealNumber(typed) {
  const digits = typed.normalize("NFKC").replace(/[\s,#]|\.(?=\d{3}(\D|$))/g, "");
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
    "aria-label": tr("Deal number"),
    title: tr("Type a deal number and press Enter"),
    placeholder: tr("Your own"),
  };
  const field = entryField(attributes, (typed) => {
    const number = dealNumber(typed);
    if (number === null) refuse({ tone: "refusal", text: DEAL_RANGE });
    else deal(number);
  });
  field.addEventListener("focus", () => field.select());
  return field;
}
