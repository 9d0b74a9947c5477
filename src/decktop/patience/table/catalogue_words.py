"""Translates the words of the catalogue's designs, where the gettext catalogues have them.

`library/messages.py` lists which those are. A user's own labels and titles stay as typed.
"""

import re
from functools import cache, lru_cache, partial

from decktop.core.language import Message, by_english, joined
from decktop.patience import shelves
from decktop.patience.design.options import Option
from decktop.patience.design.rules import Rules
from decktop.patience.design.wording import Wording, wording
from decktop.patience.i18n import CATALOGUE, ptr

_SOFT_BREAK = re.compile(r"(?<!\n)\n(?!\n|- ) *")
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) |(?<=\.\)) ")
_BULLET = "- "
_LABELS = by_english(
    ptr("pile label", "Waste"),
    ptr("pile label", "Discard"),
    ptr("pile label", "Reserve"),
    ptr("pile label", "Redeal"),
    ptr("pile label", "Stock"),
    ptr("pile label", "Heap"),
    ptr("pile label", "Left"),
    ptr("pile label", "Cell"),
    ptr("pile label", "Hand"),
    ptr("pile label", "Foundation"),
    ptr("pile label", "Next"),
    ptr("pile label", "Spare"),
    ptr("pile label", "Row"),
    ptr("pile label", "Col"),
    ptr("pile label", "Hole"),
    ptr("pile label", "King"),
    ptr("pile label", "Queen"),
    ptr("pile label", "Jack"),
    ptr("pile label", "Kings"),
    ptr("pile label", "Aces"),
    ptr("pile label", "Up"),
    ptr("pile label", "Down"),
    ptr("pile label", "Total"),
    ptr("pile label", "Pocket"),
    ptr("pile label", "Terrace"),
)
"""The commonest of piles and readouts."""


@lru_cache(maxsize=128)
def is_shelved(rules: Rules) -> bool:
    """Whether a design is one that comes with Decktop, whatever is chosen in it."""
    file = _files().get(rules.options.start.title or rules.file.name)
    if file is None or file.startswith(shelves.PUBLISHED):
        return False
    members = (shelves.FOLDER / file).read_text("utf-8").rstrip().removesuffix("}").rstrip()
    return rules.text.content.startswith(members)


@cache
def _files() -> dict[str, str]:
    return {entry.title: entry.file for entry in shelves.index().values()}


def label_of(rules: Rules, written: str) -> Wording:
    """Words the label of a pile or a readout."""
    if written in _LABELS and is_shelved(rules):
        return {"en": _LABELS[written]}
    return wording(rules.file, written)


def title_of(rules: Rules) -> str:
    return shelved_title(rules.file.name) if is_shelved(rules) else rules.file.name


def shelved_title(title: str) -> str:
    """Translates the choices that a title names in brackets, if it can translate them all."""
    return Message(partial(_title_in, title))


def _title_in(title: str, language: str) -> str:
    game, bracket, choices = title.partition(" (")
    if any(game == shelves.index()[name].title for name in shelves.translated_whole()):
        game = _lookup(game, language) or game
    phrases = _phrases_in(choices.removesuffix(")").split(", "), language)
    return f"{game} ({', '.join(phrases)})" if phrases else game + bracket + choices


def _phrases_in(pieces: list[str], language: str) -> list[str] | None:
    """A phrase may have commas of its own, so this takes the longest that it knows."""
    for count in range(len(pieces), 0, -1):
        if first := _lookup(", ".join(pieces[:count]), language):
            rest = _phrases_in(pieces[count:], language)
            return None if rest is None else [first, *rest]
    return None if pieces else []


def option_of(rules: Rules, option: Option) -> Option:
    """Translates an option's label and choices, either all or none."""
    if not is_shelved(rules):
        return option
    texts = tuple(option_texts(option))
    label, *choices = (Message(partial(_one_of_all, texts, text)) for text in texts)
    worded = dict[str, str](zip(option.choices, choices, strict=False))
    return option._replace(label=label, choices=worded or option.choices)


def option_texts(option: Option) -> list[str]:
    return [option.label, *([] if option.is_switch else option.choices.values())]


@cache
def _one_of_all(texts: tuple[str, ...], text: str, language: str) -> str:
    found = {each: _lookup(each, language) for each in texts}
    return (all(found.values()) and found[text]) or text


def family_of(family: str) -> str:
    return Message(partial(_one_of_all, (family,), family))


def sentences_by_line(description: str) -> list[tuple[str, list[str]]]:
    """Splits Markdown into paragraphs, items and blank lines, each a bullet and its sentences."""
    lines = []
    for line in _SOFT_BREAK.sub(" ", description).split("\n"):
        bullet = _BULLET * line.startswith(_BULLET)
        lines.append((bullet, [*filter(None, _BETWEEN_SENTENCES.split(line[len(bullet) :]))]))
    return lines


def description_in(description: str, language: str) -> str | None:
    """Translates a description, or gives None unless every sentence has a translation."""
    lines = []
    for bullet, sentences in sentences_by_line(description):
        found = [_lookup(sentence, language) or "" for sentence in sentences]
        if not all(found):
            return None
        lines.append(bullet + joined(found).in_language(language))
    return "\n".join(lines)


def _lookup(text: str, language: str) -> str | None:
    return CATALOGUE.lookup(text, language) if text else None
