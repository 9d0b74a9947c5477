/** Puts the table into words: for screen readers, and for the message line. */

import { cardName, RANK_NAMES } from "../../cards/names.js";
import { inMyLanguage } from "../../common/language.js";
import { clockText, counted } from "../../desktop/words.js";
import { tr } from "./i18n.js";

/** @import { Card, View, Where } from "./types.js" */
/** @import { Message } from "../../desktop/game-frame.js" */

export const TAPS = {
  draw: "draw",
  recycle: "turn the cards over",
  action: "play it",
  redeal: "deal",
};

/** @type {WeakMap<View["layout"], string[]>} */
const placeNames = new WeakMap();

/** A name that no other pile on the table has. @param {View} view @param {number} depot */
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
  return face ? cardName(face) : "Face-down card";
}

/** Says where a card is, for when the keyboard reaches it. @param {View} view @param {Where} where */
export function describe(view, { depot, index }) {
  const [pile, seed, tap] = [view.piles[depot], view.seeds[depot], view.taps[depot]];
  const hidden = pile.filter(([, face]) => !face).length;
  return [
    index >= 0 && placeName(view, depot),
    pile.length > 1 && `card ${index + 1} of ${pile.length}`,
    hidden > 0 && hidden < pile.length && `${hidden} face-down`,
    index < 0 && seed && `starts with ${RANK_NAMES[seed]}`,
    tap && `press Enter to ${TAPS[tap]}`,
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
    if (arrived.length) {
      moved.push(
        `${few ? shown.join(", ") : counted(arrived.length, "card")} to ${placeName(after, n)}.`,
      );
    }
    for (const card of pile) {
      const old = was.get(card[0]);
      if (old?.n === n && card[1] && !old.face) turned.push(`Turned up ${nameOf(card)}.`);
    }
  }
  return [...(moved.length > 10 ? ["The cards are dealt again."] : moved), ...turned].join(" ");
}

/** @param {string} rules A game's title, or its house rules. */
export function nextDealText(rules) {
  return tr("The next deal will be {rules}.", { rules });
}

/** How the game stands. @param {View} view @returns {Message} */
export function standing(view) {
  const score = view.score === null ? "" : `Score ${view.score}, `;
  const tally = `${score}${counted(view.moves, "move")} in ${clockText(view.clock.spent)}.`;
  if (view.status === "won" && !view.keepsRecord) {
    return {
      tone: "won",
      headline: "Won,",
      text: "with the computer’s moves, so it keeps no record.",
    };
  }
  if (view.status === "won") return { tone: "won", headline: "You won!", text: tally };
  if (view.status === "lost") return { tone: "lost", headline: "This game is lost.", text: tally };
  if (view.standstill) {
    const why =
      view.standstill === "circling" ? "The stock has gone round with nothing to play." : tally;
    return { tone: "lost", headline: "No moves left.", text: why };
  }
  if (view.nextRules) return { text: nextDealText(view.nextRules) };
  if (view.isOutdated) return { text: "This design has changed. New deals by the new rules." };
  const canDrop = view.lifts.some((lift) => lift.targets.length);
  if (!canDrop && Object.values(view.taps).includes("redeal")) {
    return { text: "No card can move. Tap the stock to deal." };
  }
  if (view.moves) return { text: "" };
  const { depots } = view.layout;
  const hasGaps = depots.filter((depot) => depot.isGap).length > depots.length / 2;
  return {
    text: hasGaps
      ? "Tap a gap to fetch its card, or drag a card into it."
      : "Drag a card, or tap it to send it to its best place.",
  };
}

/** Adds to a message the warning that a design's loop was stopped. @param {View} view @param {Message} usual @returns {Message} */
export function withCutShortWarning({ cutShort, moves }, usual) {
  if (!cutShort) return usual;
  const text = `${moves ? "Move" : "Deal"} cut short: ${cutShort}.`;
  return { tone: "prompt", ...usual, text };
}
