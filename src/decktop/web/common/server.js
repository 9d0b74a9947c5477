/** Asks things of the server. */

/** Found from this file's address, since the page may be another site's, or behind a proxy. */
export const API = new URL("../api/", import.meta.url);

/** What signs this page in. Guests and embedded tables have none. */
export let key = "";

/** @param {string} value */
export function useKey(value) {
  key = value;
}

export class ServerError extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer. @param {string[]} faults */
  constructor(message, status, faults = []) {
    super(message);
    this.status = status;
    this.faults = faults;
  }
}

/**
 * @param {string} method
 * @param {string} path Below /api/.
 * @param {unknown} [body] A Blob goes as it is, anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body, signal) {
  return (await send(method, path, body, signal)).json().catch(() => null);
}

/**
 * As `ask`, but leaves a good answer unread.
 * @param {string} method @param {string} path @param {unknown} [body] @param {AbortSignal} [signal]
 */
export async function send(method, path, body, signal) {
  const isFile = body instanceof Blob;
  const response = await fetch(new URL(path, API), {
    method,
    signal,
    // A page that is closing can still say so.
    keepalive: method === "DELETE",
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      ...(key && { Authorization: `Bearer ${key}` }),
    },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ServerError("Decktop is not answering. Is it still running?", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new ServerError(answer?.detail ?? response.statusText, response.status, answer?.faults);
}

/** @type {WeakMap<HTMLImageElement, string>} */
const wantedPictures = new WeakMap();

/**
 * Shows a picture of the server's in an image, whose own request would lack the key.
 * @param {HTMLImageElement} image @param {string} path From the desktop's address.
 */
export function showPicture(image, path) {
  wantedPictures.set(image, path);
  send("GET", `../${path}`)
    .then((response) => response.blob())
    .then((picture) => {
      if (wantedPictures.get(image) !== path) return;
      const address = URL.createObjectURL(picture);
      image.onload = image.onerror = () => URL.revokeObjectURL(address);
      image.src = address;
    })
    .catch(() => {}); // it stays blank, as any image that fails does
  return image;
}
