/** A shared table's link, as text and as a QR code. */

import { button, fill, h, popup, setText } from "../../common/dom.js";
import { showPicture } from "../../transport/requests.js";
import { tr } from "./i18n.js";
import { listener, onListenerChange, switchListener } from "./sharing.js";

/** @param {string} id @param {AbortSignal} signal */
export function invitation(id, signal) {
  const body = h("div", { class: "invitation" });
  let shown = "";
  const refresh = () => {
    const urls = listener.open ? listener.urls : [];
    if (shown === JSON.stringify(urls)) return;
    shown = JSON.stringify(urls);
    fill(body, ...(urls.length ? linkParts(id, urls) : closedParts()));
  };
  onListenerChange(refresh, signal);
  refresh();
  return h("fieldset", {}, h("legend", {}, tr("Invitation")), body);
}

function closedParts() {
  return [
    h("p", {}, tr("The guests’ door is closed, so nobody can reach this table.")),
    button(tr("Open the Door"), () => switchListener(true)),
  ];
}

/** @param {string} id @param {string[]} urls */
function linkParts(id, urls) {
  const code = h("img", { alt: tr("QR code of the link") });
  const link = h("a", { class: "selectable", target: "_blank", translate: "no" });
  const advice = h("p");
  const copy = button(tr("Copy Link"), async () => {
    getSelection()?.selectAllChildren(link);
    await navigator.clipboard.writeText(link.href).then(
      () => setText(copy, tr("Copied")),
      () => setText(copy, tr("Selected")),
    );
  });
  const choose = (/** @type {string} */ url) => {
    link.textContent = link.href = `${url}t/${id}`;
    showPicture(code, `api/shared/${id}/qr.svg?url=${encodeURIComponent(url)}`);
    const isLocal = /^(127\.|localhost$|\[::1\])/.test(link.hostname);
    setText(copy, tr("Copy Link"));
    setText(
      advice,
      isLocal
        ? tr("This link works on this machine only.")
        : tr("Guests scan the code, or open the link."),
    );
  };
  const list = h(
    "select",
    {},
    ...urls.map((value) => h("option", { value }, new URL(value).hostname)),
  );
  list.addEventListener("change", () => choose(list.value));
  choose(urls[0]);
  const others = urls.length > 1 && h("label", { class: "choice" }, tr("Address"), popup(list));
  return [code, link, advice, copy, others];
}
