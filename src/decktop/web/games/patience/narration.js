/** Puts the table into words: for screen readers, and for the message line. */

import { cardName, RANK_NAMES } from "../../cards/names.js";
import { clockText } from "../../desktop/words.js";
import { inMyLanguage, joined } from "../../language/language.js";
import { isGameOfGaps } from "./choices.js";
import { ntr, tr } from "./i18n.js";

/** @import { Card, View, Where } from "./types.js" */
/** @import { Message } from "../../desktop/game-frame.js" */

/** What Enter does, by the kind of tap. */
const ENTER = {
  draw: tr("press Enter to draw"),
  recycle: tr("press Enter to turn the cards over"),
  action: tr("press Enter to play it"),
  redeal: tr("press Enter to deal"),
};

/** @type {WeakMap<View["layout"], string[]>} */
const placeNames = new WeakMap();

/** A name that no other pile on the table has. @param {Pick<View, "layout">} view @param {number} depot */
export function placeName({ layout }, depot) {
  const names = placeNames.get(layout) ?? namesOf(layout.depots);
  placeNames.set(layout, names);
  return names[depot];
}

/** Names each depot: by its label, unless that is only a mark such as "+2". @param {View["layout"]["depots"]} depots */
function namesOf(depots) {
  const names = depots.map(({ label, spoken }) => {
    const text = label ? inMyLanguage(label) : "";
    return /\p{L}{2}|\p{Lo}/u.test(text) ? text : spoken;
  });
  /** @type {Map<string, number[]>} */
  const namesakes = new Map();
  for (const [n, name] of names.entries()) {
    const key = `${depots[n].offTable} ${name.toLowerCase()}`;
    namesakes.set(key, [...(namesakes.get(key) ?? []), n]);
  }
  for (const alike of [...namesakes.values()].filter(({ length }) => length > 1)) {
    for (const [place, n] of alike.entries())
      names[n] += /\d$/.test(names[n]) ? ` (${place + 1})` : ` ${place + 1}`;
  }
  return names;
}

/** @param {Card} card */
export function nameOf([, face]) {
  return face ? cardName(face) : tr("Face-down card");
}

/** Says where a card is, for when the keyboard reaches it. @param {View} view @param {Where} where */
export function describe(view, { depot, index }) {
  const [pile, seed, tap] = [view.piles[depot], view.seeds[depot], view.taps[depot]];
  const hidden = pile.filter(([, face]) => !face).length;
  return [
    index >= 0 && placeName(view, depot),
    pile.length > 1 && tr("card {place} of {count}", { place: index + 1, count: pile.length }),
    hidden > 0 && hidden < pile.length && ntr("{n} face-down", "{n} face-down", hidden),
    index < 0 && seed && tr("starts with {rank}", { rank: RANK_NAMES[seed] }),
    tap && ENTER[tap],
  ]
    .filter(Boolean)
    .join(", ");
}

/** What changed between two views of one deal. @param {View} before @param {View} after */
export function changes(before, after) {
  const was = new Map(
    before.piles.flatMap((pile, n) => pile.map(([id, face]) => [id, { n, face }])),
  );
  const [moved, turned] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [n, pile] of after.piles.entries()) {
    const arrived = pile.filter(([id]) => was.get(id)?.n !== n);
    const shown = arrived.filter(([, face]) => face).map(nameOf);
    const few = shown.length === arrived.length && shown.length <= 3;
    const [place, cards] = [placeName(after, n), shown.join(", ")];
    if (!few)
      moved.push(ntr("{n} card to {place}.", "{n} cards to {place}.", arrived.length, { place }));
    else if (cards) moved.push(tr("{cards} to {place}.", { cards, place }));
    for (const card of pile) {
      const old = was.get(card[0]);
      if (old?.n === n && card[1] && !old.face)
        turned.push(tr("Turned up {card}.", { card: nameOf(card) }));
    }
  }
  return joined(...(moved.length > 10 ? [tr("The cards are dealt again.")] : moved), ...turned);
}

/** Announces a new deal. @param {View} view */
export function dealName({ deal, shuffle, isOwnDeal, layout: { title } }) {
  if (isOwnDeal) return tr("{title}, your own deal.", { title });
  const values = { title, deal: String(deal) };
  return shuffle === "microsoft"
    ? tr("{title}, Microsoft deal {deal}.", values)
    : tr("{title}, deal {deal}.", values);
}

/** @param {string} rules A game's title, or its house rules. */
export function nextDealText(rules) {
  return tr("The next deal will be {rules}.", { rules });
}

/** @param {View} view */
function tallyText({ score, moves, clock }) {
  const time = clockText(clock.spent);
  if (score === null) return ntr("{n} move in {time}.", "{n} moves in {time}.", moves, { time });
  const values = { score: String(score), time };
  return ntr(
    "Score {score}, {n} move in {time}.",
    "Score {score}, {n} moves in {time}.",
    moves,
    values,
  );
}

/** How the game stands. @param {View} view @returns {Message} */
export function standing(view) {
  const tally = tallyText(view);
  if (view.status === "won" && view.isOwnDeal)
    return { tone: "won", headline: tr("You won!"), text: tr("Your own deal keeps no record.") };
  if (view.status === "won" && !view.keepsRecord) {
    return {
      tone: "won",
      // Translators: a bold headline, which "with the computer’s moves…" follows.
      headline: tr("Won,"),
      text: tr("with the computer’s moves, so it keeps no record."),
    };
  }
  if (view.status === "won") return { tone: "won", headline: tr("You won!"), text: tally };
  if (view.status === "lost")
    return { tone: "lost", headline: tr("This game is lost."), text: tally };
  if (view.standstill) {
    const why =
      view.standstill === "circling" ? tr("The stock has gone round with nothing to play.") : tally;
    return { tone: "lost", headline: tr("No moves left."), text: why };
  }
  if (view.nextRules) return { text: nextDealText(view.nextRules) };
  if (view.isOutdated) return { text: tr("This design has changed. New deals by the new rules.") };
  const canDrop = view.lifts.some((lift) => lift.targets.length);
  if (!canDrop && Object.values(view.taps).includes("redeal")) {
    return { text: tr("No card can move. Tap the stock to deal.") };
  }
  if (view.moves) return { text: "" };
  return {
    text: isGameOfGaps(view)
      ? tr("Tap a gap to fetch its card, or drag a card into it.")
      : tr("Drag a card, or tap it to send it to its best place."),
  };
}

/** Adds to a message the warning that a design's loop was stopped. @param {View} view @param {Message} usual @returns {Message} */
export function withCutShortWarning({ cutShort: cause, moves }, usual) {
  if (!cause) return usual;
  const text = moves
    ? tr("Move cut short: {cause}.", { cause })
    : tr("Deal cut short: {cause}.", { cause });
  return { tone: "prompt", ...usual, text };
}
