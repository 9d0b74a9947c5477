/**
 * The page's one way out, to whichever host runs its Python. Nothing outside this folder touches
 * the network, so another host needs only another `Transport`, given to `useTransport`.
 */

import { http } from "./http.js";

/**
 * Paths are taken from /api/.
 * @typedef {object} Transport
 * @property {{share: boolean, quit: boolean, folders: boolean, warmUp: boolean}} can What the host
 *   offers. With `warmUp`, it can start the solver unasked at no cost to the player.
 * @property {() => Promise<void>} signIn Settles once the host accepts the desktop's requests.
 * @property {(method: string, path: string, body?: Blob, signal?: AbortSignal) => Promise<Response>} request
 *   Sends a request, and rejects only if there is no answer.
 * @property {(table: string) => any} [storedView] Gives a table's last view while the host is
 *   still starting. Its socket then opens at once, with that view.
 * @property {(path: string, on: ConnectionEvents) => Connection} connect Opens a WebSocket route.
 */

/**
 * None of these is called from within `connect`, nor after the page has closed the connection.
 * @typedef {{open(): void, message(text: string): void, close(): void}} ConnectionEvents
 */

/** @typedef {{send(text: string): void, close(): void}} Connection */

export let transport = http;

/** Chooses the transport, before the first request. @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}
