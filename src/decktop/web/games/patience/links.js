/** Links to a deal: #game=DESIGN&deal=NUMBER, with &shuffle=microsoft for Microsoft's numbers. */

import { copyLink, LinkError } from "../../desktop/links.js";
import { frontWindow, openWindow } from "../../desktop/windows.js";
import { DEAL_RANGE, dealNumber } from "./deal-field.js";
import { listDesigns } from "./designs.js";

/** Opens a design's window, which then hears "link" if a deal is named. @param {string} id @param {URLSearchParams} link */
export async function openLink(id, link) {
  if (!(await listDesigns()).some((design) => design.id === id)) return false;
  const [typed, shuffle] = [link.get("deal"), link.get("shuffle") ?? "standard"];
  const deal = typed === null ? undefined : dealNumber(typed);
  if (deal === null) throw new LinkError(`Its deal is “${typed?.slice(0, 40)}”. ${DEAL_RANGE}`);
  if (!["standard", "microsoft"].includes(shuffle))
    throw new LinkError(`Its shuffle is “${shuffle.slice(0, 40)}”, not “standard” or “microsoft”.`);
  await openWindow("patience", id);
  const window = frontWindow();
  if (deal !== undefined && window?.kind === "patience" && window.key === id)
    window.dispatchEvent(new CustomEvent("link", { detail: { deal, shuffle } }));
  return true;
}

/** @param {string} game @param {import("./types.js").View} view */
export function copyDealLink(game, { deal, shuffle, layout, isOutdated }) {
  const caveats = [
    game.startsWith("yours.") &&
      `${layout.title} is one of Your games, so others must first add its file, which you can download there.`,
    isOutdated &&
      "The design has changed since this game was dealt, so the link deals the new one.",
  ];
  const fields = { game, deal: String(deal), ...(shuffle !== "standard" && { shuffle }) };
  return copyLink(fields, caveats.filter(Boolean).join(" "));
}
