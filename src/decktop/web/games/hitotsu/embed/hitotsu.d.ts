/** The types of hitotsu.js. This file stands alone, so that it can be copied into a project. */

/** Colour, face and copy, such as "R70". */
export type HitotsuCard = string;
export type HitotsuColour = "R" | "Y" | "G" | "B";

export type HitotsuLevel = "easy" | "classic" | "expert";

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

/** One of `play`, `jump`, `draw`, `pass`, `take` and `challenge` is there. */
export type HitotsuMove = {
  play?: HitotsuCard;
  jump?: HitotsuCard;
  /** Who jumps. */
  seat?: number;
  colour?: HitotsuColour;
  /** The seat whose hand a seven takes. */
  swap?: number;
  call?: boolean;
  draw?: true;
  pass?: true;
  take?: true;
  challenge?: true;
};

export type HitotsuNews =
  | { kind: "jump" | "caught" | "skipped"; seat: number }
  | { kind: "took" | "drew"; seat: number; count: number }
  | { kind: "reversed" }
  | { kind: "swap"; seat: number; with: number }
  | { kind: "rotate"; direction: 1 | -1 }
  | { kind: "challenge"; seat: number; by: number; guilty: boolean };

/** The game as one seat may see it. Lists with a place for each player are in seat order. */
export type HitotsuSeatView = {
  /** "scored" is the stop between two hands. */
  phase: "playing" | "scored" | "over";
  /** How many games were dealt at this table. */
  game: number;
  /** Which hand of the game, from 0. */
  round: number;
  /** Moves so far in this game. */
  at: number;
  /** 1 for a single hand, or else the score that wins. */
  size: number;
  options: HitotsuOptions;
  computerMs: number;
  players: string[];
  computers: boolean[];
  /** Null for a person. */
  levels: (HitotsuLevel | null)[];
  counts: number[];
  scores: number[];
  /** Whose cards are shown, if anybody's. */
  seat: number | null;
  hand: HitotsuCard[];
  legal: HitotsuMove[];
  /** The card that this seat has drawn and may yet play. */
  drawn: HitotsuCard | null;
  /** Whether the seat to play is deciding about a drawn card. */
  deciding: boolean;
  /** The last three at most, top last. */
  discard: HitotsuCard[];
  colour: HitotsuColour;
  stock: number;
  direction: 1 | -1;
  toPlay: number | null;
  /** How many cards the seat to play faces. */
  pending: number;
  challengeFrom: number | null;
  last: { seat: number; move: HitotsuMove } | null;
  news: HitotsuNews[];
  results: { winners: number[]; points: number; blocked: boolean }[];
  /** Everyone's cards, once the hand has ended. */
  hands: HitotsuCard[][] | null;
  winners: number[];
  /** The seat to which a device that is passed round should go. */
  passTo: number | null;
  /** The seats for which the next hand waits. */
  waitingFor: number[];
  canRestart: boolean;
};

export type HitotsuStrings = Record<
  | "you"
  | "yourTurn"
  | "noMatch"
  | "canJump"
  | "notYourTurn"
  | "inPlay"
  | "clockwise"
  | "anticlockwise"
  | "seats"
  | "hand"
  | "newsName"
  | "oneCard"
  | "away"
  | "skip"
  | "draw"
  | "keep"
  | "pass"
  | "challenge"
  | "call"
  | "called"
  | "jumpIn"
  | "pickColour"
  | "pickSeat"
  | "cancel"
  | "reconnecting"
  | "claimJump"
  | "blocked"
  | "sheet"
  | "wentOut"
  | "next"
  | "again",
  string
> &
  Record<
    "computer" | "cards" | "points" | "stock" | "stockName" | "take",
    (count: number) => string
  > &
  Record<
    | "toPlay"
    | "drew"
    | "swapWith"
    | "passTo"
    | "handOver"
    | "reveal"
    | "jumpAs"
    | "won"
    | "waitingFor"
    | "calls"
    | "passed",
    (who: string) => string
  > & {
    colour: Record<HitotsuColour, string>;
    level: Record<HitotsuLevel, string>;
    card(card: HitotsuCard): string;
    follow(colour: string): string;
    inForce(colour: string): string;
    facing(who: string, count: number): string;
    challengeOpen(who: string, by: string): string;
    cannotPlay(card: string): string;
    handOf(hand: number, size: number): string;
    wonHand(who: string, points: number): string;
    dealt(hand: number, card: string): string;
    resumed(card: string): string;
    played(who: string, card: string, colour?: string): string;
    columns: Record<"player" | "cards" | "gain" | "total", string>;
    news: {
      caught(who: string): string;
      took(who: string, count: number): string;
      challenge(who: string, by: string, guilty: boolean): string;
      swap(who: string, other: string): string;
      rotate: string;
      jump(who: string): string;
      skipped(who: string, you: boolean): string;
      reversed: string;
      drew(who: string, count: number): string;
    };
  };

export type HitotsuTableOptions = {
  /** 2 to 8 names. The first is the person's, and the rest are computers. */
  players?: readonly string[];
  /** How well the computers play: one level for all, or one for each. "classic" by default. */
  level?: HitotsuLevel | readonly HitotsuLevel[];
  rules?: Partial<HitotsuOptions>;
  /** 1 for a single hand, which is the default, or 200 or 500 points. */
  size?: number;
  seed?: number;
  /** Replacements, by top-level key. */
  strings?: Partial<HitotsuStrings>;
  /** The delay before each computer's move; 900 by default. */
  computerMs?: number;
  /** CSS variables, such as `{"--ht-felt": "navy"}`. */
  theme?: Record<string, string>;
  /** After every move, but not after a deal. */
  onMove?: (game: HitotsuSeatView) => void;
};

export type HitotsuHandle = {
  /** Settles once the first deal is on the table. Rejects if it cannot be, or on `destroy`. */
  ready: Promise<void>;
  /** Null until `ready`. */
  game(): HitotsuSeatView | null;
  /** Deals a new game. Options carry over unless given, but for the seed. */
  restart(options?: HitotsuTableOptions): void;
  destroy(): void;
};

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
export const HITOTSU_STRINGS: Readonly<HitotsuStrings>;

/** Puts a table in the element. Throws on a bad size, level or number of players. */
export function mountHitotsu(target: HTMLElement, options?: HitotsuTableOptions): HitotsuHandle;
/** The card as it is spoken: "red five". */
export function hitotsuWords(card: HitotsuCard): string;
/** A face in painting order, or the back for null. */
export function hitotsuCardShapes(
  card: HitotsuCard | null,
  called?: HitotsuColour | null,
): HitotsuShape[];
export function hitotsuShapeSvg(shape: HitotsuShape): string;
export function hitotsuCardSvg(
  card: HitotsuCard | null,
  options?: { width?: number; called?: HitotsuColour | null; title?: string },
): string;
