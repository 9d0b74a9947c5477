/**
 * The house rules that the player has chosen for each table.
 *
 * Choices that make another named variant are played at that variant's table. The window moves
 * there at the next deal.
 */

import { setSetting, setting } from "../../desktop/settings.js";
import { Table } from "../../desktop/table.js";
import { frontWindow, replaceWindow } from "../../desktop/windows.js";
import { RequestError } from "../../transport/requests.js";
import { readDesign } from "./designs.js";

/** @import { Choices, Option, View } from "./types.js" */

/** A table, with the house rules for it. @typedef {{id: string, title: string, rules: Choices}} Destination */

/** Gives each option's choice. @param {Option[]} options @returns {Choices} */
export function choicesOf(options) {
  return Object.fromEntries(options.map(({ name, chosen }) => [name, chosen]));
}

/** Finds where some choices are played. @param {string} id @param {Choices} choices @returns {Promise<Destination>} */
export async function destinationFor(id, choices) {
  const { id: home, preview } = await readDesign(id, choices);
  const { title, options } = preview.layout;
  const own = choicesOf((await readDesign(home)).preview.layout.options);
  const rules = choicesOf(options.filter(({ name, chosen }) => chosen !== own[name]));
  return { id: home, title, rules };
}

/** @param {string} id @returns {Choices} */
export function houseRules(id) {
  return setting(`patience.rules.${id}`, {});
}

/** Gives where the next deal will be, if not at this table. @param {string} id @returns {Destination | null} */
export function destination(id) {
  return setting(`patience.moving.${id}`, null);
}

/** @param {string} id @param {Destination} next */
export function chooseRules(id, next) {
  if (next.id === id) setSetting(`patience.rules.${id}`, next.rules);
  if (next.id !== id || destination(id))
    setSetting(`patience.moving.${id}`, next.id === id ? null : next);
}

/** Reads a design under house rules, or without them if it no longer has such options. @param {string} id */
export function readAsChosen(id, rules = houseRules(id)) {
  return readDesign(id, rules).catch((error) => {
    if (!(error instanceof RequestError && error.status === 422)) throw error;
    return readDesign(id);
  });
}

/**
 * Opens a design's table. One that has been removed still resumes its game.
 * @param {string} id @param {boolean} isChosenNow Whether an untouched deal takes the house rules.
 * @returns {Promise<View>}
 */
export function openTable(id, isChosenNow = false) {
  const setup = readAsChosen(id)
    // A later catalogue may have a variant of its own for these rules.
    .then((detail) => (detail.id === id ? detail : readDesign(id)))
    .then(
      ({ text }) => ({ design: text, ...(isChosenNow && { isChosenNow }) }),
      (error) => {
        if (error instanceof RequestError && error.status === 404) return null;
        throw error;
      },
    );
  return Table.open("patience", id, setup);
}

/** Puts another table in this one's window, which hears "arrived". @param {string} id @param {Destination} next @param {object} wanted */
export async function moveTo(id, next, wanted) {
  setSetting(`patience.moving.${id}`, null);
  chooseRules(next.id, next);
  await openTable(next.id, true);
  await replaceWindow("patience", next.id, id);
  tellTable(next.id, "arrived", wanted);
}

/** Gives an event to a table's window, if that is in front. @param {string} id @param {string} type @param {object} detail */
export function tellTable(id, type, detail) {
  const window = frontWindow();
  if (window?.kind === "patience" && window.key === id)
    window.dispatchEvent(new CustomEvent(type, { detail }));
}
