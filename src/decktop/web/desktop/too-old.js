/** Says so if the desktop cannot run. It loads by itself, as the rest may not even parse. */

import { canRunDesktop, plainNotice } from "../common/browsers.js";

if (!canRunDesktop) {
  const notice = plainNotice(
    "This browser is too old for Decktop, which needs Safari or iOS 17.4, Chrome or Edge 125, " +
      "Firefox 124, or later.",
  );
  notice.style.cssText += "position: fixed; top: 15%; left: 0; right: 0; z-index: 2147483647";
  const dismiss = document.createElement("button");
  dismiss.textContent = "Try Anyway";
  dismiss.className = "button";
  dismiss.style.cssText = "display: block; margin: 12px 0 0 auto";
  dismiss.addEventListener("click", () => notice.remove());
  notice.appendChild(dismiss);
  document.body.appendChild(notice);
}
