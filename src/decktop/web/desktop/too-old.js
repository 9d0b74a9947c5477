/** Says so if the desktop cannot run. It loads by itself, as the rest may not even parse. */

import { DESKTOP_FAULT, plainNotice } from "../common/browsers.js";

if (DESKTOP_FAULT) {
  const notice = plainNotice(DESKTOP_FAULT);
  notice.style.cssText += "position: fixed; top: 15%; left: 0; right: 0; z-index: 2147483647";
  const dismiss = document.createElement("button");
  dismiss.textContent = "Try Anyway";
  dismiss.className = "button";
  dismiss.style.cssText = "display: block; margin: 12px 0 0 auto";
  dismiss.addEventListener("click", () => notice.remove());
  notice.appendChild(dismiss);
  document.body.appendChild(notice);
}
