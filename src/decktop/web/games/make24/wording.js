/** Puts a hand into words and figures. */

import { cardName } from "../../cards/names.js";
import { h } from "../../common/dom.js";
import { ntr, tr } from "./i18n.js";

/** @import { Choice, Level, Ratio, View } from "./types.js" */

export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
export const SIGN_NAMES = {
  "+": tr("plus"),
  "-": tr("minus"),
  "*": tr("times"),
  "/": tr("divided by"),
};

/** @type {Record<Level, string>} */
export const LEVELS = {
  solvable: tr("Solvable hands"),
  easy: tr("Easy hands"),
  medium: tr("Medium hands"),
  hard: tr("Hard hands"),
  all: tr("All hands"),
};

/** The levels in a word each. @type {Record<Level, string>} */
export const GRADES = {
  solvable: tr("Solvable"),
  easy: tr("Easy"),
  medium: tr("Medium"),
  hard: tr("Hard"),
  all: tr("All"),
};

/** @param {number} score */
export function scoreText(score) {
  return ntr("You scored {n} point.", "You scored {n} points.", score);
}

/** @param {Ratio} ratio */
export function ratioText([top, bottom]) {
  return (bottom === 1 ? `${top}` : `${top}/${bottom}`).replace("-", "−");
}

/** Writes a number, bracketed if a fraction or negative, as in 8 ÷ (1/3). @param {Ratio} ratio */
function operandText(ratio) {
  return ratio[0] < 0 || ratio[1] > 1 ? `(${ratioText(ratio)})` : ratioText(ratio);
}

/** A number as it is written by hand, a fraction stacked. @param {Ratio} ratio @param {boolean} followsSign */
function figure([top, bottom], followsSign = false) {
  const [above, below] = [h("span", {}, `${Math.abs(top)}`), h("span", {}, `${bottom}`)];
  const size =
    bottom === 1
      ? above
      : h("span", { class: "fraction" }, above, h("i", { class: "unseen" }, "/"), below);
  const isBracketed = top < 0 && followsSign;
  return h(
    "span",
    { class: "figure" },
    isBracketed && "(",
    top < 0 && "−",
    size,
    isBracketed && ")",
  );
}

/** Rewrites `8/(3-8/3)` in printer's signs. @param {string} text */
export function expressionText(text) {
  const spaced = (/** @type {string} */ sign) => ` ${SIGNS[/** @type {"+"} */ (sign)]} `;
  return text.replace(/(?<=[\w)])[-+*/]/g, spaced).replaceAll("-", "−");
}

/** The calculation so far, a line for each merge. @param {View} view @param {Choice} choice */
export function working({ steps, values, typed }, { first, operator }) {
  const lines = steps.map(({ operator: sign, numbers: [left, right, result] }) => [
    figure(left),
    ` ${SIGNS[sign]} `,
    figure(right, true),
    " = ",
    figure(result),
  ]);
  const chosen = first === null ? null : values[first];
  if (chosen) lines.push([figure(chosen), operator ? ` ${SIGNS[operator]} …` : " …"]);
  if (typed) lines.push([`${expressionText(typed)} =\u00a024`]);
  return lines.map((parts) => h("li", {}, ...parts));
}

/** @param {View["steps"][number]} step */
export function spokenStep({ operator, numbers: [left, right, result] }) {
  return tr("{left} {sign} {right} is {result}.", {
    left: operandText(left),
    sign: SIGN_NAMES[operator],
    right: operandText(right),
    result: ratioText(result),
  });
}

/** @param {View} view @param {number} place */
export function spokenCard({ cards, values, steps }, place) {
  const value = values[place];
  if (!value) return tr("Empty");
  const isMade = steps.some((step) => step.second === place);
  const isLettered = "AJQK".includes(cards[place][0]);
  return isMade ? ratioText(value) : cardName(cards[place]) + (isLettered ? `, ${value[0]}` : "");
}

/** @param {View} view @returns {import("../../desktop/game-frame.js").Message} */
function verdict({ outcome, scores, isHinted, review }) {
  const whyNot = isHinted
    ? tr("A hinted hand scores no point.")
    : tr("The daily hand scores only once.");
  const text = scores ? tr("One point.") : whyNot;
  if (outcome === "made") return { tone: "won", headline: tr("That makes 24!"), text };
  if (outcome === "called") return { tone: "won", headline: tr("Right: no solution."), text };
  return {
    tone: "lost",
    headline: tr("It can be done:"),
    text: expressionText(review?.solutions[0] ?? ""),
  };
}

/** @param {View} kept @returns {import("../../desktop/game-frame.js").Message} */
export function setAsideNote({ round, daily }) {
  const hand = daily
    ? tr("Your daily hand is kept in File > Games Set Aside.")
    : tr("Your unfinished hand is kept in File > Games Set Aside.");
  return {
    tone: "prompt",
    text: round ? tr("Your timed round is kept in File > Games Set Aside.") : hand,
  };
}

/** What to do next. @param {View} view @param {Choice} choice @returns {import("../../desktop/game-frame.js").Message} */
export function instruction(view, { first, operator }) {
  const { hint, round } = view;
  const left = view.values.filter((value) => value !== null);
  const operand = (/** @type {number} */ place) => operandText(view.values[place] ?? [0, 1]);
  /** @param {string} text */
  const prompt = (text) => ({ tone: /** @type {const} */ ("prompt"), text });
  if (round?.isOver) {
    return {
      tone: "lost",
      headline: tr("Time is up."),
      text: scoreText(round.score),
    };
  }
  if (view.outcome) return verdict(view);
  if (hint?.kind === "step") {
    const step = `${operand(hint.first)} ${SIGNS[hint.operator]} ${operand(hint.second)}`;
    return prompt(tr("Hint: {step}", { step }));
  }
  if (hint?.kind === "undo") return prompt(tr("Hint: 24 is out of reach from here. Undo a step."));
  if (hint) return prompt(tr("Hint: this hand has no solution."));
  if (left.length === 1)
    return prompt(
      tr("That makes {value}, not 24. Undo, and try another way.", { value: ratioText(left[0]) }),
    );
  if (first === null)
    return prompt(
      left.length === 4 ? tr("Make 24 with all four cards. Choose a card.") : tr("Choose a card."),
    );
  return prompt(operator ? tr("Now choose a second card.") : tr("Now choose +, −, × or ÷."));
}
