"""Designs with options. An input is `{"set": CHOICES, "design": DESIGN}`.

Choices that are accepted must be those of the text that is written, however it is written again.
"""

import json
from collections.abc import Iterator
from itertools import islice

from benchmarks.fuzz.playing import catalogue_sample
from decktop.core.jsonc import Document
from decktop.core.text import Text, decode
from decktop.patience.design import choosing
from decktop.patience.design.check import check_design
from decktop.patience.design.document import DesignDocument
from decktop.patience.library.for_cardz import for_cardz

SOURCES = ("patience/design/option*", "patience/design/settling", "patience/design/choosing")


def seeds() -> Iterator[bytes]:
    for _, design in catalogue_sample("variants"):
        for variant in islice(design["variants"].values(), 2):
            yield json.dumps({"set": variant["set"], "design": design}).encode()
        chosen = {"variant": next(iter(design["variants"])), "set": variant["set"]}
        yield json.dumps({"set": {}, "design": {"chosen": chosen, **design}}).encode()


def run(data: bytes) -> None:
    match Document(decode(data, "fuzz")).value:
        case {"set": dict(choices), "design": design}:
            text = choosing.with_options(Text("fuzz", json.dumps(design)), choices)
        case _:
            return
    words = check_design(text)[0].options.words
    assert all(words[name].lower() == str(choice).lower() for name, choice in choices.items())
    assert DesignDocument(choosing.from_nearest(text)).options.words == words
    choosing.without_house_rules(text)
    next(choosing.alternatives(text), None)
    for_cardz(text)
