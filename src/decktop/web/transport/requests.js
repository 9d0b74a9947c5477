/** Requests to the host, for JSON, streams, files and pictures. Paths are taken from /api/. */

import { tr } from "../language/i18n.js";
import { withLanguage } from "../language/language.js";
import { transport } from "./transport.js";

/** How long to wait before trying again a host that did not answer. */
export const RETRY_MS = 500;
export const NO_ANSWER = tr("Decktop is not answering. Is it still running?");

export class RequestError extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer. @param {string[]} faults */
  constructor(message, status, faults = []) {
    super(message);
    this.status = status;
    this.faults = faults;
  }
}

/**
 * Sends a request, and throws unless it succeeds. A Blob goes as it is, any other body as JSON.
 * @param {string} method @param {string} path @param {unknown} [body] @param {AbortSignal} [signal]
 */
async function send(method, path, body, signal) {
  const content =
    body === undefined || body instanceof Blob
      ? body
      : new Blob([JSON.stringify(body)], { type: "application/json" });
  const response = await transport
    .request(method, withLanguage(path), content, signal)
    .catch(() => {
      throw new RequestError(NO_ANSWER, 0);
    });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new RequestError(answer?.detail ?? response.statusText, response.status, answer?.faults);
}

/** Gives a request's JSON answer, or null if it has none. @param {Parameters<typeof send>} request @returns {Promise<any>} */
export async function ask(...request) {
  return (await send(...request)).json().catch(() => null);
}

/** Yields each line of JSON as it arrives, until the answer ends or breaks off. @param {Parameters<typeof send>} request */
export async function* askForLines(...request) {
  const { body } = await send(...request);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk?.value) return;
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Gives a route's answer as a file, under the name that the host gave it. @param {string} path */
export async function askForFile(path) {
  const response = await send("GET", path);
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/** @type {WeakMap<HTMLImageElement, string>} */
const wantedPictures = new WeakMap();

/**
 * Shows one of the page's own pictures in an image, or a route's, for which the image's own request
 * would pass the transport by.
 * @param {HTMLImageElement} image @param {string} path From the desktop's address.
 */
export function showPicture(image, path) {
  wantedPictures.set(image, path);
  if (!path.startsWith("api/"))
    return Object.assign(image, { src: new URL(`../${path}`, import.meta.url).href });
  askForFile(`../${path}`)
    .then((picture) => {
      if (wantedPictures.get(image) !== path) return;
      const address = URL.createObjectURL(picture);
      image.onload = image.onerror = () => URL.revokeObjectURL(address);
      image.src = address;
    })
    .catch(() => {}); // it stays blank, as any image that fails does
  return image;
}
