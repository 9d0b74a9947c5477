/** Every word on the table. A page may replace any key; `colour` and `news` are replaced whole. */

import { hitotsuWords } from "../drawing.js";

/** @typedef {(who: string) => string} OfPlayer */
/** @typedef {(count: number) => string} OfCount */
/** @typedef {(who: string, count: number) => string} OfPlayerAndCount */
/** @typedef {(who: string, what: string) => string} OfPlayerAndWords */

const YOU = "You";

/** "Ann plays", "You play", "Ann & Ben play". @param {string} who @param {string} verb */
function does(who, verb, third = `${verb}s`) {
  return `${who} ${who === YOU || who.includes(" & ") ? verb : third}`;
}

/** A name in the middle of a sentence. @param {string} who */
function whom(who) {
  return who === YOU ? "you" : who;
}

/** @param {string} who */
function whose(who) {
  return who === YOU ? "your" : `${who}’s`;
}

/** @param {number} count */
function cards(count) {
  return count === 1 ? "1 card" : `${count} cards`;
}

export const HITOTSU_STRINGS = {
  you: YOU,
  /** @type {OfCount} */
  computer: (n) => `Computer ${n}`,
  colour: { R: "red", Y: "yellow", G: "green", B: "blue" },
  /** @type {(card: string) => string} */
  card: (card) => hitotsuWords(card),

  yourTurn: "Your turn.",
  /** @type {(colour: string) => string} */
  follow: (colour) => `Play ${colour}, match the top card, or play a wild.`,
  noMatch: "Nothing matches.",
  /** @type {OfPlayer} */
  toPlay: (who) => `${does(who, "are", "is")} to play.`,
  /** @type {OfPlayerAndCount} */
  facing: (who, count) => `${does(who, "face")} ${cards(count)}.`,
  /** @type {OfPlayer} */
  drew: (who) => `${who} may play the card just drawn, or keep it.`,
  /** @type {OfPlayerAndWords} */
  challengeOpen: (who, by) =>
    `${who} may challenge ${whose(by)} Wild Draw Four, or take the cards.`,
  canJump: "You can jump in!",
  notYourTurn: "It is not your turn.",
  /** @type {(card: string) => string} */
  cannotPlay: (card) => `The ${card} cannot be played now.`,

  cards,
  /** @type {OfCount} */
  points: (count) => (count === 1 ? "1 point" : `${count} points`),
  /** @type {OfCount} */
  stock: (count) => `${count} left`,
  inPlay: "In play",
  /** @type {OfCount} */
  stockName: (count) => `Stock, ${cards(count)}`,
  /** @type {(colour: string) => string} */
  inForce: (colour) => `The colour is ${colour}`,
  clockwise: "Clockwise",
  anticlockwise: "Anticlockwise",
  seats: "Other players",
  hand: "Your cards",
  newsName: "News",
  oneCard: "Last card!",
  away: "Away",
  skip: "Skipped",

  draw: "Draw",
  keep: "Keep",
  pass: "Pass",
  /** @type {OfCount} */
  take: (count) => `Take ${count}`,
  challenge: "Challenge",
  call: "Hitotsu!",
  called: "Hitotsu! ✓",
  jumpIn: "Jump in",
  pickColour: "Choose a colour",
  pickSeat: "Choose a hand to take",
  /** @type {OfPlayer} */
  swapWith: (who) => `Swap with ${whom(who)}`,
  cancel: "Cancel",

  /** @type {OfPlayer} */
  passTo: (who) => `Pass to ${whom(who)}`,
  /** @type {OfPlayer} */
  handOver: (who) => `Pass the device to ${whom(who)}.`,
  /** @type {OfPlayer} */
  reveal: (who) => `Show ${whose(who)} cards`,
  claimJump: "Holding the top card’s twin?",
  /** @type {OfPlayer} */
  jumpAs: (who) => `${does(who, "jump")} in`,

  /** @type {(hand: number, size: number) => string} */
  handOf: (hand, size) => (size === 1 ? "A single hand" : `Hand ${hand} · first to ${size}`),
  /** @type {OfPlayerAndCount} */
  wonHand: (who, points) => `${does(who, "win")} the hand, for ${points}.`,
  /** @type {OfPlayer} */
  won: (who) => `${does(who, "win")} the game!`,
  blocked: "Nobody could move, so the lightest hand wins.",
  sheet: "Score sheet",
  columns: { player: "Player", cards: "Cards left", gain: "This hand", total: "Total" },
  wentOut: "Out!",
  /** @type {OfPlayer} */
  waitingFor: (who) => `Waiting for ${who}.`,
  next: "Next Hand",
  again: "Play Again",

  /** @type {(hand: number, card: string) => string} */
  dealt: (hand, card) => `Hand ${hand} is dealt, and opens with the ${card}.`,
  /** @type {(card: string) => string} */
  resumed: (card) => `Play goes on from the ${card}.`,
  /** @type {(who: string, card: string, colour?: string) => string} */
  played: (who, card, colour) =>
    `${does(who, "play")} a ${card}${colour ? `, for ${colour}` : ""}.`,
  /** @type {OfPlayer} */
  calls: (who) => `${does(who, "call")} “Hitotsu!”`,
  /** @type {OfPlayer} */
  passed: (who) => `${does(who, "pass", "passes")}.`,
  news: {
    /** @type {OfPlayer} */
    caught: (who) => `${who} forgot to call “Hitotsu!”, which costs 2 cards.`,
    /** @type {OfPlayerAndCount} */
    took: (who, count) => `${does(who, "take")} ${cards(count)}.`,
    /** @type {(who: string, by: string, guilty: boolean) => string} */
    challenge: (who, by, guilty) =>
      `${does(who, "challenge")} ${whom(by)}: it was ${guilty ? "a bluff" : "no bluff"}.`,
    /** @type {OfPlayerAndWords} */
    swap: (who, other) => `${does(who, "swap")} hands with ${whom(other)}.`,
    rotate: "Every hand moves on one seat.",
    /** @type {OfPlayer} */
    jump: (who) => `${does(who, "jump")} in!`,
    /** @type {(who: string, you: boolean) => string} */
    skipped: (who, you) => `${does(you ? YOU : who, "miss", "misses")} a turn.`,
    reversed: "Play changes direction.",
    /** @type {OfPlayerAndCount} */
    drew: (who, count) => `${does(who, "draw")} ${count === 1 ? "a card" : cards(count)}.`,
  },
};
