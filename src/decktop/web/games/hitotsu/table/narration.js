/** Puts a view into words: what has just happened, and what is awaited. */

import { cardOf, isCurtained } from "./view.js";

/** @import { News, Strings, View } from "./types.js" */

/** @param {View} view @param {number[]} seats */
function names({ players }, seats) {
  return seats.map((seat) => players[seat]).join(" & ");
}

/** Says who won a hand that has ended. @param {View} view @param {Strings} strings */
export function outcome(view, strings) {
  if (view.phase === "over") return strings.won(names(view, view.winners));
  const { winners, points } = view.results[view.results.length - 1];
  return strings.wonHand(names(view, winners), points);
}

/** @param {View} view @param {Strings} strings */
export function status(view, strings) {
  const { players, toPlay, seat, legal, waitingFor } = view;
  if (toPlay === null) {
    const isWaiting = view.phase === "scored" && !mayGoOn(view);
    return isWaiting ? strings.waitingFor(names(view, waitingFor)) : outcome(view, strings);
  }
  const who = players[toPlay];
  if (isCurtained(view)) return strings.toPlay(who);
  if (view.challengeFrom !== null) return strings.challengeOpen(who, players[view.challengeFrom]);
  if (view.pending) return strings.facing(who, view.pending);
  if (view.deciding) return strings.drew(who);
  if (toPlay !== seat)
    return `${strings.toPlay(who)} ${legal.length ? strings.canJump : ""}`.trim();
  const advice = !legal.some(cardOf) && strings.noMatch;
  return `${strings.yourTurn} ${advice || strings.follow(strings.colour[view.colour])}`;
}

/** Whether this screen has yet to ask for the next hand. @param {View} view */
export function mayGoOn({ seat, waitingFor }) {
  return seat === null || !waitingFor.length || waitingFor.includes(seat);
}

/** The latest move and all that came of it. @param {View} view @param {Strings} strings */
export function story(view, strings) {
  const { last, players, discard } = view;
  if (!last) {
    if (view.toPlay === null) return "";
    const top = strings.card(discard[discard.length - 1]);
    return discard.length > 1 ? strings.resumed(top) : strings.dealt(view.round + 1, top);
  }
  const [who, card, { colour, call, pass, jump }] = [
    players[last.seat],
    cardOf(last.move),
    last.move,
  ];
  const news = view.news.map((item) => sentence(item, view, strings));
  return [
    jump && news.shift(),
    card && strings.played(who, strings.card(card), colour && strings.colour[colour]),
    call && strings.calls(who),
    pass && strings.passed(who),
    ...news,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {News} item @param {View} view @param {Strings} strings */
function sentence(item, { players, seat }, { news }) {
  switch (item.kind) {
    case "reversed":
    case "rotate":
      return news[item.kind];
    case "jump":
    case "caught":
      return news[item.kind](players[item.seat]);
    case "took":
    case "drew":
      return news[item.kind](players[item.seat], item.count);
    case "skipped":
      return news.skipped(players[item.seat], item.seat === seat);
    case "swap":
      return news.swap(players[item.seat], players[item.with]);
    case "challenge":
      return news.challenge(players[item.seat], players[item.by], item.guilty);
  }
}

/** A word to put up beside a seat, if the latest move touched it. @param {View} view @param {number} seat @param {Strings} strings */
export function remark({ news, last }, seat, strings) {
  for (const item of news.toReversed()) {
    if (!("seat" in item) || item.seat !== seat) continue;
    if (item.kind === "took" || item.kind === "drew") return `+${item.count}`;
    if (item.kind === "caught") return "+2";
    if (item.kind === "skipped") return strings.skip;
    if (item.kind === "jump") return strings.jumpIn;
  }
  return last?.seat === seat && last.move.call ? strings.call : "";
}
