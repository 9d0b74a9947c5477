/** Hides the near hand while one device goes from person to person. */

import { h, setText } from "../../../common/dom.js";
import { isCurtained } from "./view.js";
import { showActions } from "./widgets.js";

export class Curtain {
  #words = h("strong");
  #reveal = h("div", { class: "actions" });
  #invitation = h("p");
  #claims = h("div", { class: "actions claims" });
  element = h(
    "div",
    { class: "curtain", hidden: true },
    this.#words,
    this.#reveal,
    this.#invitation,
    this.#claims,
  );

  /** @param {import("./types.js").View} view @param {import("./types.js").Strings} strings @param {(move: import("./types.js").TableMove) => void} send */
  show(view, strings, send) {
    const { players, computers, passTo, options } = view;
    this.element.hidden = !isCurtained(view);
    if (this.element.hidden || passTo === null) {
      for (const row of [this.#reveal, this.#claims]) showActions(row, []);
      return;
    }
    const revealing = (/** @type {number} */ seat, /** @type {string} */ label) => ({
      id: `reveal-${seat}`,
      label,
      isMain: seat === passTo,
      run: () => send({ do: "reveal", seat }),
    });
    const others = [...players.keys()].filter(
      (seat) => options.jumpIn && !computers[seat] && seat !== passTo,
    );
    setText(this.#words, strings.handOver(players[passTo]));
    showActions(this.#reveal, [revealing(passTo, strings.reveal(players[passTo]))]);
    setText(this.#invitation, strings.claimJump);
    showActions(
      this.#claims,
      others.map((seat) => revealing(seat, strings.jumpAs(players[seat]))),
    );
    this.#invitation.hidden = this.#claims.hidden = !others.length;
  }
}
