/** Links to a game, such as #game=NAME&deal=7: following one, and giving one. */

import { h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { joined } from "../language/language.js";
import { dialog, showError } from "./dialogs.js";
import { games } from "./games.js";
import { LOGO } from "./icon-art.js";
import { showPassingNotice } from "./notice.js";
import { showDesktop } from "./screens.js";
import { openWindow } from "./windows.js";

const FAILED = tr("That link could not be opened");
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])$/;

/** Says what is wrong with a link. */
export class LinkError extends Error {}

/** Follows the link in the page's address, now and whenever it changes. */
export function followLinks() {
  addEventListener("hashchange", followLink);
  return followLink();
}

async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("game") && !link.has("deal")) return;
  try {
    await showDesktop();
    await open(link);
  } catch (error) {
    if (error instanceof LinkError) dialog({ title: FAILED, body: [h("p", {}, error.message)] });
    else showError(FAILED, error);
  }
  // A reload must go on with whatever is being played by then.
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {URLSearchParams} link */
async function open(link) {
  const name = link.get("game")?.trim().toLowerCase();
  if (!name) throw new LinkError(tr("It does not say which game to open."));
  const game = games.get(name);
  if (game && link.has("deal")) throw new LinkError(tr("“{name}” has no deal numbers.", { name }));
  if (game) return openWindow(game.icons[0].kind, game.icons[0].key);
  for (const { openLink } of games.values()) if (await openLink?.(name, link)) return;
  throw new LinkError(
    tr(
      "This Decktop has no game called “{name}”. If somebody made it, ask them for its file, add that, and open the link again.",
      { name: name.slice(0, 100) },
    ),
  );
}

/**
 * Puts a link on the clipboard, or shows it where the browser does not allow that.
 * @param {Record<string, string>} fields @param {string} caveat What limits the link, if anything.
 */
export async function copyLink(fields, caveat) {
  const link = `${location.origin}${location.pathname}#${new URLSearchParams(fields)}`;
  const reach = LOOPBACK.test(location.hostname)
    ? tr("Its address is this computer’s, but the part from # on works after any Decktop’s.")
    : "";
  const notes = [reach, caveat].filter(Boolean);
  try {
    await navigator.clipboard.writeText(link);
    showPassingNotice(joined(tr("The link is copied."), ...notes));
  } catch {
    const field = h("input", {
      class: "field",
      readonly: true,
      value: link,
      "aria-label": tr("Link"),
    });
    field.addEventListener("focus", () => field.select());
    const body = [field, ...notes.map((note) => h("p", {}, note))];
    dialog({ title: tr("Copy this link"), body, art: LOGO });
    field.focus();
  }
}
