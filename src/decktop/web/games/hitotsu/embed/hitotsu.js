/** Hitotsu for other sites' pages. Its types, for those pages, are in hitotsu.d.ts. */

export {
  HITOTSU_CARD_BOX,
  HITOTSU_CLASSIC,
  HITOTSU_COLOUR_LOOK,
  HITOTSU_COLOURS,
  HITOTSU_FACE_MARK,
  HITOTSU_PAPER,
  HITOTSU_PARTY,
} from "../table/cards.js";
export {
  hitotsuCardShapes,
  hitotsuCardSvg,
  hitotsuShapeSvg,
  hitotsuWords,
} from "../table/drawing.js";
export { HITOTSU_STRINGS } from "../table/strings.js";
export { mountHitotsu } from "./mount.js";
