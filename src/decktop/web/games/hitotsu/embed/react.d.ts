import type { HTMLAttributes, ReactElement, SVGAttributes } from "react";
import type { HitotsuCard, HitotsuColour, HitotsuHandle, HitotsuTableOptions } from "./hitotsu.js";

type CardProps = { card: HitotsuCard | null; called?: HitotsuColour };

export type HitotsuTableProps = HitotsuTableOptions & {
  /** Called once the first deal is on the table. */
  onReady?: (table: HitotsuHandle) => void;
} & Omit<HTMLAttributes<HTMLDivElement>, keyof HitotsuTableOptions>;

/** A card's shapes, for an SVG of your own. Null is the back. */
export function HitotsuCardDrawing(props: CardProps): ReactElement;
/** A card in its own 100 × 140 SVG, hidden from screen readers unless it has a label. */
export function HitotsuCardImage(props: CardProps & SVGAttributes<SVGSVGElement>): ReactElement;
/** Options are read when it mounts, but for `onMove`; give it a new `key` to change them. */
export function HitotsuTable(props: HitotsuTableProps): ReactElement;
