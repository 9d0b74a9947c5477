/** Completes a page's strings. A translation of the original's 25 leaves no English on the table. */

import { HITOTSU_FACE_MARK } from "../table/cards.js";
import { HITOTSU_STRINGS } from "../table/strings.js";

/** @import { Colour, Strings } from "../table/types.js" */

/**
 * Fills in the strings that a page left out. A page that replaces most of the original's is
 * translating, and one that replaces a few is only rewording the English.
 * @param {Partial<Strings>} given @returns {Strings}
 */
export function completed(given) {
  const changes = Object.entries(given).filter(
    ([key, words]) => words !== undefined && words !== Reflect.get(HITOTSU_STRINGS, key),
  );
  const strings = { ...HITOTSU_STRINGS, ...Object.fromEntries(changes) };
  const further = withoutEnglish(strings);
  const originals = Object.keys(HITOTSU_STRINGS).filter((key) => !(key in further));
  const replaced = changes.filter(([key]) => originals.includes(key));
  if (replaced.length <= originals.length / 2) return strings;
  return { ...strings, inPlay: given.inPlay ?? "", ...further, ...Object.fromEntries(changes) };
}

/**
 * Makes the further strings out of the original's, and out of signs.
 * @param {import("./hitotsu.js").HitotsuStrings} words
 * @returns {import("./hitotsu.js").HitotsuFurtherStrings}
 */
function withoutEnglish(words) {
  return {
    name: (player) => player,
    level: { easy: "★", classic: "★★", expert: "★★★" },
    card: ([colour, face]) =>
      `${words.colour[/** @type {Colour} */ (colour)] ?? "★"} ${HITOTSU_FACE_MARK[face] ?? face}`.trim(),

    noMatch: "",
    canJump: words.jumpIn,
    notYourTurn: "✕",
    cannotPlay: (card) => `✕ ${card}`,

    stockName: (count) => `${words.draw}, ${words.stock(count)}`,
    inForce: (colour) => colour,
    clockwise: "↻",
    anticlockwise: "↺",
    seats: "",
    hand: words.you,
    newsName: "",
    oneCard: words.cards(1),
    away: "…",
    skip: HITOTSU_FACE_MARK.S,

    pass: words.keep,
    pickSeat: words.swapWith("…"),
    cancel: "✕",
    loading: "…",
    reconnecting: "⚠ …",
    retry: words.again,
    fault: () => "⚠",

    passTo: (who) => `→ ${who}`,
    handOver: words.toPlay,
    reveal: (who) => who,
    claimJump: words.jumpIn,
    jumpAs: (who) => `${who}: ${words.jumpIn}`,

    handOf: (hand, size) => (size === 1 ? "" : `#${hand} · ${words.points(size)}`),
    wonHand: (who, points) => `${who}: +${words.points(points)}`,
    blocked: HITOTSU_FACE_MARK.S,
    sheet: "Σ",
    columns: { player: "", cards: "", gain: "+", total: "Σ" },
    wentOut: words.cards(0),
    waitingFor: words.toPlay,
    next: "→",

    dealt: (hand, card) => `#${hand}: ${card}.`,
    resumed: (card) => `${card}.`,
    played: (who, card, colour) => `${who}: ${card}${colour ? ` → ${colour}` : ""}.`,
    calls: (who) => `${who}: ${words.call}`,
    passed: (who) => `${who}: ${words.keep}.`,
  };
}
