/** The messages between the page and its workers. */

/** @import { Answer } from "../../transport/worker.js" */

/**
 * @typedef {{kind: "progress", loaded: number, total: number}
 *   | {kind: "ready" | "taken" | "saved"}
 *   | {kind: "lifeline", name: string}
 *   | {kind: "failed" | "unsaved" | "no storage", reason: string}} News
 */

/** @typedef {Answer | News} FromWorker */

/**
 * Between another site's page and its worker. Set-ups, moves and contents are JSON text.
 * @typedef {{kind: "open", id: number, game: string, setup: string, language: string}
 *   | {kind: "play", id: number, move: string}
 *   | {kind: "close", id: number}} ToEmbeddedWorker
 */

/**
 * @typedef {{kind: "view" | "refused" | "gone", id: number, content: string}
 *   | {kind: "progress", fraction: number}
 *   | {kind: "failed", reason: string}} FromEmbeddedWorker
 */

export {};
