"""A design's options and named variants, and the choices that it is loaded with."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from decktop.core.errors import did_you_mean, quoted
from decktop.core.jsonc import KeyPath
from decktop.patience import limits
from decktop.patience.design import option_parts as parts
from decktop.patience.design.report import Report

NAME = r"[A-Za-z][A-Za-z0-9]{0,29}"
_VARIANT_NAME = r"[a-z0-9][a-z0-9-]{0,59}"
_SWITCH = {"false": "off", "true": "on"}

Value = int | bool | str
Words = dict[str, str]
"""Choices as they are spelt, by option."""


def value_of(word: str) -> Value:
    """Gives the number, the flag or else the word that a choice stands for."""
    if word in _SWITCH:
        return word == "true"
    return int(word) if re.fullmatch("0|-?[1-9][0-9]*", word) else word


class Option(NamedTuple):
    name: str
    label: str
    choices: dict[str, str]
    """Each choice's label."""
    default: str

    @property
    def is_switch(self) -> bool:
        return self.choices == _SWITCH

    def choice(self, value: object) -> str:
        """Finds a choice, in any letter case. Raises `ValueError`."""
        for word in self.choices:
            if word.lower() == str(value).lower():
                return word
        listed = ", ".join(self.choices)
        raise ValueError(f"the option {quoted(self.name)} is one of {listed}, not {quoted(value)}")

    def phrase(self, word: str) -> str:
        """Words a choice for a title."""
        label = self.label[0].lower() + self.label[1:]
        if self.is_switch:
            return label if word == "true" else f"{label}: off"
        return f"{label}: {word}" if self.choices[word] == word else self.choices[word]


class Variant(NamedTuple):
    name: str | None
    """None for the design as it is by default, if no variant names that."""
    title: str
    aliases: list[str] | None
    """None if it has the design's own."""
    words: Words


class Options(NamedTuple):
    declared: Mapping[str, Option] = {}
    variants: tuple[Variant, ...] = ()
    start: Variant = Variant(None, "", None, {})
    """The variant that was asked for, which the house rules change."""
    words: Mapping[str, str] = {}

    def named(self, name: str) -> Option:
        """Finds an option. Raises `ValueError`."""
        if name in self.declared:
            return self.declared[name]
        if not self.declared:
            raise ValueError(f"there is no option {quoted(name)}; the design has none")
        advice = did_you_mean(name, self.declared) or f"; it has {', '.join(self.declared)}"
        raise ValueError(f"the design has no option {quoted(name)}{advice}")

    def variant(self, name: str | None) -> Variant:
        """Finds a variant, or for None the defaults. Raises `ValueError`."""
        defaults = {option.name: option.default for option in self.declared.values()}
        for each in self.variants:
            if each.name == name or (name is None and each.words == defaults):
                return each
        advice = did_you_mean(name or "", (each.name for each in self.variants if each.name))
        raise ValueError(f"the design has no variant {quoted(name)}{advice}")

    def changes_to(self, variant: Variant) -> Words:
        return {name: word for name, word in self.words.items() if word != variant.words[name]}

    @property
    def nearest(self) -> Variant:
        """The variant that differs least from the choices."""
        return min(self.variants, key=lambda each: len(self.changes_to(each)), default=self.start)

    @property
    def house_rules(self) -> str:
        """The changes to the starting variant, as `passes=3,scoring=vegas`. Records go by it."""
        changes = sorted(self.changes_to(self.start).items())
        return ",".join(f"{name}={word}" for name, word in changes)

    @property
    def title(self) -> str:
        return _titled(self.nearest.title, self.changes_to(self.nearest), self.declared)


def _titled(title: str, changes: Words, declared: Mapping[str, Option]) -> str:
    """Adds the changes in brackets, as in "Klondike (draw three, Vegas scoring)"."""
    if not changes:
        return title
    phrases = ", ".join(declared[name].phrase(word) for name, word in changes.items())
    whole = f"{title[:-1]}, {phrases}" if title.endswith(")") else f"{title} ({phrases}"
    room = limits.MAX_NAME_LENGTH - 1
    return f"{whole})" if len(whole) <= room else f"{whole[: room - 1]}…)"


def check_options(file: parts.Declarations, title: str, report: Report) -> Options:
    """Checks the declarations, and works out the choices. Raises `Abandoned`."""
    for key, most in (("options", limits.MAX_OPTIONS), ("variants", limits.MAX_VARIANTS)):
        if len(getattr(file, key)) > most:
            raise report.fatal(file.at(key), f"more than the limit of {most} {key}")
    declared = {name: _option(name, each, report) for name, each in file.options.items()}
    options = Options(declared)
    defaults = {name: option.default for name, option in declared.items()}
    variants: list[Variant] = []
    for name, entry in file.variants.items():
        if not re.fullmatch(_VARIANT_NAME, name):
            message = "a variant's name is up to 60 small letters, digits and hyphens"
            report.error(entry.at(), message)
        changes = _words(options, entry.set, entry.at("set"), report)
        words = defaults | changes
        if same := next((each for each in variants if each.words == words), None):
            message = f"this sets the same as {quoted(same.name)}; give that one an alias instead"
            report.error(entry.at("set"), message)
        aliases = [] if entry.title and entry.aliases is None else entry.aliases
        its_title = entry.title or _titled(title, changes, declared)
        variants.append(Variant(name, its_title, aliases, words))
    if all(each.words != defaults for each in variants):
        variants.insert(0, Variant(None, title, None, defaults))
    options = options._replace(variants=tuple(variants))
    start, changes = options.variant(None), {}
    if chosen := file.chosen:
        changes = _words(options, chosen.set, chosen.at("set"), report)
        try:
            start = options.variant(chosen.variant)
        except ValueError as error:
            report.error(chosen.at("variant"), str(error))
    return options._replace(start=start, words=start.words | changes)


def _option(name: str, entry: parts.Option, report: Report) -> Option:
    if not re.fullmatch(NAME, name):
        report.error(entry.at(), "an option's name is up to 30 letters and digits, a letter first")
    option = Option(name, entry.label, entry.choices or _SWITCH, entry.default)
    if not entry.has("choices") and entry.default not in _SWITCH:
        report.error(entry.at(), '"choices" is missing; only true or false can do without')
        return option._replace(choices={entry.default: entry.default})
    if entry.choices is not None and not 2 <= len(entry.choices) <= limits.MAX_CHOICES:
        raise report.fatal(entry.at("choices"), f"an option has 2 to {limits.MAX_CHOICES} choices")
    seen = {"by", "else"}
    for word in option.choices:
        if not re.fullmatch(parts.CHOICE, word):
            message = "a choice is up to 30 letters, digits and hyphens; its label may be longer"
            report.error(entry.at("choices", word), message)
        elif word.lower() in seen:
            message = f'{quoted(word)} is taken: choices differ, and none is "by" or "else"'
            report.error(entry.at("choices", word), message)
        seen.add(word.lower())
    try:
        return option._replace(default=option.choice(entry.default))
    except ValueError as error:
        report.error(entry.at("default"), str(error))
        return option._replace(default=next(iter(option.choices)))


def _words(options: Options, given: Words, path: KeyPath, report: Report) -> Words:
    words = {}
    for name, value in given.items():
        try:
            words[name] = options.named(name).choice(value)
        except ValueError as error:
            report.error((*path, name), str(error))
    return words
