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

/** A move that puts a card down. `swap` is the seat whose hand a seven takes. */
export type HitotsuCardMove =
  | { play: HitotsuCard; colour?: HitotsuColour; swap?: number; call?: boolean }
  | { jump: HitotsuCard; seat: number; colour?: HitotsuColour; swap?: number; call?: boolean };

export type HitotsuMove =
  HitotsuCardMove | { draw: true } | { pass: true } | { take: true } | { challenge: true };

/** Any move, read without telling the kinds apart first. */
export type HitotsuMoveFields = {
  play?: HitotsuCard;
  jump?: HitotsuCard;
  /** Who jumps. */
  seat?: number;
  colour?: HitotsuColour;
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

/** A Wild Draw Four that the seat to play may challenge. */
export type HitotsuChallenge = { by: number; bluffed: boolean };

export type HitotsuResult = { winners: number[]; points: number; blocked: boolean };

/** The whole game, hidden cards included. The move that ends a hand also deals the next. */
export type HitotsuGame = {
  /** 1 for a single hand, or else the score that wins. */
  size: number;
  players: readonly string[];
  computers: readonly boolean[];
  seed: number;
  options: HitotsuOptions;
  /** Of every hand so far. */
  moves: readonly HitotsuMove[];
  /** Which hand of the game, from 0. */
  hand: number;
  phase: "playing" | "over";
  hands: HitotsuCard[][];
  /** The next card to be drawn is first. */
  stock: HitotsuCard[];
  /** The top card is last. */
  discard: HitotsuCard[];
  colour: HitotsuColour;
  direction: 1 | -1;
  toPlay: number | null;
  /** The card that the seat to play has drawn and may yet play. */
  drawn: HitotsuCard | null;
  /** How many cards the seat to play faces. */
  pending: number;
  pendingFace: "D" | "F" | null;
  challenge: HitotsuChallenge | null;
  /** How many seats in a row have had to pass. */
  passes: number;
  /** How often the stock was made anew in this hand. */
  turnovers: number;
  scores: number[];
  results: HitotsuResult[];
  /** What the last move brought about. */
  news: HitotsuNews[];
};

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
  legal: HitotsuMoveFields[];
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
  last: { seat: number; move: HitotsuMoveFields } | null;
  news: HitotsuNews[];
  results: HitotsuResult[];
  /** Everyone's cards, once the hand has ended. */
  hands: HitotsuCard[][] | null;
  winners: number[];
  /** The seat to which a device that is passed round should go. */
  passTo: number | null;
  /** The seats for which the next hand waits. */
  waitingFor: number[];
  canRestart: boolean;
};

/** The original's 25 strings, which are enough for a translation. */
export type HitotsuStrings = Record<
  | "you"
  | "yourTurn"
  | "draw"
  | "keep"
  | "challenge"
  | "call"
  | "called"
  | "jumpIn"
  | "pickColour"
  | "again",
  string
> &
  Record<"computer" | "cards" | "points" | "stock" | "take", (count: number) => string> &
  Record<"toPlay" | "drew" | "swapWith" | "won", (who: string) => string> & {
    inPlay?: string;
    colour: Record<HitotsuColour, string>;
    follow(colour: string): string;
    facing(who: string, count: number): string;
    challengeOpen(who: string, by: string): string;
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

/** Decktop's own strings. In a translation, those left out are made of the 25, or of signs. */
export type HitotsuFurtherStrings = Record<
  | "noMatch"
  | "canJump"
  | "notYourTurn"
  | "clockwise"
  | "anticlockwise"
  | "seats"
  | "hand"
  | "newsName"
  | "oneCard"
  | "away"
  | "skip"
  | "pass"
  | "pickSeat"
  | "cancel"
  | "loading"
  | "reconnecting"
  | "retry"
  | "claimJump"
  | "blocked"
  | "sheet"
  | "wentOut"
  | "next",
  string
> &
  Record<
    "passTo" | "handOver" | "reveal" | "jumpAs" | "waitingFor" | "calls" | "passed",
    (who: string) => string
  > & {
    level: Record<HitotsuLevel, string>;
    columns: Record<"player" | "cards" | "gain" | "total", string>;
    /** Words the name on a player's seat. */
    name(player: string): string;
    card(card: HitotsuCard): string;
    stockName(count: number): string;
    inForce(colour: string): string;
    cannotPlay(card: string): string;
    handOf(hand: number, size: number): string;
    wonHand(who: string, points: number): string;
    dealt(hand: number, card: string): string;
    resumed(card: string): string;
    played(who: string, card: string, colour?: string): string;
    /** Words a refusal or a failure, whose reason is in English unless the connection failed. */
    fault(reason: string): string;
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
  /** Text from `saved()` to go on from. It decides the players, rules, size and seed. */
  saved?: string | null;
  /** Replacements for the English, by top-level key. Without any, the table is in the visitor's language. */
  strings?: Partial<HitotsuStrings & HitotsuFurtherStrings>;
  /** The delay before each computer's move; 900 by default. */
  computerMs?: number;
  /** CSS variables, such as `{"--ht-felt": "navy"}`. */
  theme?: Record<string, string>;
  /** After every move, but not after a deal. */
  onMove?: (game: HitotsuGame) => void;
};

export type HitotsuHandle = {
  /** Settles once the first deal is on the table. Rejects if it cannot be, or on `destroy`. */
  ready: Promise<void>;
  /** The whole game. Before `ready`, this and the next two give null. */
  game(): HitotsuGame;
  /** What the person's seat is shown. */
  view(): HitotsuSeatView;
  /** The game as the original's saved text. */
  saved(): string;
  /** Deals a new game, and settles as `ready` does. Options carry over, but for `seed` and `saved`. */
  restart(options?: HitotsuTableOptions): Promise<void>;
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
export const HITOTSU_STRINGS: Readonly<Required<HitotsuStrings> & HitotsuFurtherStrings>;
export const HITOTSU_SIZES: readonly number[];
export const HITOTSU_ONE_HAND: 1;
/** The published game's score. A table that is given no `size` plays a single hand. */
export const HITOTSU_DEFAULT_SIZE: 500;
export const HITOTSU_MOST_PLAYERS: 8;

/** Puts a table in the element. Throws on an unknown option or rule, or a bad size, level or count. */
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
