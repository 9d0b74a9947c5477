/** Every word on the table. A page may replace any key; a group of words is replaced whole. */

import { hitotsuWords } from "./drawing.js";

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

/** @type {import("./types.js").Strings} */
export const HITOTSU_STRINGS = {
  you: YOU,
  computer: (n) => `Computer ${n}`,
  level: { easy: "Easy", classic: "Classic", expert: "Expert" },
  colour: { R: "red", Y: "yellow", G: "green", B: "blue" },
  card: (card) => hitotsuWords(card),

  yourTurn: "Your turn.",
  follow: (colour) => `Play ${colour}, match the top card, or play a wild.`,
  noMatch: "Nothing matches.",
  toPlay: (who) => `${does(who, "are", "is")} to play.`,
  facing: (who, count) => `${does(who, "face")} ${cards(count)}.`,
  drew: (who) => `${who} may play the card just drawn, or keep it.`,
  challengeOpen: (who, by) =>
    `${who} may challenge ${whose(by)} Wild Draw Four, or take the cards.`,
  canJump: "You can jump in!",
  notYourTurn: "It is not your turn.",
  cannotPlay: (card) => `The ${card} cannot be played now.`,

  cards,
  points: (count) => (count === 1 ? "1 point" : `${count} points`),
  stock: (count) => `${count} left`,
  inPlay: "In play",
  stockName: (count) => `Stock, ${cards(count)}`,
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
  take: (count) => `Take ${count}`,
  challenge: "Challenge",
  call: "Hitotsu!",
  called: "Hitotsu! ✓",
  jumpIn: "Jump in",
  pickColour: "Choose a colour",
  pickSeat: "Choose a hand to take",
  swapWith: (who) => `Swap with ${whom(who)}`,
  cancel: "Cancel",
  loading: "Loading Hitotsu…",
  reconnecting: "Reconnecting…",
  fault: (reason) => reason,

  passTo: (who) => `Pass to ${whom(who)}`,
  handOver: (who) => `Pass the device to ${whom(who)}.`,
  reveal: (who) => `Show ${whose(who)} cards`,
  claimJump: "Holding the top card’s twin?",
  jumpAs: (who) => `${does(who, "jump")} in`,

  handOf: (hand, size) => (size === 1 ? "A single hand" : `Hand ${hand} · first to ${size}`),
  wonHand: (who, points) => `${does(who, "win")} the hand, for ${points}.`,
  won: (who) => `${does(who, "win")} the game!`,
  blocked: "Nobody could move, so the lightest hand wins.",
  sheet: "Score sheet",
  columns: { player: "Player", cards: "Cards left", gain: "This hand", total: "Total" },
  wentOut: "Out!",
  waitingFor: (who) => `Waiting for ${who}.`,
  next: "Next Hand",
  again: "Play Again",

  dealt: (hand, card) => `Hand ${hand} is dealt, and opens with the ${card}.`,
  resumed: (card) => `Play goes on from the ${card}.`,
  played: (who, card, colour) =>
    `${does(who, "play")} a ${card}${colour ? `, for ${colour}` : ""}.`,
  calls: (who) => `${does(who, "call")} “Hitotsu!”`,
  passed: (who) => `${does(who, "pass", "passes")}.`,
  news: {
    caught: (who) => `${who} forgot to call “Hitotsu!”, which costs 2 cards.`,
    took: (who, count) => `${does(who, "take")} ${cards(count)}.`,
    challenge: (who, by, guilty) =>
      `${does(who, "challenge")} ${whom(by)}: it was ${guilty ? "a bluff" : "no bluff"}.`,
    swap: (who, other) => `${does(who, "swap")} hands with ${whom(other)}.`,
    rotate: "Every hand moves on one seat.",
    jump: (who) => `${does(who, "jump")} in!`,
    skipped: (who, you) => `${does(you ? YOU : who, "miss", "misses")} a turn.`,
    reversed: "Play changes direction.",
    drew: (who, count) => `${does(who, "draw")} ${count === 1 ? "a card" : cards(count)}.`,
  },
};
