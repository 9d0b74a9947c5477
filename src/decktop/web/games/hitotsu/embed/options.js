/** Checks the options of `mountHitotsu`, and turns them into a table's set-up. */

import {
  HITOTSU_CLASSIC,
  HITOTSU_MOST_PLAYERS,
  HITOTSU_SIZES,
  NAME_LENGTH,
} from "../table/cards.js";
import { HITOTSU_STRINGS, STRINGS } from "../table/strings.js";
import { completed } from "./wording.js";

/** @import { HitotsuTableOptions as Options } from "./hitotsu.js" */

const OPTIONS = "players rules level size seed saved computerMs strings theme onMove".split(" ");
/** A page that chooses no level shows none. */
const NO_LEVELS = { easy: "", classic: "", expert: "" };

/** @param {string} kind @param {object} given @param {string[]} known */
function refuseUnknown(kind, given, known) {
  const key = Object.keys(given).find((each) => !known.includes(each));
  if (key === undefined) return;
  throw new RangeError(`Hitotsu has no ${kind} "${key}". Its ${kind}s are ${known.join(", ")}`);
}

/** Throws on what can be told to be wrong before a table is opened. @param {Options} options */
export function check(options) {
  const { size = 1, players, level = [], rules, saved } = options;
  refuseUnknown("option", options, OPTIONS);
  refuseUnknown("rule", rules ?? {}, Object.keys(HITOTSU_CLASSIC));
  if (!HITOTSU_SIZES.includes(size)) {
    throw new RangeError(`Hitotsu's size must be one of ${HITOTSU_SIZES.join(", ")}, not ${size}`);
  }
  if (players && !(players.length >= 2 && players.length <= HITOTSU_MOST_PLAYERS)) {
    throw new RangeError(
      `Hitotsu takes 2 to ${HITOTSU_MOST_PLAYERS} players, not ${players.length}`,
    );
  }
  const levels = Object.keys(NO_LEVELS);
  if (![level].flat().every((each) => levels.includes(each))) {
    throw new RangeError(`Hitotsu's level must be one of ${levels.join(", ")}, not ${level}`);
  }
  if (typeof (saved ?? "") !== "string") {
    throw new TypeError(`Hitotsu's option "saved" must be the text that saved() gave`);
  }
}

/** @param {Options} options */
export function stringsOf({ strings, level }) {
  const words = strings ? completed(strings) : STRINGS;
  const isWorded = (strings?.level ?? HITOTSU_STRINGS.level) !== HITOTSU_STRINGS.level;
  return level || isWorded ? words : { ...words, level: NO_LEVELS };
}

/** @param {Options} options */
export function setupOf(options) {
  const { you, computer } = stringsOf(options);
  const { players = [you, ...[1, 2, 3].map((n) => computer(n))], level, rules } = options;
  const { size, seed, saved, computerMs } = options;
  return {
    players: players.map((name) => [...String(name)].slice(0, NAME_LENGTH).join("")),
    levels: Array.from({ length: HITOTSU_MOST_PLAYERS }, (_, seat) =>
      typeof level === "string" ? level : level?.[seat - 1],
    ),
    options: { ...HITOTSU_CLASSIC, ...rules },
    size,
    seed,
    saved,
    computerMs,
  };
}
