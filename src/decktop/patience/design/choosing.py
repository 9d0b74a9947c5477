"""Writes choices into a design's text, so that they go wherever the text goes.

They are put last, under the key `chosen`, which moves nothing that a fault may point at.
"""

import json
from collections.abc import Iterator, Mapping

from decktop.core.errors import Fault
from decktop.core.text import Text
from decktop.patience.design.document import DesignDocument
from decktop.patience.design.options import Options, Variant, value_of
from decktop.patience.design.report import DesignError


def with_options(text: Text, changes: Mapping[str, object]) -> Text:
    """Changes some of a design's choices. Raises `DesignError`."""
    if not changes:
        return text
    document = DesignDocument(text)
    options = document.options
    try:
        words = {name: options.named(str(name)).choice(value) for name, value in changes.items()}
    except ValueError as error:
        raise DesignError([Fault(text.file, str(error))]) from None
    return _written(text, document, options._replace(words={**options.words, **words}))


def as_variant(text: Text, name: str | None) -> Text:
    """Chooses a variant as it is, or with None the defaults. Raises `DesignError`."""
    document = DesignDocument(text)
    try:
        return _as_variant(text, document, document.options.variant(name))
    except ValueError as error:
        raise DesignError([Fault(text.file, str(error))]) from None


def from_nearest(text: Text) -> Text:
    """Writes the same choices as changes to the variant that they are nearest to."""
    document = DesignDocument(text)
    return _written(text, document, document.options._replace(start=document.options.nearest))


def without_house_rules(text: Text) -> Text:
    document = DesignDocument(text)
    return _as_variant(text, document, document.options.start)


def alternatives(text: Text) -> Iterator[tuple[str, Text]]:
    """Yields each other variant, and each choice changed singly, with words that name it."""
    document = DesignDocument(text)
    options = document.options
    seen = [options.words]
    for variant in options.variants:
        if variant.words not in seen:
            seen.append(variant.words)
            words = f"in {variant.name}" if variant.name else "by default"
            yield words, _as_variant(text, document, variant)
    for option in options.declared.values():
        for word in option.choices:
            if (changed := {**options.words, option.name: word}) not in seen:
                chosen = _written(text, document, options._replace(words=changed))
                yield f"with {option.name}={word}", chosen


def _as_variant(text: Text, document: DesignDocument, variant: Variant) -> Text:
    return _written(text, document, document.options._replace(start=variant, words=variant.words))


def _written(text: Text, document: DesignDocument, options: Options) -> Text:
    if options == document.options:
        return text
    chosen: dict[str, object] = {}
    if options.start != options.variant(None):
        chosen["variant"] = options.start.name
    if changes := options.changes_to(options.start):
        chosen["set"] = {name: value_of(word) for name, word in changes.items()}
    spans = {key: document.span((*document.report.root, key)) for key in document.written}
    old = next((key for key in reversed(spans) if key.lower() == "chosen"), None)
    last = max(end for key, (_, end) in spans.items() if key != old)
    if old is None:
        start, end, new = last, last, f',\n  "chosen": {json.dumps(chosen)}'
    elif chosen or spans[old][1] < last:
        (start, end), new = spans[old], json.dumps(chosen)
    else:
        start, end, new = last, spans[old][1], ""
    return Text(text.file, text.content[:start] + new + text.content[end:])
