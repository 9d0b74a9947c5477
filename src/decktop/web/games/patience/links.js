/**
 * Links to a deal: #game=DESIGN&deal=NUMBER, with &shuffle=microsoft for Microsoft's numbers, and
 * &set.OPTION=CHOICE for each house rule.
 */

import { copyLink, LinkError } from "../../desktop/links.js";
import { openWindow } from "../../desktop/windows.js";
import { joined, listed } from "../../language/language.js";
import { RequestError } from "../../transport/requests.js";
import { DEAL_RANGE, dealNumber } from "./deal-field.js";
import { findDesign, readDesign } from "./designs.js";
import { choicesOf, chooseRules, destinationFor, openTable, tellTable } from "./house-rules.js";
import { tr } from "./i18n.js";

const SET = "set.";

/** Opens a design's window, which then hears "link" if a deal is named. @param {string} id @param {URLSearchParams} link */
export async function openLink(id, link) {
  const usual = await findDesign(id);
  if (!usual) return false;
  const [typed, shuffle] = [link.get("deal"), link.get("shuffle") ?? "standard"];
  const deal = typed === null ? undefined : dealNumber(typed);
  if (deal === null) {
    const what = tr("Its deal is “{deal}”.", { deal: String(typed).slice(0, 40) });
    throw new LinkError(joined(what, DEAL_RANGE));
  }
  if (!["standard", "microsoft"].includes(shuffle))
    throw new LinkError(
      tr("Its shuffle is “{shuffle}”, not “standard” or “microsoft”.", {
        shuffle: shuffle.slice(0, 40),
      }),
    );
  const asked = [...link].flatMap(([key, word]) =>
    key.startsWith(SET) ? [[key.slice(SET.length), word]] : [],
  );
  if (deal === undefined && !asked.length) {
    await openWindow("patience", id);
    return true;
  }
  const { id: home, preview } = await readDesign(id, Object.fromEntries(asked)).catch((error) => {
    if (!(error instanceof RequestError && error.status === 422)) throw error;
    const why = asked.map(([name, word]) => misfit(usual.preview.layout.options, name, word));
    throw new LinkError(joined(tr("Its house rules do not fit the game."), why.find(Boolean)));
  });
  const options = choicesOf(preview.layout.options);
  if (deal === undefined) {
    chooseRules(home, await destinationFor(home, options));
    await openTable(home, true);
  }
  await openWindow("patience", home);
  if (deal !== undefined) tellTable(home, "link", { deal, shuffle, options });
  return true;
}

/**
 * Says what is wrong with a house rule, if anything.
 * @param {import("./types.js").Option[]} options @param {string} name @param {string} word
 */
function misfit(options, name, word) {
  const words = options.find((option) => option.name === name)?.choices.map(([each]) => each);
  if (!words) return tr("There is no rule called “{name}”.", { name: name.slice(0, 40) });
  if (words.some((each) => each.toLowerCase() === word.toLowerCase())) return "";
  const values = { name, choices: listed(words, "disjunction"), word: word.slice(0, 40) };
  return tr("The rule “{name}” can be {choices}, not “{word}”.", values);
}

/** @param {string} game @param {import("./types.js").View} view */
export function copyDealLink(game, { deal, shuffle, layout, isOutdated, nextRules }) {
  const caveats = [
    game.startsWith("yours.") &&
      tr(
        "{title} is one of Your games, so others must first add its file, which you can download there.",
        { title: layout.title },
      ),
    isOutdated &&
      !nextRules &&
      tr("The design has changed since this game was dealt, so the link deals the new one."),
  ];
  // One of Your games may have been saved with choices that are not the usual ones.
  const rules = layout.options
    .filter(({ chosen, usual }) => chosen !== usual || game.startsWith("yours."))
    .map(({ name, chosen }) => [SET + name, chosen]);
  const fields = {
    game,
    deal: String(deal),
    ...(shuffle !== "standard" && { shuffle }),
    ...Object.fromEntries(rules),
  };
  return copyLink(fields, joined(...caveats));
}
