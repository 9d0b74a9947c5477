"""Puts the chosen value wherever a design uses an option, and remembers where each came from."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from decktop.core.errors import quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.design.options import NAME, Option, Options, value_of
from decktop.patience.design.report import Report

_SLOT = re.compile(rf"\{{({NAME})\}}")
_USE = re.compile(
    rf"\{{\{{|\{{(?P<name>{NAME})(?:\}}|\?(?P<branches>(?>[^{{}}]|\{{{NAME}\}})*+)(?P<end>\}})?)"
)
_BRANCH = re.compile(r"(?:^|\|) *+([\w-]++(?>, *+[\w-]++)*+):")


class Origin(NamedTuple):
    path: KeyPath
    offsets: list[int] | None = None
    """For a text that has changed, where each of its characters was written."""


class Settler:
    def __init__(self, options: Options, report: Report) -> None:
        self.origins: dict[KeyPath, Origin] = {}
        """By the path of each settled value."""
        self.used: set[str] = set()
        self._options, self._report = options, report

    def settle(self, raw: Any, source: KeyPath, place: KeyPath | None) -> Any:
        """Gives a value as it is chosen. With no `place` it is only checked."""
        offsets = None
        if _is_choice(raw):
            return self._choice(raw, source, place)
        if isinstance(raw, dict):
            members = (
                (key, self.settle(each, (*source, key), _below(place, key)))
                for key, each in raw.items()
            )
            raw = {key: each for key, each in members if each is not None}
        elif isinstance(raw, list):
            items: list[Any] = []
            for number, item in enumerate(raw):
                self._add(items, item, (*source, number), place)
            raw = items
        elif isinstance(raw, str) and "{" in raw:
            raw, offsets = self._text(raw, source)
        if place is not None:
            self.origins[place] = Origin(source, offsets)
        return raw

    def _choice(self, raw: dict[str, Any], source: KeyPath, place: KeyPath | None) -> Any:
        key = self._branch(raw, source)
        return None if key is None else self.settle(raw[key], (*source, key), place)

    def _add(self, items: list[Any], raw: Any, source: KeyPath, place: KeyPath | None) -> None:
        """Adds an item to a list, where a choice may give none, one or a list of them."""
        if not _is_choice(raw):
            items.append(self.settle(raw, source, _below(place, len(items))))
        elif (key := self._branch(raw, source)) is not None and raw[key] is not None:
            if not isinstance(raw[key], list):
                self._add(items, raw[key], (*source, key), place)
                return
            for number, item in enumerate(raw[key]):
                self._add(items, item, (*source, key, number), place)

    def _branch(self, raw: dict[str, Any], source: KeyPath) -> str | None:
        """Finds the key of the chosen branch, and checks the others."""
        if not (option := self._option(raw["by"], (*source, "by"))):
            return None
        keys = [key for key in raw if key != "by"]
        number = self._pick(option, ((key, (*source, key), None) for key in keys))
        for other, key in enumerate(keys):
            if other != number:
                self.settle(raw[key], (*source, key), None)
        return None if number is None else keys[number]

    def _pick(self, option: Option, heads: Iterable[tuple[str, KeyPath, int | None]]) -> int | None:
        """Numbers the chosen branch, given what each is headed with and where."""
        numbers: dict[str, int] = {}
        for number, (head, path, character) in enumerate(heads):
            for spelt in map(str.strip, head.split(",")):
                try:
                    word = spelt if spelt == "else" else option.choice(spelt)
                    if numbers.setdefault(word, number) != number:
                        raise ValueError(f"{quoted(word)} is given twice")
                except ValueError as error:
                    self._report.error(path, str(error), character)
        return numbers.get(self._options.words[option.name], numbers.get("else"))

    def _option(self, name: str, path: KeyPath, character: int | None = None) -> Option | None:
        self.used.add(name)
        try:
            return self._options.named(name)
        except ValueError as error:
            self._report.error(path, str(error), character)
            return None

    def _text(self, raw: str, source: KeyPath) -> tuple[Any, list[int] | None]:
        if whole := _SLOT.fullmatch(raw):
            return value_of(self._word(whole[1], source, 1)), None
        pieces, offsets, done = [], list[int](), 0
        for use in _USE.finditer(raw):
            if not use["name"]:
                piece = "{"
            elif use["branches"] is None:
                piece = self._word(use["name"], source, use.start("name"))
            else:
                piece = self._wording(use, source)
            pieces += [raw[done : use.start()], piece]
            offsets += [*range(done, use.start()), *[use.start()] * len(piece)]
            done = use.end()
        return "".join([*pieces, raw[done:]]), [*offsets, *range(done, len(raw) + 1)]

    def _word(self, name: str, source: KeyPath, character: int) -> str:
        return self._options.words[name] if self._option(name, source, character) else ""

    def _wording(self, use: re.Match[str], source: KeyPath) -> str:
        """Picks from `{name? choice: words | choice: words}`."""
        branches, start = use["branches"], use.start("branches")
        heads = list(_BRANCH.finditer(branches))
        if not use["end"] or not heads or heads[0].start():
            message = f"write this as {{{use['name']}? choice: words | choice: words}}"
            self._report.error(source, message, use.start())
            return ""
        if not (option := self._option(use["name"], source, use.start("name"))):
            return ""
        number = self._pick(option, ((head[1], source, start + head.start(1)) for head in heads))
        ends = [*(head.start() for head in heads[1:]), len(branches)]
        texts = [
            _SLOT.sub(lambda slot: self._word(slot[1], source, start), branches[head.end() : end])
            for head, end in zip(heads, ends, strict=True)
        ]
        return "" if number is None else texts[number].strip(" ")


def _is_choice(raw: Any) -> bool:
    return isinstance(raw, dict) and isinstance(raw.get("by"), str)


def _below(place: KeyPath | None, key: str | int) -> KeyPath | None:
    return None if place is None else (*place, key)
