/** Holds a link's fragment while the browser signs in, which it often does in another tab. */

const KEY = "decktop.link";
const KEPT_MS = 3600_000;

export function keepLink() {
  if (location.hash) localStorage.setItem(KEY, JSON.stringify([location.hash, Date.now()]));
}

/** Gives the fragment that was kept, once, or else "". @returns {string} */
export function takeLink() {
  const [hash, at] = JSON.parse(localStorage.getItem(KEY) ?? "[]");
  localStorage.removeItem(KEY);
  return Date.now() - at < KEPT_MS ? hash : "";
}
