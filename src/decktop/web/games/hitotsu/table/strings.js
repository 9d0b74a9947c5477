/** Every word on the table. A page may replace any key; a group of words is replaced whole. */

import { withParts } from "../../../language/language.js";
import * as catalogue from "../i18n.js";

/** @import { Colour, Strings } from "./types.js" */
/** @typedef {typeof catalogue} Catalogue */

/** Games store the usual names in English, whoever reads them. */
const YOU = "You";
const AND = " & ";

/** @type {Catalogue["tr"]} */
const asWritten = (text, values = {}) => withParts(text, values).join("");

/** @type {Catalogue} */
const ENGLISH = {
  tr: asWritten,
  ntr: (one, many, n, values) => asWritten(n === 1 ? one : many, { n, ...values }),
  ptr: (_context, text, values) => asWritten(text, values),
};

/** @param {Catalogue} words @returns {Pick<Strings, "colour" | "card">} */
function cardNames({ tr, ptr }) {
  const colour = { R: tr("red"), Y: tr("yellow"), G: tr("green"), B: tr("blue") };
  /** @type {Record<string, string>} */
  const faces = {
    0: tr("zero"),
    1: tr("one"),
    2: tr("two"),
    3: tr("three"),
    4: tr("four"),
    5: tr("five"),
    6: tr("six"),
    7: tr("seven"),
    8: tr("eight"),
    9: tr("nine"),
    S: ptr("card", "skip"),
    R: ptr("card", "reverse"),
    D: ptr("card", "draw two"),
    W: ptr("card", "wild"),
    F: ptr("card", "wild draw four"),
  };
  return {
    colour,
    card: ([suit, face]) =>
      suit === "W"
        ? faces[face]
        : tr("{colour} {face}", {
            colour: colour[/** @type {Colour} */ (suit)],
            face: faces[face],
          }),
  };
}

/** Translates a usual name, and leaves one that somebody chose. @param {Catalogue} words @param {string} stored */
function shownName({ tr }, stored) {
  const [, kind, n] = /^(Computer|Player) (\d+)$/.exec(stored) ?? [];
  if (kind) return kind === "Player" ? tr("Player {n}", { n }) : tr("Computer {n}", { n });
  if (stored === "Host") return tr("Host");
  return stored === YOU ? tr("You") : stored;
}

/** A sentence about "You" is one of its own, since the verb differs. @param {Catalogue} words @returns {Strings} */
function stringsIn(words) {
  const { tr, ntr } = words;
  const name = (/** @type {string} */ who) =>
    who
      .split(AND)
      .map((each) => shownName(words, each))
      .join(AND);
  /** A sentence's values. @param {string} who @param {string} other */
  const about = (who, other = "") => ({ who: name(who), other: name(other) });
  const heads = (/** @type {string} */ who) => who.split(AND).length;
  return {
    you: YOU,
    computer: (n) => `Computer ${n}`,
    name,
    level: { easy: tr("Easy"), classic: tr("Classic"), expert: tr("Expert") },
    ...cardNames(words),

    yourTurn: tr("Your turn."),
    follow: (colour) => tr("Play {colour}, match the top card, or play a wild.", { colour }),
    noMatch: tr("Nothing matches."),
    toPlay: (who) => (who === YOU ? tr("You are to play.") : tr("{who} is to play.", about(who))),
    facing: (who, n) =>
      who === YOU
        ? ntr("You face {n} card.", "You face {n} cards.", n)
        : ntr("{who} faces {n} card.", "{who} faces {n} cards.", n, about(who)),
    drew: (who) =>
      who === YOU
        ? tr("You may play the card just drawn, or keep it.")
        : tr("{who} may play the card just drawn, or keep it.", about(who)),
    challengeOpen(who, by) {
      const both = about(who, by);
      if (who === YOU)
        return tr("You may challenge {other}’s Wild Draw Four, or take the cards.", both);
      if (by === YOU)
        return tr("{who} may challenge your Wild Draw Four, or take the cards.", both);
      return tr("{who} may challenge {other}’s Wild Draw Four, or take the cards.", both);
    },
    canJump: tr("You can jump in!"),
    notYourTurn: tr("It is not your turn."),
    cannotPlay: (card) => tr("The {card} cannot be played now.", { card }),

    cards: (n) => ntr("{n} card", "{n} cards", n),
    points: (n) => ntr("{n} point", "{n} points", n),
    stock: (n) => ntr("{n} left", "{n} left", n),
    inPlay: tr("In play"),
    stockName: (n) => ntr("Stock, {n} card", "Stock, {n} cards", n),
    inForce: (colour) => tr("The colour is {colour}", { colour }),
    clockwise: tr("Clockwise"),
    anticlockwise: tr("Anticlockwise"),
    seats: tr("Other players"),
    hand: tr("Your cards"),
    newsName: tr("News"),
    oneCard: tr("Last card!"),
    away: tr("Away"),
    skip: tr("Skipped"),

    draw: tr("Draw"),
    keep: tr("Keep"),
    pass: tr("Pass"),
    take: (n) => tr("Take {n}", { n }),
    challenge: tr("Challenge"),
    call: "Hitotsu!",
    called: "Hitotsu! ✓",
    jumpIn: tr("Jump in"),
    pickColour: tr("Choose a colour"),
    pickSeat: tr("Choose a hand to take"),
    swapWith: (who) => (who === YOU ? tr("Swap with you") : tr("Swap with {who}", about(who))),
    cancel: tr("Cancel"),
    loading: tr("Loading Hitotsu…"),
    reconnecting: tr("Reconnecting…"),
    retry: tr("Try Again"),
    fault: (reason) => reason,

    passTo: (who) => (who === YOU ? tr("Pass to you") : tr("Pass to {who}", about(who))),
    handOver: (who) =>
      who === YOU ? tr("Pass the device to you.") : tr("Pass the device to {who}.", about(who)),
    reveal: (who) => (who === YOU ? tr("Show your cards") : tr("Show {who}’s cards", about(who))),
    claimJump: tr("Holding the top card’s twin?"),
    jumpAs: (who) => (who === YOU ? tr("You jump in") : tr("{who} jumps in", about(who))),

    handOf: (hand, size) =>
      size === 1 ? tr("A single hand") : tr("Hand {hand} · first to {size}", { hand, size }),
    wonHand: (who, points) =>
      who === YOU
        ? tr("You win the hand, for {points}.", { points })
        : ntr(
            "{who} wins the hand, for {points}.",
            "{who} win the hand, for {points}.",
            heads(who),
            { ...about(who), points },
          ),
    won: (who) =>
      who === YOU
        ? tr("You win the game!")
        : ntr("{who} wins the game!", "{who} win the game!", heads(who), about(who)),
    blocked: tr("Nobody could move, so the lightest hand wins."),
    sheet: tr("Score sheet"),
    columns: {
      player: tr("Player"),
      cards: tr("Cards left"),
      gain: tr("This hand"),
      total: tr("Total"),
    },
    wentOut: tr("Out!"),
    waitingFor: (who) => tr("Waiting for {who}.", about(who)),
    next: tr("Next Hand"),
    again: tr("Play Again"),

    dealt: (hand, card) => tr("Hand {hand} is dealt, and opens with the {card}.", { hand, card }),
    resumed: (card) => tr("Play goes on from the {card}.", { card }),
    played(who, card, colour = "") {
      const play = { ...about(who), card, colour };
      if (!colour)
        return who === YOU ? tr("You play a {card}.", play) : tr("{who} plays a {card}.", play);
      return who === YOU
        ? tr("You play a {card}, for {colour}.", play)
        : tr("{who} plays a {card}, for {colour}.", play);
    },
    calls: (who) =>
      who === YOU ? tr("You call “Hitotsu!”") : tr("{who} calls “Hitotsu!”", about(who)),
    passed: (who) => (who === YOU ? tr("You pass.") : tr("{who} passes.", about(who))),
    news: {
      caught: (who) =>
        who === YOU
          ? tr("You forgot to call “Hitotsu!”, which costs 2 cards.")
          : tr("{who} forgot to call “Hitotsu!”, which costs 2 cards.", about(who)),
      took: (who, n) =>
        who === YOU
          ? ntr("You take {n} card.", "You take {n} cards.", n)
          : ntr("{who} takes {n} card.", "{who} takes {n} cards.", n, about(who)),
      challenge(who, by, guilty) {
        const verdict = guilty ? tr("it was a bluff") : tr("it was no bluff");
        const values = { ...about(who, by), verdict };
        if (who === YOU) return tr("You challenge {other}: {verdict}.", values);
        if (by === YOU) return tr("{who} challenges you: {verdict}.", values);
        return tr("{who} challenges {other}: {verdict}.", values);
      },
      swap(who, other) {
        if (who === YOU) return tr("You swap hands with {other}.", about(who, other));
        if (other === YOU) return tr("{who} swaps hands with you.", about(who));
        return tr("{who} swaps hands with {other}.", about(who, other));
      },
      rotate: tr("Every hand moves on one seat."),
      jump: (who) => (who === YOU ? tr("You jump in!") : tr("{who} jumps in!", about(who))),
      skipped: (who, you) =>
        you || who === YOU ? tr("You miss a turn.") : tr("{who} misses a turn.", about(who)),
      reversed: tr("Play changes direction."),
      drew: (who, n) =>
        who === YOU
          ? ntr("You draw a card.", "You draw {n} cards.", n)
          : ntr("{who} draws a card.", "{who} draws {n} cards.", n, about(who)),
    },
  };
}

/** In English, for a page to reword. */
export const HITOTSU_STRINGS = stringsIn(ENGLISH);
/** In the reader's language. */
export const STRINGS = stringsIn(catalogue);
