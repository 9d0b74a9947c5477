/** The table: four cards, the signs, the deck, the calculation so far, and a field to type in. */

import { CardLayer } from "../../cards/card-layer.js";
import { cardBack, cardFace } from "../../cards/faces.js";
import { cardName } from "../../cards/names.js";
import { entryField, fill, h, keepFocus, onResize } from "../../common/dom.js";
import { sound } from "../../desktop/sound.js";
import { signMark, valueFace, winningFace } from "./faces.js";
import { ntr, tr } from "./i18n.js";
import { ratioText, SIGN_NAMES, SIGNS, spokenCard, working } from "./wording.js";

/** @import { Choice, Operator, View } from "./types.js" */

const PLACES = [0, 1, 2, 3];
const OPERATORS = /** @type {Operator[]} */ (Object.keys(SIGNS));

/** Where each card has ended up, and how deep it lies under the result there. @param {View} view */
function piles({ steps, values, typed }) {
  const lying = PLACES.map((place) => ({ place, depth: 0 }));
  const last = values.findLastIndex((value) => value !== null);
  const merges = typed
    ? PLACES.filter((n) => values[n] && n !== last).map((first) => ({ first, second: last }))
    : [];
  for (const { first, second } of [...steps, ...merges]) {
    for (const card of lying.filter(({ place }) => place === first)) {
      [card.place, card.depth] = [second, card.depth + 1];
    }
  }
  return lying;
}

export class Board {
  #cards = new CardLayer(sound);
  #working = h("ol", { class: "working", "aria-label": tr("Calculation") });
  #deck = h("div", { class: "deck", role: "img" });
  #places;
  #signs;
  /** @type {View | null} */
  #view = null;

  /**
   * @param {{card(place: number): void, sign(operator: Operator): void, typed(text: string): void}} on
   * @param {AbortSignal} signal
   */
  constructor(on, signal) {
    this.#places = PLACES.map((place) =>
      h("button", {
        type: "button",
        class: "place",
        "data-first-focus": !place,
        onclick: () => on.card(place),
      }),
    );
    this.#signs = OPERATORS.map((operator) => {
      const named = { "aria-label": SIGN_NAMES[operator], "aria-keyshortcuts": operator };
      const acts = { onmousedown: keepFocus, onclick: () => on.sign(operator) };
      return h(
        "button",
        { type: "button", class: "button", ...named, ...acts },
        signMark(operator),
      );
    });
    this.field = entryField(
      {
        placeholder: tr("or type it, as in 8/(3-8/3)"),
        "aria-label": tr("Expression"),
        autocorrect: "off",
      },
      on.typed,
    );
    this.element = h(
      "div",
      { class: "felt make24-board" },
      h("div", { class: "overhead" }, this.#deck, this.#working),
      h("div", { class: "places", role: "group", "aria-label": tr("Cards") }, ...this.#places),
      h("div", { class: "signs", role: "group", "aria-label": tr("Signs") }, ...this.#signs),
      this.field,
      this.#cards.element,
    );
    this.#cards.element.ariaHidden = "true";
    onResize(this.element, () => this.#drawCards(!this.element.querySelector(".card")), signal);
  }

  /** @param {View} view @param {Choice} choice */
  show(view, choice) {
    const isOver = view.outcome !== null || view.round?.isOver === true;
    const hint = view.hint?.kind === "step" ? view.hint : null;
    if (view.upcoming !== this.#view?.upcoming || view.deck !== this.#view.deck)
      this.#drawDeck(view);
    this.#view = view;
    this.#drawCards(true);
    const lying = piles(view);
    for (const [place, element] of this.#places.entries()) {
      const isThere = lying[place].depth === 0;
      const [value, isMade] = [view.values[place], view.outcome === "made"];
      element.ariaLabel = !isThere ? tr("Empty") : isMade ? "24" : spokenCard(view, place);
      element.ariaPressed = String(choice.first === place);
      element.ariaDisabled = String(!isThere || view.round?.isOver === true);
      // The value of an Ace or a court is spelt out beneath it.
      const isLettered = value?.[1] === 1 && [1, 11, 12, 13].includes(value[0]);
      element.dataset.value = isThere && isLettered && !isMade ? `${value[0]}` : "";
      const { classList } = this.#cards.card(`${view.hand} ${place}`) ?? element;
      classList.toggle("chosen", choice.first === place);
      classList.toggle("hinted", hint?.first === place || hint?.second === place);
    }
    for (const [n, element] of this.#signs.entries()) {
      element.ariaPressed = String(choice.operator === OPERATORS[n]);
      element.ariaDisabled = String(choice.first === null);
      element.classList.toggle("hinted", hint?.operator === OPERATORS[n]);
    }
    this.field.readOnly = isOver;
    this.element.classList.toggle("locked", view.round?.isOver === true);
    fill(this.#working, ...working(view, choice));
  }

  /** Moves the focus along the cards that are left. @param {number} step Zero only makes sure of it. */
  focusCard(step) {
    const focused = this.#places.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    const from = focused < 0 ? 0 : focused + step;
    const round = PLACES.map((n) => (from + 4 + n * (step || 1)) % 4);
    const lying = this.#view && piles(this.#view);
    this.#places[round.find((place) => lying?.[place].depth === 0) ?? round[0]].focus();
  }

  /** @param {View} view */
  #drawDeck({ upcoming, deck }) {
    const cut = innerWidth > 640 && innerHeight > 500 ? "full" : "top";
    this.#deck.ariaLabel = tr("Next card: {card}. {n} in the deck.", {
      card: cardName(upcoming),
      n: deck,
    });
    fill(
      this.#deck,
      h("div", {}, cardBack(1, cut), h("span", {}, ntr("{n} left", "{n} left", deck))),
      h("div", {}, cardFace(upcoming, cut), h("span", {}, tr("Next"))),
    );
  }

  /** The stylesheet lays out the places; the cards are put over them. @param {boolean} animates */
  #drawCards(animates) {
    const [view, table] = [this.#view, this.element.getBoundingClientRect()];
    if (!view || !table.width) return;
    /** @param {Element} element */
    const spotOf = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width / 2 - table.left, y: top + height / 2 - table.top, angle: 0 };
    };
    const spots = this.#places.map(spotOf);
    const sprites = piles(view).map(({ place, depth }, n) => {
      // A card that has been merged away keeps the face it had, under the result.
      const last = view.steps.find((step) => step.first === n)?.numbers[0];
      const value = view.values[n] ?? last ?? [0, 1];
      const wins = view.outcome === "made" && depth === 0;
      return {
        id: `${view.hand} ${n}`,
        spot: spots[place],
        z: 9 - depth,
        place,
        face: wins ? "won" : ratioText(value),
        style: "",
        draw: () => (wins ? winningFace() : valueFace(value, view.cards[n][1])),
      };
    });
    this.#cards.show(sprites, animates ? spotOf(this.#deck) : null);
  }
}
