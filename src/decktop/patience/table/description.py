"""A design's description as HTML, in the reader's language where there is a translation."""

from functools import lru_cache, partial

from markdown_it import MarkdownIt

from decktop.core.language import Message
from decktop.patience.design.model import DesignFile
from decktop.patience.design.wording import Wording, wording
from decktop.patience.table.catalogue_words import description_in

# No raw HTML, and no images: a description must not run anything or load from another site.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def description_of(file: DesignFile) -> Wording:
    """Renders each of the design's own translations, and a message for other readers."""
    texts = wording(file, file.description)
    english = Message(partial(_rendered, texts.pop("en")))
    return {**{code: _MARKDOWN.render(text) for code, text in texts.items()}, "en": english}


@lru_cache(maxsize=256)
def _rendered(english: str, language: str) -> str:
    text = english if language == "en" else description_in(english, language)
    if text is not None:
        return str(_MARKDOWN.render(text))
    tokens = _MARKDOWN.parse(english)
    for token in tokens:
        if token.level == 0 and token.nesting >= 0:
            token.attrSet("lang", "en")
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
