/** Hitotsu for other sites' pages. Its types, for those pages, are in hitotsu.d.ts. */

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
} from "../table/cards.js";
export {
  hitotsuCardShapes,
  hitotsuCardSvg,
  hitotsuShapeSvg,
  hitotsuWords,
} from "../table/drawing.js";
export { HITOTSU_STRINGS } from "../table/strings.js";
export { mountHitotsu } from "./mount.js";
