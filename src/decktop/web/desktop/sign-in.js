/** The script of the page that says how to sign in. Without it, the page is in English. */

import { fill, h } from "../common/dom.js";
import { tr } from "../language/i18n.js";
import { language, withParts } from "../language/language.js";
import { keepLink } from "../transport/waiting-link.js";

keepLink();
addEventListener("hashchange", keepLink);

/** @param {string} text */
const code = (text) => h("code", {}, text);

const PASSAGES = [
  tr("This browser is not signed in"),
  tr("Decktop shows your games to you alone. Sign in once, in either of these ways."),
  tr("Start Decktop again, with {command} or {script}. It opens your usual browser, signed in."),
  tr(
    "Open the link that Decktop printed in the terminal. It ends in {query} and the text of the file {file} in Decktop’s data folder.",
  ),
  tr("After that, a bookmark of the desktop works in this browser."),
];
const CODE = {
  command: code("decktop"),
  script: code("./run"),
  query: code("/?token="),
  file: code("token"),
};

document.documentElement.lang = language;
document.title = tr("Sign in to Decktop");
for (const [n, element] of document.querySelectorAll("h1, p, li").entries()) {
  fill(element, ...withParts(PASSAGES[n], CODE));
}
