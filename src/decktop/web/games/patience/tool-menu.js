/** The menu of tools that opens beside a card. */

import { keepFocus } from "../../common/dom.js";
import { MenuList } from "../../desktop/menu-list.js";

const GAP = 6;

/**
 * Opens it where it leaves the card clear, so that a second tap still lands on that.
 * @param {string} title @param {import("../../desktop/types.js").Item[]} items
 * @param {HTMLElement} card @param {HTMLElement} board Gets the keyboard back.
 * @param {() => void} onClose
 * @returns {() => void} Closes it.
 */
export function openToolMenu(title, items, card, board, onClose) {
  const open = new AbortController();
  const close = () => {
    if (open.signal.aborted) return;
    open.abort();
    if (element.contains(document.activeElement)) board.focus();
    list.close();
    onClose();
  };
  const list = new MenuList(title, items, close);
  const [{ element }, { signal }] = [list, open];
  /** @param {EventTarget | null} target */
  const leave = (target) => (target instanceof Node && element.contains(target)) || close();
  element.classList.add("tool-menu");
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && event.key !== "Tab") return;
    event.preventDefault();
    close();
  });
  element.addEventListener("focusout", (event) => leave(event.relatedTarget), { signal });
  addEventListener("pointerdown", (event) => leave(event.target), { signal, capture: true });
  // The tap that opened it is followed by a mouse event, which would take the focus away.
  board.addEventListener("mousedown", keepFocus, { signal });
  addEventListener("resize", close, { signal });
  document.body.append(element);

  const { left, right, top, bottom } = card.getBoundingClientRect();
  const [width, height] = [element.offsetWidth + GAP, element.offsetHeight + GAP];
  const centred = (left + right - width) / 2;
  if (right + width < innerWidth) list.showAt(right + GAP, top);
  else if (left > width) list.showAt(left - width, top);
  else list.showAt(centred, bottom + height < innerHeight ? bottom + GAP : top - height);
  list.focus(board.classList.contains("by-keyboard"));
  return close;
}
