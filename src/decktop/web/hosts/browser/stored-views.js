/**
 * Keeps the settings and the open tables' last views in the page's own storage, so that a return
 * visit is drawn, and takes a move, before Python is ready. They are only copies: what the worker
 * says afterwards is what counts, and it refuses a move that was made on a stale view.
 */

import { language, withLanguage } from "../../language/language.js";
import { STORAGE_NAME, VERSION } from "./site.js";

/** @import { Transport } from "../../transport/transport.js" */

const WRITE_AFTER_MS = 150;

/** @type {{version: string, language: string, settings?: Record<string, any>, views: Record<string, any>}} */
let copies = { version: VERSION, language, views: {} };
let writing = 0;
let isStopped = false;

/** Reads the copies, and gives the settings among them. A first visit has none. */
export function readCopies() {
  try {
    const found = JSON.parse(localStorage.getItem(STORAGE_NAME) ?? "null");
    // Another version's views may have another shape, and another language's have its words.
    const areCurrent = found?.version === VERSION && found.language === language;
    if (found) copies = areCurrent ? found : { ...found, ...copies };
  } catch {
    // The visit then counts as a first one.
  }
  return copies.settings;
}

function write() {
  clearTimeout(writing);
  writing = 0;
  try {
    if (!isStopped) localStorage.setItem(STORAGE_NAME, JSON.stringify(copies));
  } catch {
    // The next visit is then slower.
  }
}

function writeSoon() {
  writing ||= setTimeout(write, WRITE_AFTER_MS);
}

addEventListener("pagehide", () => writing && write());

/** Leaves the copies to the tab that has taken over. */
export function stopStoring() {
  isStopped = true;
}

/** @param {string} path A table's socket. @param {any} message */
function note(path, message) {
  const { type, moves, view, now } = message;
  if (type === "view") copies.views[path] = { type, moves, view, frames: [], now, running: false };
  else if (type === "time" && copies.views[path]) copies.views[path].now = now;
  else if (type === "setting" && copies.settings) copies.settings[message.key] = message.value;
  else return;
  writeSoon();
}

/**
 * @param {Pick<Transport, "request" | "connect">} worker @param {Promise<void>} ready
 * @returns {Pick<Transport, "request" | "connect" | "storedView">}
 */
export function withStoredViews(worker, ready) {
  let isReady = false;
  ready.then(() => {
    isReady = true;
  });
  /** @param {string} path */
  const stored = (path) => (isReady ? undefined : copies.views[path]);

  return {
    storedView: (table) => stored(withLanguage(`${table}/live`))?.view,

    async request(method, path, body, signal) {
      if (method !== "GET" || path !== withLanguage("settings"))
        return worker.request(method, path, body, signal);
      if (isReady || !copies.settings) {
        const response = await worker.request(method, path, body, signal);
        if (!response.ok) return response;
        copies.settings = await response.json();
        writeSoon();
      }
      return Response.json(copies.settings);
    },

    connect(path, on) {
      const drawn = stored(path);
      let isFirst = true;
      const connection = worker.connect(path, {
        open: drawn ? () => {} : on.open,
        close: on.close,
        message(text) {
          const message = JSON.parse(text);
          const isDrawn = isFirst && drawn && isSameView(drawn, message);
          isFirst = false;
          // To draw it again would take back a move that is on its way.
          on.message(isDrawn ? JSON.stringify({ ...message, type: "time" }) : text);
          note(path, message);
        },
      });
      const opening = setTimeout(() => {
        if (!drawn) return;
        on.open();
        on.message(JSON.stringify(drawn));
      });
      return {
        send: connection.send,
        close() {
          clearTimeout(opening);
          connection.close();
          delete copies.views[path];
          writeSoon();
        },
      };
    },
  };
}

/** @param {any} a @param {any} b */
function isSameView(a, b) {
  return a.moves === b.moves && JSON.stringify(a.view) === JSON.stringify(b.view);
}
