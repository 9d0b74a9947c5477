/** The types of cards.js, which the server writes from Python (hitotsu/art/script.py). */

/** Colour, face and copy, such as "R70". */
export type HitotsuCard = string;
export type HitotsuColour = "R" | "Y" | "G" | "B";

export type HitotsuOptions = {
  stacking: "off" | "same" | "any";
  jumpIn: boolean;
  sevenZero: boolean;
  drawToMatch: boolean;
  wildFour: "challenge" | "strict";
  deal: 7 | 5;
};

export type HitotsuShape = {
  fill: string;
  stroke?: string;
  strokeWidth?: number;
  transform?: string;
} & (
  | { kind: "rect"; x: number; y: number; width: number; height: number; rx: number }
  | { kind: "path"; d: string }
  | { kind: "circle"; cx: number; cy: number; r: number }
  | {
      kind: "text";
      x: number;
      y: number;
      text: string;
      fontSize: number;
      fontFamily: string;
      fontWeight?: string;
    }
);

type Table<Key extends string, Value> = Readonly<Record<Key, Readonly<Value>>>;

export const HITOTSU_CLASSIC: Readonly<HitotsuOptions>;
export const HITOTSU_PARTY: Readonly<HitotsuOptions>;
export const HITOTSU_COLOURS: readonly HitotsuColour[];
export const HITOTSU_COLOUR_LOOK: Table<
  HitotsuColour | "W",
  { fill: string; ink: string; element: string; name: string }
>;
export const HITOTSU_CARD_BOX: { readonly width: 100; readonly height: 140 };
export const HITOTSU_PAPER: string;
export const HITOTSU_FACE_MARK: Table<string, string>;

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
