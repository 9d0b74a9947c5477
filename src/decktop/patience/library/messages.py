"""Lists the texts of the catalogue's designs that are translated, for `tools/messages.py`."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from decktop.patience import shelves
from decktop.patience.design.document import DesignDocument
from decktop.patience.design.options import Options
from decktop.patience.design.settling import Settler
from decktop.patience.library.designs import well_known
from decktop.patience.table.catalogue_words import option_texts, sentences_by_line


def messages() -> Iterator[tuple[str, str]]:
    """Yields what the index and the best-known games can say, with where it is written."""
    for text in filter(None, _of_index()):
        yield "patience/catalogue/index.json", text
    for name in (*well_known(), *shelves.translated_whole()):
        document = DesignDocument(shelves.text_of(name))
        for text in dict.fromkeys([*_of_options(document.options), *_of_rules(document)]):
            yield f"patience/catalogue/{shelves.index()[name].file}", text


def _of_index() -> Iterator[str | None]:
    for name, entry in shelves.index().items():
        yield entry.family
        yield entry.title.partition(" (")[2].removesuffix(")")
        if name in shelves.translated_whole():
            yield entry.title


def _of_options(options: Options) -> Iterator[str]:
    for name, option in options.declared.items():
        yield from option_texts(option)
        for word in option.choices:
            if any(variant.words[name] != word for variant in options.variants):
                yield option.phrase(word)


def _of_rules(document: DesignDocument) -> Iterator[str]:
    """Yields the description's sentences and the reasons, under every combination of choices."""
    options, written = document.options, document.written
    texts = {"description": written["description"], "reasons": list(_reasons(written))}
    for words in product(*(option.choices for option in options.declared.values())):
        chosen = options._replace(words=dict(zip(options.declared, words, strict=True)))
        settled = Settler(chosen, document.report).settle(texts, (), None)
        lines = settled["description"]
        for _, sentences in sentences_by_line(
            lines if isinstance(lines, str) else "\n".join(lines)
        ):
            yield from sentences
        yield from settled["reasons"]


def _reasons(raw: Any) -> Iterator[Any]:
    if isinstance(raw, dict):
        if "reason" in raw:
            yield raw["reason"]
        raw = list(raw.values())
    if isinstance(raw, list):
        for each in raw:
            yield from _reasons(each)
