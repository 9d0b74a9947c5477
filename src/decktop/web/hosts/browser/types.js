/** The messages between the page and the tables' worker. */

/**
 * @typedef {{kind: "request", id: number, path: string, method: string, type: string, body: ArrayBuffer}
 *   | {kind: "connect", id: number, path: string}
 *   | {kind: "send", id: number, text: string}
 *   | {kind: "close", id: number}
 *   | {kind: "save", playsUnsaved: boolean}} ToWorker
 */

/**
 * A part of the answer to a request or a socket.
 * @typedef {{kind: "start" | "body" | "open" | "text" | "end", id: number, content: any}} Answer
 */

/**
 * @typedef {{kind: "progress", loaded: number, total: number}
 *   | {kind: "ready" | "taken" | "saved"}
 *   | {kind: "failed" | "unsaved" | "no storage", reason: string}} News
 */

/** @typedef {Answer | News} FromWorker */

export {};
