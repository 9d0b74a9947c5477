/** The Claims window: what is claimed of the rules, and on what evidence. */

import { h } from "../../common/dom.js";
import { ask } from "../../transport/requests.js";
import { transport } from "../../transport/transport.js";
import { tr } from "./i18n.js";

/** @typedef {{id: string, title: string, statement: string, status: string, evidence: string}} Claim */

/**
 * @typedef {object} Claims
 * @property {boolean} isCurrent
 * @property {string} hash
 * @property {Record<string, number>} totals
 * @property {string[]} trusted
 * @property {{title: string, claims: Claim[]}[]} groups
 */

/** The claims are shown in the words in which they were checked. */
const ENGLISH = { lang: "en", translate: "no" };
const NO_FOLDERS = tr(
  "This Decktop runs in the browser alone, so it lacks the pack field and the packs folder of which some claims speak. The rules are the same.",
);

/** @param {string} status @param {string} [text] */
function badge(status, text = status) {
  return h("span", { class: "claim-status", "data-status": status }, text);
}

/** @param {Claim} claim */
function entry({ id, title, statement, status, evidence }) {
  return h(
    "details",
    { class: "claim" },
    h(
      "summary",
      {},
      h("code", {}, id),
      h("span", {}, h("b", {}, `${title}.`), ` ${statement}`),
      badge(status),
    ),
    h("p", {}, evidence),
  );
}

/** @type {import("../../desktop/types.js").Opener} */
export async function openClaimsWindow(window) {
  /** @type {Claims} */
  const { isCurrent, hash, totals, trusted, groups } = await ask("GET", "pairs/claims");
  const counts = Object.entries(totals).filter(([, count]) => count > 0);
  const about = isCurrent
    ? tr(
        "These results are for the rules that are running now (source hash {hash}). Open a claim to see what its evidence covers.",
        { hash: hash.slice(0, 12) },
      )
    : tr(
        "The rules have changed since they were checked, so nothing here is vouched for. The command decktop prove checks them.",
      );
  window.heading = tr("Claims of Pairs");
  window.idealSize = { width: 760, height: 760 };
  window.body.append(
    h(
      "div",
      { class: "prose", tabindex: 0, "data-first-focus": true },
      h(
        "p",
        { class: "claim-totals", ...ENGLISH },
        ...counts.map(([status, count]) => badge(status, `${count} ${status}`)),
      ),
      h("p", {}, about),
      !transport.can.folders && h("p", {}, NO_FOLDERS),
      ...groups.flatMap(({ title, claims }) => [
        h("h3", ENGLISH, title),
        h("div", ENGLISH, ...claims.map(entry)),
      ]),
      h("h3", {}, tr("What is trusted")),
      h("ul", ENGLISH, ...trusted.map((text) => h("li", {}, text))),
    ),
  );
}
