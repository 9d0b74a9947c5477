/** Asks which way a card is to be played: the colour for a wild, or the hand for a seven. */

import { fill, h } from "../../../common/dom.js";
import { emblem, nameTag, tint } from "./widgets.js";

/** @import { Move, Strings, View } from "./types.js" */

export class Picker {
  element = h("div", { class: "picker", role: "group", hidden: true });
  /** The card in question. @type {string | null} */
  card = null;
  #play;
  #cancel;

  /** @param {(move: Move) => void} play @param {() => void} cancel */
  constructor(play, cancel) {
    this.#play = play;
    this.#cancel = cancel;
  }

  /** @param {() => Move[]} ways Asked again on choosing, as the call may have changed. @param {View} view @param {Strings} strings @param {string} card */
  open(card, ways, view, strings) {
    const title = ways()[0].colour ? strings.pickColour : strings.pickSeat;
    const buttons = ways().map(({ colour, swap = 0 }, n) => {
      const button = h("button", {
        type: "button",
        class: "way",
        "aria-keyshortcuts": colour ?? n + 1,
        onclick: () => this.#play(ways()[n]),
      });
      if (colour) {
        tint(button, colour);
        button.classList.add("colour");
        fill(button, emblem(colour), strings.colour[colour]);
      } else {
        const [name, count] = [view.players[swap], strings.cards(view.counts[swap])];
        button.ariaLabel = `${strings.swapWith(name)}, ${count}`;
        fill(button, nameTag(strings.name(name)), h("small", {}, count));
      }
      return button;
    });
    fill(
      this.element,
      h("strong", {}, title),
      h("div", { class: "ways" }, ...buttons),
      h("button", { type: "button", class: "action", onclick: this.#cancel }, strings.cancel),
    );
    this.card = card;
    this.element.ariaLabel = title;
    this.element.hidden = false;
    buttons[0].focus({ preventScroll: true });
  }

  close() {
    this.card = null;
    this.element.hidden = true;
    fill(this.element);
  }

  /** Moves the focus, round the ends. @param {1 | -1} step */
  step(step) {
    const buttons = [...this.element.querySelectorAll("button")];
    const place = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((place + step) % buttons.length)?.focus();
  }
}
