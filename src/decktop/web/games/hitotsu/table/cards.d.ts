/** The types of cards.js, which the server writes from Python (hitotsu/art/script.py). */

import type { HitotsuCard, HitotsuColour, HitotsuShape } from "../embed/hitotsu.js";

export {
  HITOTSU_CARD_BOX,
  HITOTSU_CLASSIC,
  HITOTSU_COLOUR_LOOK,
  HITOTSU_COLOURS,
  HITOTSU_DEFAULT_SIZE,
  HITOTSU_FACE_MARK,
  HITOTSU_MOST_PLAYERS,
  HITOTSU_ONE_HAND,
  HITOTSU_PAPER,
  HITOTSU_PARTY,
  HITOTSU_SIZES,
} from "../embed/hitotsu.js";
export type { HitotsuCard, HitotsuColour, HitotsuShape };

type Table<Key extends string, Value> = Readonly<Record<Key, Readonly<Value>>>;

export const NAME_LENGTH: number;
export const DECK: readonly HitotsuCard[];
/** By a card's first two characters, and "back". */
export const SHAPES: Table<string, HitotsuShape[]>;
/** Drawn over a wild, by the colour it called. */
export const CALLED: Table<HitotsuColour, HitotsuShape[]>;
/** By a card's first two characters. */
export const WORDS: Table<string, string>;
/** By a card's first two characters. */
export const POINTS: Table<string, number>;
/** The SVG attribute for each key of a shape, in the order written. */
export const ATTRIBUTES: Table<string, string>;
/** The attributes that every shape of a kind has besides. */
export const KIND_ATTRIBUTES: Table<HitotsuShape["kind"], Record<string, string>>;
