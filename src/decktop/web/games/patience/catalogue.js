/** Designs as the browser lists them: variants grouped, searched and filtered. */

import { changeSetting, setting } from "../../desktop/settings.js";
import { language, locale } from "../../language/language.js";
import { tr } from "./i18n.js";
import { oddsOf } from "./odds.js";
import { APART, MISSPELT, match, SAME, STARTS, WITHIN } from "./search.js";

/** @import { Listed } from "./designs.js" */

/** One entry of the browser. @typedef {{title: string, designs: Listed[]}} Entry */

/** Empty means any. @typedef {{query: string, show: string, family: string, packs: string, odds: string}} Filters */
/** An entry that passes the filters, with the variant that it stands for. @typedef {{entry: Entry, design: Listed, heading: string}} Found */

export const [FAVOURITES, RECENT] = ["patience.favourites", "patience.recent"];
const NO_IDS = /** @type {string[]} */ ([]);
const RECENT_KEPT = 12;
const ALPHABET = new Intl.Collator(locale, { numeric: true });
const [NEAR_MATCH, NO_MATCH] = [10, 20];

/** The choices of two filters, each with its label. */
export const SHOWS = {
  suggested: tr("Suggested"),
  all: tr("All games"),
  favourites: tr("Favourites"),
  recent: tr("Recent"),
  yours: tr("Your games"),
};
export const PACKS = { one: tr("One pack"), two: tr("Two packs"), other: tr("Other packs") };

/** Splits "Spider (two suits)" into the game and its variant, which may be "". @param {Listed} design */
export function titleParts({ title }) {
  const [, base, variant] = title.match(/^(.+) \((.+)\)$/) ?? [title, title, ""];
  return { base, variant };
}

/** Groups variants, but never the user's own designs, which may share a title. @param {Listed[]} designs @returns {Entry[]} */
export function entriesOf(designs) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const design of designs) {
    const title = design.yours ? design.title : titleParts(design).base;
    const key = design.yours ? design.id : ` ${title}`;
    entries.set(key, { title, designs: [...(entries.get(key)?.designs ?? []), design] });
  }
  // The plain game first, then the easiest.
  const ease = (/** @type {Listed} */ design) => {
    if (!titleParts(design).variant) return Number.MAX_SAFE_INTEGER;
    return design.odds ? design.odds.won / design.odds.deals : 0;
  };
  for (const { designs } of entries.values()) designs.sort((a, b) => ease(b) - ease(a));
  return [...entries.values()];
}

/** @param {Listed} design */
function packsOf({ cards }) {
  // Jokers, or a pack stripped of a rank or two, do not make it another kind of game.
  return cards >= 44 && cards <= 56 ? "one" : cards >= 88 && cards <= 112 ? "two" : "other";
}

/** @param {Entry} entry */
export function isFavourite({ designs }) {
  return designs.some(({ id }) => setting(FAVOURITES, NO_IDS).includes(id));
}

/** @param {Entry} entry */
export function toggleFavourite(entry) {
  const own = entry.designs.map(({ id }) => id);
  const added = isFavourite(entry) ? [] : own;
  changeSetting(FAVOURITES, NO_IDS, (ids) => [...ids.filter((id) => !own.includes(id)), ...added]);
}

/** @param {string} id */
export function notePlayed(id) {
  if (setting(RECENT, NO_IDS)[0] === id) return;
  changeSetting(RECENT, NO_IDS, (ids) => [...new Set([id, ...ids])].slice(0, RECENT_KEPT));
}

/** Ranks a design by when it was played, the latest lowest. @param {Listed} design */
function age({ id }) {
  return setting(RECENT, NO_IDS).indexOf(id) + 1 || RECENT_KEPT + 1;
}

/** Each design's rank in the latest search. @type {WeakMap<Listed, {query: string, rank: number}>} */
const ranks = new WeakMap();

/** Ranks how well a design answers a search, the best lowest. @param {Listed} design @param {string} query */
function closeness(design, query) {
  const known = ranks.get(design);
  if (known?.query === query) return known.rank;
  const rank = rankOf(design, query);
  ranks.set(design, { query, rank });
  return rank;
}

/** A title beats an alias, and that its family. @param {Listed} design @param {string} query */
function rankOf(design, query) {
  const { base, variant } = titleParts(design);
  /** @param {string} name */
  const forms = (name) => (variant ? [name, `${name} ${variant}`] : [name]);
  /** @param {string[]} names */
  const best = (names) => Math.min(APART, ...names.map((name) => match(name, query)));
  // An id has the English words of a title that is translated.
  const english = language === "en" || design.yours ? [] : [design.id];
  const [title, alias] = [best([...forms(base), ...english]), best(design.aliases.flatMap(forms))];
  const family = match(design.family ?? "", query);
  const nearest = Math.min(title, alias, Math.max(family, WITHIN));
  if (nearest === APART) return NO_MATCH;
  if (nearest === MISSPELT) return NEAR_MATCH + [title, alias, MISSPELT].indexOf(MISSPELT);
  return [
    title === SAME,
    title === STARTS,
    alias === SAME,
    title === WITHIN,
    alias <= WITHIN,
    true,
  ].indexOf(true);
}

/** @param {Entry} entry */
const fame = ({ designs }) => Number(designs.some(({ wellKnown }) => wellKnown));

/** The entry's variants that pass. @param {Entry} entry @param {Filters} filters */
export function passing(entry, { query, show, family, packs, odds }) {
  if (show === "favourites" && !isFavourite(entry)) return [];
  return entry.designs.filter(
    (design) =>
      (show !== "recent" || age(design) <= RECENT_KEPT) &&
      (show !== "yours" || design.yours) &&
      (!family || design.family === family) &&
      (!packs || packsOf(design) === packs) &&
      (!odds || oddsOf(design) === odds) &&
      (!query || closeness(design, query) < NO_MATCH),
  );
}

/** Whether to show only a few games. A search or a filter looks through them all. @param {Filters} filters */
export function isOpening({ query, show, family, packs, odds }) {
  return show === "suggested" && !(query || family || packs || odds);
}

/** Lists the player's recent, favourite and own games, and then the best known. @param {Entry[]} entries @returns {Found[]} */
function suggested(entries) {
  const found = entries.flatMap((entry) => {
    const [latest] = entry.designs.toSorted((a, b) => age(a) - age(b));
    const known = entry.designs.find(({ wellKnown }) => wellKnown);
    /** @type {[unknown, string, number][]} */
    const sections = [
      [age(latest) <= RECENT_KEPT, SHOWS.recent, age(latest)],
      [isFavourite(entry), SHOWS.favourites, 0],
      [latest.yours, SHOWS.yours, 0],
      [known, tr("Well known"), known?.wellKnown ?? 0],
    ];
    const section = sections.findIndex(([isIn]) => isIn);
    if (section < 0) return [];
    const [, heading, rank] = sections[section];
    return { entry, design: section ? (known ?? latest) : latest, heading, section, rank };
  });
  return found.sort(
    (a, b) =>
      a.section - b.section || a.rank - b.rank || ALPHABET.compare(a.entry.title, b.entry.title),
  );
}

/** Filters the entries, and sorts them by closeness to a search, by recency, or else by family. @param {Entry[]} entries @param {Filters} filters @returns {Found[]} */
export function find(entries, filters) {
  if (isOpening(filters)) return suggested(entries);
  const { query } = filters;
  const show = ["suggested", "all"].includes(filters.show) ? "" : filters.show;
  /** @param {Listed} design */
  const fit = (design) => (query ? closeness(design, query) : 0);
  const all = entries.flatMap((entry) => {
    const [design] = passing(entry, filters).sort((a, b) => fit(a) - fit(b) || age(a) - age(b));
    if (!design) return [];
    if (query) return { entry, design, heading: "", rank: fit(design) };
    if (show) return { entry, design, heading: "", rank: show === "recent" ? age(design) : 0 };
    if (isFavourite(entry)) return { entry, design, heading: SHOWS.favourites, rank: 0 };
    if (design.yours) return { entry, design, heading: SHOWS.yours, rank: 1 };
    return { entry, design, heading: design.family ?? "", rank: 2 };
  });
  const isSpelt = query && all.some(({ rank }) => rank < NEAR_MATCH);
  const found = isSpelt ? all.filter(({ rank }) => rank < NEAR_MATCH) : all;
  /** @type {Map<string, number>} */
  const sizes = new Map();
  for (const { heading } of found) sizes.set(heading, (sizes.get(heading) ?? 0) + 1);
  return found.sort(
    (a, b) =>
      a.rank - b.rank ||
      (query ? fame(b.entry) - fame(a.entry) || a.entry.title.length - b.entry.title.length : 0) ||
      Number(sizes.get(b.heading)) - Number(sizes.get(a.heading)) ||
      ALPHABET.compare(a.heading, b.heading) ||
      Number(b.entry.title === b.heading) - Number(a.entry.title === a.heading) ||
      ALPHABET.compare(a.entry.title, b.entry.title),
  );
}
