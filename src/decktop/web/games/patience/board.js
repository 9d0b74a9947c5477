/** Draws a view on the felt, and answers what lies where. */

import { CardLayer } from "../../cards/card-layer.js";
import { cardBack, cardFace, rankMark } from "../../cards/faces.js";
import { h } from "../../common/dom.js";
import { FACE, LEFT_HANDED } from "../../desktop/preferences.js";
import { onSetting } from "../../desktop/settings.js";
import { sound } from "../../desktop/sound.js";
import { Arrow } from "./arrow.js";
import { Folds } from "./folds.js";
import { firstSpread } from "./layout/fans.js";
import { chooseLayout, choosePlacement } from "./layout/fitting.js";
import { arrange } from "./layout/geometry.js";
import { leftHanded } from "./layout/left-handed.js";
import { boxAround, FULL, placeSlots, reach, union } from "./layout/placement.js";
import { allDepots, ownLayout, roomyScale, withLoose, withLooseOnTop } from "./loose-piles.js";
import { AIDS } from "./options.js";
import { hasSlot, Slots } from "./slots.js";

/** @import { Card, Layout, View, Where } from "./types.js" */
/** @import { Spot } from "../../cards/motion.js" */

/** @type {Record<string, import("../../cards/faces.js").Cut>} */
const COMPACT_CUTS = { Up: "bottom", Right: "left", Radial: "left", Left: "right" };

/** Orders the depots from the bottom up, each above those that it covers. @param {Layout} layout */
function stackingOrder({ depots }) {
  /** @type {Set<number>[]} */
  const [topFirst, seen] = [new Set(), new Set()];
  /** @param {number} n */
  const visit = (n) => {
    if (seen.has(n)) return;
    seen.add(n);
    depots[n].covers.forEach(visit);
    topFirst.add(n);
  };
  for (let n = depots.length - 1; n >= 0; n--) visit(n);
  return [...topFirst].reverse();
}

/** Lays a view out for this player and table, and gives its layout without the loose piles too. @param {View} given @param {import("./layout/geometry.js").Size | null} size With null, no pile is moved to suit the table. */
function laidOut(given, size) {
  const plain = ownLayout(given.layout);
  const handed = LEFT_HANDED.value ? leftHanded(plain) : plain;
  const own = size ? chooseLayout(handed, size) : handed;
  const depots = allDepots(own.depots, given);
  return { own, view: { ...given, layout: { ...own, key: given.layout.key, depots } } };
}

// A board has no end of its own at which to stop listening, so those on the page are told,
// once the deck itself has changed.
for (const { key } of [FACE, LEFT_HANDED]) {
  onSetting(key, () =>
    queueMicrotask(() => {
      for (const board of document.querySelectorAll(".patience-board")) {
        board.dispatchEvent(new Event("rearrange"));
      }
    }),
  );
}

export class Board {
  cards = new CardLayer(sound);
  slots = new Slots();
  #folds = new Folds(() => this.draw(this.#drawn));
  #arrow = new Arrow();
  /** @type {{from: Where | null, to: Where} | null} */
  #pointed = null;
  element = h(
    "div",
    { class: "felt patience-board" },
    this.slots.element,
    this.cards.element,
    this.#folds.element,
    this.#arrow.element,
  );
  /** The player's own order for loose fans, as card ids. @type {Map<number, number[]>} */
  #sorted = new Map();
  size = { width: 0, height: 0 };
  /** Whether piles may leave their designed places to suit a small table. */
  movesPiles = true;
  #stacking;
  #placement;
  /** The layout that is fitted to the window, which has no loose piles. */
  #own;
  /** The view as it came. */
  #given;
  /** What `geometry` is of: the view's piles, or a frame's on the way to them. */
  #drawn;

  /** @param {View} view */
  constructor(view) {
    this.#given = view;
    const laid = laidOut(view, null);
    this.view = laid.view;
    this.#own = laid.own;
    this.#stacking = this.#stack();
    this.#placement = this.#place();
    this.geometry = this.#arrange(view.piles);
    this.#drawn = view.piles;
    this.element.addEventListener("rearrange", () => {
      if (this.#placement.isPicture) this.drawPicture(this.size);
      else this.resize(this.size);
    });
  }

  /** @param {import("./layout/geometry.js").Size} size */
  resize({ width, height }) {
    this.size = { width, height };
    ({ view: this.view, own: this.#own } = laidOut(
      this.#given,
      this.movesPiles ? this.size : null,
    ));
    this.#placement = this.#place();
    this.draw(this.view.piles, { still: true });
  }

  /** Draws a still picture: full faces, however small, and no room kept for growth. @param {import("./layout/geometry.js").Size} size */
  drawPicture(size) {
    ({ view: this.view, own: this.#own } = laidOut(this.#given, null));
    const full = placeSlots(this.#own, FULL);
    const sites = full.sites.map((site) => ({ ...site, reserved: 0 }));
    [this.size, this.#placement] = [size, { ...full, sites, isPicture: true }];
    this.draw(this.view.piles, { still: true });
  }

  /** Takes a new view, without drawing it. @param {View} given */
  adopt(given) {
    const { view, own } = laidOut(given, this.movesPiles ? this.size : null);
    const isRefitted = own.key !== this.#own.key;
    if (view.layout.key !== this.view.layout.key) this.slots.clear();
    if (isRefitted || !view.moves) this.#sorted.clear();
    [this.#given, this.view, this.#own] = [given, view, own];
    this.#folds.reset();
    this.#stacking = this.#stack();
    if (isRefitted) this.#placement = this.#place();
  }

  #stack() {
    return withLooseOnTop(stackingOrder(this.#own), this.view);
  }

  /** @returns {import("./layout/placement.js").Placement} */
  #place() {
    const placement = choosePlacement(this.#own, this.size);
    return this.view.hand.isOpen ? { ...placement, largest: roomyScale(this.size) } : placement;
  }

  /**
   * @param {Card[][]} piles The view's, or a frame's on the way to it.
   * @param {{still?: boolean, opened?: number}} options
   * @returns {number} How long the motion takes.
   */
  draw(piles, { still = false, opened } = {}) {
    if (!this.size.width) return 0;
    const geometry = this.#arrange(piles, opened);
    this.geometry = geometry;
    this.#drawn = piles;
    this.element.classList.toggle("compact", geometry.placement.isCompact);
    this.element.style.setProperty("--card-width", `${geometry.card.width}px`);
    this.element.style.setProperty("--card-height", `${geometry.card.height}px`);
    if (piles === this.view.piles) {
      this.slots.show({ ...this.view, layout: this.#own }, geometry, AIDS.checked());
    }
    const sprites = this.#stacking
      .flatMap((depot, layer) =>
        this.#order(depot, piles).map((index, rank) =>
          this.#sprite(piles, { depot, index }, layer, rank),
        ),
      )
      .sort((a, b) => (a.z % 256) - (b.z % 256));
    const entrance = { x: this.size.width / 2, y: this.size.height, angle: 0 };
    const duration = this.cards.show(sprites, still ? null : entrance);
    this.#folds.show(geometry);
    this.#shade(piles);
    this.#drawArrow();
    return duration;
  }

  /** Shows a move's arrow, or with null hides it. @param {{from: Where | null, to: Where} | null} move A tap comes from nowhere. */
  point(move) {
    this.#pointed = move;
    if (move?.from) this.#folds.reveal(move.from.depot, move.from.index);
    this.#drawArrow();
  }

  #drawArrow() {
    if (!this.#pointed) return this.#arrow.hide();
    const { card, cards, slots } = this.geometry;
    /** The middle of what shows of a card. @param {Where} where */
    const middle = ({ depot, index }) => {
      const [spot, over] = [cards[depot]?.[index] ?? slots[depot], cards[depot]?.[index + 1]];
      const isUnder = index >= 0 && over && over.y > spot.y;
      return { x: spot.x, y: isUnder ? (spot.y + over.y - card.height) / 2 : spot.y };
    };
    const to = middle(this.#pointed.to);
    const away = {
      x: to.x + card.width * (to.x < this.size.width / 2 ? 0.6 : -0.6),
      y: to.y + card.height * (to.y < this.size.height / 2 ? 0.5 : -0.5),
    };
    this.#arrow.show(this.#pointed.from ? middle(this.#pointed.from) : away, to, card.width);
  }

  /** @param {Card[][]} piles @param {number} [opened] */
  #arrange(piles, opened) {
    const orders = piles.map((_, depot) => this.#order(depot, piles));
    const faces = orders.map((order, n) => order.map((index) => piles[n][index][1] !== null));
    const own = this.#own.depots.map((_, n) => (this.view.hand.fans[n] ? [] : faces[n]));
    const sights = this.#folds.sights(this.view);
    const fitted = arrange(this.#own, this.#placement, own, this.size, opened, sights);
    const geometry = withLoose(fitted, this.view, faces, this.size);
    const cards = geometry.cards.map((spots, n) =>
      this.#sorted.has(n) ? spots.map((_, index) => spots[orders[n].indexOf(index)]) : spots,
    );
    return { ...geometry, cards };
  }

  /** A pile's indexes as they are shown, bottom first. @param {number} depot */
  #order(depot, piles = this.view.piles) {
    const [indexes, ids] = [[...piles[depot].keys()], this.#sorted.get(depot)];
    if (!ids) return indexes;
    const rank = (/** @type {number} */ index) => ids.indexOf(piles[depot][index][0]) + 1 || 999;
    return indexes.sort((a, b) => rank(a) - rank(b));
  }

  /** Slides a card of a loose fan to where another lies. It is no move. @param {Where} from @param {number} to */
  sort({ depot, index }, to) {
    const order = this.#order(depot);
    const place = order.indexOf(to);
    order.splice(order.indexOf(index), 1);
    order.splice(place, 0, index);
    this.#sorted.set(
      depot,
      order.map((each) => this.view.piles[depot][each][0]),
    );
  }

  /** @param {Card[][]} piles @param {Where} where @param {number} layer @param {number} rank */
  #sprite(piles, { depot, index }, layer, rank) {
    const [{ layout }, { isCompact, height }] = [this.view, this.#placement];
    const [id, face] = piles[depot][index];
    const { fan, covers, y } = layout.depots[depot];
    const isUnderRow = covers.some(
      (n) => piles[n].length && layout.depots[n].y > y && !layout.depots[n].angle,
    );
    const showsFoot = fan === "Left" || fan === "Up";
    const compactCut = COMPACT_CUTS[fan] ?? (isUnderRow ? "index" : "top");
    const cut = isCompact ? compactCut : showsFoot ? "foot" : "full";
    const partner = face && AIDS.checked() && layout.partners[face[0]];
    const picture = () => {
      if (!face) return cardBack(layout.backs[id], cut, height);
      const art = cardFace(face, cut, height);
      return partner
        ? h("div", { class: "aided" }, art, h("i", { class: "partner" }, rankMark(partner)))
        : art;
    };
    return {
      id,
      face,
      spot: this.geometry.cards[depot][index],
      z: 1 + layer * 256 + rank,
      place: depot,
      style: `${face ? cut : `${isCompact} ${layout.backs[id]}`} ${height} ${partner}`,
      draw: picture,
    };
  }

  /** Marks the cards that need less drawing, and those that the `available` aid dims. @param {Card[][]} piles */
  #shade(piles) {
    const { layout, lifts, status, hand } = this.view;
    const dims = layout.dimsCovered && AIDS.checked() && status === "playing" && !hand.isOff;
    for (const [n, pile] of piles.entries()) {
      const depot = layout.depots[n];
      const first = firstSpread(depot, pile.length);
      const own =
        dims && !depot.isLocked && !depot.onFelt ? lifts.filter((lift) => lift.depot === n) : null;
      for (const [index, [id, face]] of pile.entries()) {
        const { classList } = /** @type {HTMLElement} */ (this.cards.card(id));
        classList.toggle("stacked", index > 0 && index <= first);
        classList.toggle("buried", index < first - 3);
        if (piles !== this.view.piles) continue;
        const isFree = own?.some(({ start, count }) => index >= start && index < start + count);
        classList.toggle("dimmed", face !== null && isFree === false);
      }
    }
  }

  /** @param {Where} where */
  elementAt({ depot, index }) {
    const card = this.view.piles[depot]?.[index];
    return card ? this.cards.card(card[0]) : this.slots.slot(depot);
  }

  /** The top card of a depot, or its empty place. @param {number} depot @returns {Where} */
  top(depot) {
    return { depot, index: this.#order(depot).at(-1) ?? -1 };
  }

  /** The cards of a depot that show, bottom first. @param {number} depot */
  showing(depot) {
    const order = this.#order(depot);
    return order.slice(Math.max(0, firstSpread(this.view.layout.depots[depot], order.length)));
  }

  /** Whether the player can see anything of a depot. @param {number} depot */
  isPresent(depot) {
    return this.view.piles[depot].length > 0 || hasSlot(this.view, depot);
  }

  /** Finds what lies at a point, taking cards in flight as landed. @param {{x: number, y: number}} point */
  find(point) {
    const { piles } = this.view;
    const { card, cards, slots } = this.#drawn === piles ? this.geometry : this.#arrange(piles);
    /** @param {Spot} spot @param {number} slack */
    const holds = ({ x, y, angle }, slack) => {
      const [dx, dy, cos, sin] = [point.x - x, point.y - y, Math.cos(angle), Math.sin(angle)];
      const [across, along] = [dx * cos + dy * sin, dy * cos - dx * sin];
      return (
        Math.abs(across) <= card.width / 2 + slack && Math.abs(along) <= card.height / 2 + slack
      );
    };
    const topFirst = this.#stacking.toReversed();
    // A near miss, as in the gutter between two small cards, counts only if nothing is hit.
    for (const slack of [0, 8]) {
      for (const depot of topFirst) {
        const index = this.showing(depot).findLast((each) => holds(cards[depot][each], slack));
        if (index !== undefined) return { depot, index };
      }
      const depot = topFirst.find((n) => hasSlot(this.view, n) && holds(slots[n], slack));
      if (depot !== undefined) return this.top(depot);
    }
    return null;
  }

  /** How much of a card at this spot lies over a depot, in square pixels. @param {Spot} spot @param {number} depot */
  overlap(spot, depot) {
    const { card, cards, slots } = this.geometry;
    const box = (/** @type {Spot} */ at) => boxAround(at, reach(at.angle, card.height, card.width));
    const [a, b] = [box(spot), union([slots[depot], ...cards[depot]].map(box))];
    const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return Math.max(0, width) * Math.max(0, height);
  }

  /** Gives a class to just these cards or places. @param {string} name @param {Where[]} places */
  mark(name, places) {
    const wanted = new Set(places.map((where) => this.elementAt(where)));
    for (const element of this.element.querySelectorAll(`.${name}`)) {
      if (!wanted.has(/** @type {HTMLElement} */ (element))) element.classList.remove(name);
    }
    for (const element of wanted) element?.classList.toggle(name, true);
  }
}
