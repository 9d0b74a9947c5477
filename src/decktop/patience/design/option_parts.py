"""The shape of a design's `options`, `variants` and `chosen`, which are read before the rest."""

import json
import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from decktop.patience.design.fields import Name, Named, OneOrMany, Written, as_whole
from decktop.patience.design.parsing import Part, shown

CHOICE = r"[A-Za-z0-9-]{1,30}"


def word_of(value: Any) -> str:
    """Spells a choice, so that 3 and "3" are the same one. Raises `ValueError`."""
    value = as_whole(value)
    word = json.dumps(value) if isinstance(value, int) else value
    if not isinstance(word, str) or not re.fullmatch(CHOICE, word):
        raise ValueError(
            f"a choice is a whole number, true, false, or a word of up to 30 letters, digits"
            f" and hyphens, not {shown(value)}"
        )
    return word


def _labelled(raw: Any) -> Any:
    """Gives each of a plain list's choices itself as its label."""
    return {word: word for word in map(word_of, raw)} if isinstance(raw, list) else raw


_VALUE = {"type": ["string", "integer", "boolean"]}
Choice = Annotated[str, BeforeValidator(word_of), Written(lambda _: _VALUE)]
Choices = Annotated[
    Named[Name],
    BeforeValidator(_labelled),
    Written(lambda named: {"anyOf": [named, {"type": "array", "items": _VALUE}]}),
]


class Option(Part):
    label: Name
    choices: Choices | None = None
    default: Choice


class Variant(Part):
    set: Named[Choice]
    title: Name | None = None
    aliases: OneOrMany[Name] | None = None


class Chosen(Part):
    variant: Name | None = None
    set: Named[Choice] = {}


class Declarations(Part):
    options: Named[Option] = {}
    variants: Named[Variant] = {}
    chosen: Chosen | None = None


KEYS = tuple(Declarations.model_fields)
