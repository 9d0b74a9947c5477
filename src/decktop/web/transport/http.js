/** The transport to a server: HTTP and WebSockets. */

import { takeLink } from "./waiting-link.js";

/** Found from this file's address, since the page may be another site's, or behind a proxy. */
const API = new URL("../api/", import.meta.url);
const STORED_KEY = "decktop.key";

/** What signs this page in. Guests and embedded tables have none. */
let key = "";

/** @type {import("./transport.js").Transport} */
export const http = {
  can: { share: true, quit: true, folders: true, warmUp: true },

  /** Trades the token in the page's address, or the key kept from last time, for a key. */
  async signIn() {
    const token = new URLSearchParams(location.search).get("token");
    key = token ?? localStorage.getItem(STORED_KEY) ?? "";
    const response = await http.request("POST", "desktop/key");
    if (response.status === 401)
      return new Promise(() => location.replace(`sign-in.html${location.hash}`));
    if (!response.ok) throw new Error(`Signing in failed: ${await response.text()}`);
    key = await response.json();
    localStorage.setItem(STORED_KEY, key);
    // Not sooner, or a reload meanwhile would have neither the token nor a key.
    const clean = new URL(location.href);
    clean.searchParams.delete("token");
    history.replaceState(null, "", clean);
    const link = takeLink();
    if (link && !location.hash) history.replaceState(null, "", link);
  },

  request(method, path, body, signal) {
    const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
    // A page that is closing can still say so.
    const keepalive = method === "DELETE";
    return fetch(new URL(path, API), { method, headers, body, signal, keepalive });
  },

  connect(path, on) {
    const address = new URL(path, API.href.replace(/^http/, "ws"));
    const socket = new WebSocket(address, key ? ["decktop", key] : []);
    socket.onopen = on.open;
    socket.onmessage = ({ data }) => on.message(data);
    socket.onclose = on.close;
    return {
      send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  },
};

/** Reads one of the page's own files, which every host serves over HTTP. @param {URL} url */
export async function readPageFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: ${response.status}`);
  return response.text();
}
