"""Finds the words of a page that were not marked for translation.

In the made-up language all marked text is in full-width letters, so any other word stands out.
"""

import re
from collections.abc import Iterable

from playwright.sync_api import Locator, Page

from decktop.core.language import MADE_UP

__all__ = ["MADE_UP", "unmarked"]

NAMES = ("Decktop", "Hitotsu", "Make 24")
"""These are the same in every language."""
_WORD = re.compile(r"[A-Za-z]{2,}")
_TEXTS = """(root) => {
  const attributes = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
    "title", "placeholder", "alt", "label"];
  const passedOver = "script, style, noscript, kbd, code, textarea, [translate=no]";
  const texts = [];
  const read = (node) => {
    if (node instanceof Text) texts.push(node.data);
    if (node instanceof Element) {
      texts.push(...attributes.map((name) => node.getAttribute(name) ?? ""));
      if (node.matches(passedOver)) return;
      for (const part of ["::before", "::after"]) {
        const content = getComputedStyle(node, part).content.replace(/url\\(".*?"\\)/g, "");
        texts.push(...(content.match(/"[^"]*"/g) ?? []));
      }
      if (node.shadowRoot) read(node.shadowRoot);
    }
    node.childNodes.forEach(read);
  };
  read(root);
  return texts;
}"""


def unmarked(within: Page | Locator, names: Iterable[str] = ()) -> list[str]:
    """Gives each text that has a plain word, shown or hidden, besides the names that may stay.

    Keys, code and whatever is within `translate="no"` are passed over.
    """
    root = within.locator("body") if isinstance(within, Page) else within
    allowed = re.compile("|".join(map(re.escape, sorted((*NAMES, *names), key=len, reverse=True))))
    texts: list[str] = root.evaluate(_TEXTS)
    return sorted({text.strip() for text in texts if _WORD.search(allowed.sub(" ", text))})
