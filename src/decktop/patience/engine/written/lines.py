"""Sorts a board's lines into named piles, bare cards and settings, and passes over the rest."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from decktop.core.errors import closest, quoted
from decktop.patience.cards import UNSEEN
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.written.words import BoardError, Word, first_card, plain, split
from decktop.patience.i18n import tr
from decktop.patience.limits import MAX_CARDS

TOO_LONG = tr("The text is too long to be a board.")
_MOST_LINES = 4000
_MOST_CARDS = 3 * MAX_CARDS
"""A board that is pasted twice is still told which card it repeats."""

COUNTS = ("redeals", "shuffles", "moves", "bonus")
BY_NAME = ("recycles", "state", "seeds", "called", "origins")
_KEYS = (*COUNTS, *BY_NAME, "set", "lines", "exact")
_SETTING = re.compile(r"\s*([A-Za-z_]+)(?:\.([^=:]+)|\s*)=(.*)")
_NUMBERED = re.compile(r'(?i)[\s"|]*(?:row ?)?(\d{1,3})(?:[.:)]|(?=[\s",;|]))')
_KINDS = {
    ("Foundation", "Waste"): "foundation found home homecell hole f",
    ("Cell", "Reserve"): "freecell fc cell free",
    ("Reserve", "Cell"): "reserve",
    ("Stock",): "stock talon deck",
    ("Waste", "Foundation"): "waste discard",
    ("Tableau",): "tableau tableaupile column col cascade pile stack sequence accordion t c",
}
"""Other people's names for piles, with the types that they mean, the likeliest first."""


class Named(NamedTuple):
    label: str
    depots: list[Depot]
    words: list[Word]
    line: int


class Bare(NamedTuple):
    words: list[Word]
    line: int
    number: int | None = None
    is_pile: bool = False


class Setting(NamedTuple):
    key: str
    name: str | None
    value: str
    line: int

    def __str__(self) -> str:
        return f"{self.key}{'' if self.name is None else f'.{self.name}'} = {self.value}"


@dataclass
class Lines:
    named: list[Named] = field(default_factory=list)
    bare: list[Bare] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    headings: list[Depot] = field(default_factory=list)
    """The piles that a table's first row names."""
    _card_count: int = 0

    def add(self, line: Named | Bare) -> None:
        """Raises `BoardError` once there are far more cards than in any game."""
        self._card_count += sum(bool(word.face) for word in line.words)
        if self._card_count > _MOST_CARDS:
            raise BoardError(TOO_LONG)
        if isinstance(line, Named):
            self.named.append(line)
        else:
            self.bare.append(line)

    @property
    def cards(self) -> list[Word]:
        words = [w for each in self.named for w in each.words]
        return [w for w in words + [w for each in self.bare for w in each.words] if w.face]

    def setting(self, key: str) -> str | None:
        return next((each.value.lower() for each in self.settings if each.key == key), None)


def _key(label: str) -> str:
    return re.sub(r"[\W_]", "", label.lower())


@lru_cache(maxsize=16)
def _names(rules: Rules) -> dict[str, list[Depot]]:
    """Maps every name for one or more piles to its depots. The design's own come first."""
    groups: dict[str, list[Depot]] = {}
    for types, aliases in _KINDS.items():
        alike = ([depot for depot in rules.in_reach if depot.type == type] for type in types)
        if depots := next(filter(None, alike), None):
            groups |= dict.fromkeys(aliases.split(), depots)
    names = {f"{k}{n}": [d] for k, depots in groups.items() for n, d in enumerate(depots, 1)}
    own: dict[str, list[Depot]] = {}
    for depot in rules.depots:
        own.setdefault(_key(depot.entry_name), []).append(depot)
    groups = {key: depots for key, depots in groups.items() if len(key) > 1} | own
    names |= {f"{key}s": depots for key, depots in groups.items()} | groups
    return names | {_key(d.name): [d] for d in rules.depots} | {d.name: [d] for d in rules.depots}


def depots_named(rules: Rules, label: str) -> list[Depot] | None:
    """Finds the piles that a label means, such as `column-3`, `Freecells` or `cell-1..13`."""
    names, label = _names(rules), label.strip()
    span = re.fullmatch(r"(.+?)(\d{1,4})\.\.(\d{1,4})\W*", label)
    if label in names or not span:
        return names.get(label) or (names.get(_key(label)) if _key(label) else None)
    stem, found = _key(span[1]), []
    for n in range(int(span[2]), int(span[3]) + 1):
        if not (depots := names.get(f"{stem}{n}")):
            return None
        found.append(depots[0])
    return found


def sort_lines(rules: Rules, text: str) -> Lines:
    """Raises `BoardError` for a word that is no card, and for a pile that the design lacks."""
    lines, written = Lines(), text.splitlines()
    if len(written) > _MOST_LINES:
        raise BoardError(TOO_LONG)
    for number, line in enumerate(written, 1):
        if _is_comment(line) or not line.strip():
            continue
        if line.startswith(f"{rules.file.name}: ") and "deal" in line:
            lines.settings += _printed_facts(rules, line, number)
        elif setting := _setting(rules, line, number):
            lines.settings.append(setting)
        elif not lines.bare and (headings := _headings(rules, line)):
            lines.headings = headings
        else:
            _sort(rules, line, number, lines)
    return lines


def _is_comment(line: str) -> bool:
    """A line of nothing but cards is none, though it may begin with `##` for an unseen one."""
    return bool(re.match(r"\W*(# |//)", line) and split(plain(line))[1])


def _headings(rules: Rules, line: str) -> list[Depot]:
    cells = [cell for cell in re.split(r"[\t,;|]", plain(line)) if _key(cell)]
    if len(cells) < 2 or split(plain(line))[0]:
        return []
    named = [depots_named(rules, cell) or [] for cell in cells]
    depots = [each[0] for each in named if len(each) == 1]
    return depots if len(set(depots)) == len(cells) else []


def _printed_facts(rules: Rules, line: str, number: int) -> list[Setting]:
    """Reads the title that `print(game)` gives."""
    facts = dict(re.findall(r", (\w+) (-?\d+|true|false)", line))
    state = [
        Setting("state", e.name, facts[e.name], number) for e in rules.state if e.name in facts
    ]
    return state + [Setting("redeals", None, facts[k], number) for k in facts if k == "redeals"]


def _setting(rules: Rules, line: str, number: int) -> Setting | None:
    if re.match(r"(?i)\s*redeals?\s*:", line) and "redeals" not in _names(rules):
        line = line.replace(":", "=", 1)
    if not (match := _SETTING.fullmatch(line)):
        return None
    if (key := match[1].lower()) in _KEYS:
        value = match[3].strip(" \t,;")
        value = value.upper().replace("10", "T") if key in ("seeds", "called") else value
        return Setting(key, match[2] and match[2].strip(), value, number)
    if key not in ("seed", "shuffle") and (meant := closest(key, _KEYS)):
        raise BoardError(_misspelt(key, meant), number)
    return None


def _misspelt(name: str, meant: str) -> str:
    return tr(
        "This game has no {name}. Did you mean {meant}?", name=quoted(name), meant=quoted(meant)
    )


def _sort(rules: Rules, raw: str, number: int, lines: Lines) -> None:
    line = plain(raw)
    if called := re.search(r" \(calls ([CDHS])\)$", line):
        line = line[: called.start()]
        lines.settings.append(Setting("called", line.split("  ")[0], called[1], number))
    label, colon, rest = line.partition(":")
    if not colon:
        label, rest = line[: first_card(line)], line[first_card(line) :]
    depots = depots_named(rules, raw.partition(":")[0] if colon else label)
    if depots := depots or depots_named(rules, label):
        _sort_named(Named(label.strip(), depots, [], number), rest, lines)
        return
    numbered = _NUMBERED.match(line)
    start = numbered.end() if numbered else len(label) + 1 if colon else 0
    words, others = split(" " * start + line[start:], number)
    is_pile = bool(colon) and not _key(label)
    is_empty_pile = (is_pile or bool(numbered and colon)) and not words and not others
    if not (is_empty_pile or _are_cards(words, others)):
        return
    if colon and not (is_pile or numbered):
        if not any(word.face for word in words):
            return
        meant = closest(label.strip(), [*(depot.name for depot in rules.depots), *_names(rules)])
        unknown = tr("This game has no pile called {name}.", name=quoted(label.strip()))
        raise BoardError(_misspelt(label.strip(), meant) if meant else unknown, number)
    _refuse_others(others, number)
    lines.add(Bare(words, number, int(numbered[1]) if numbered else None, is_pile))


def _sort_named(named: Named, rest: str, lines: Lines) -> None:
    is_stock = named.depots[0].type == "Stock"
    count = re.fullmatch(r"(?i)\s*(\d+)(?: cards?)?\s*", rest) if is_stock else None
    words, others = split(f"{UNSEEN}x{count[1]}" if count else rest, named.line)
    if not any(word.face for word in words):
        is_heading = not words and len(named.depots) > 1
        if is_heading or not all(len(word) == 2 and word.isalnum() for word in others):
            return
        others = [word for word in others if not word.isdigit() and not count]
    elif not _are_cards(words, others):
        return
    _refuse_others(others, named.line)
    lines.add(named._replace(words=words))


def _are_cards(words: list[Word], others: list[str]) -> bool:
    """Tells a line of cards, perhaps with a slip in it, from a title or a remark."""
    cards = sum(bool(word.face) for word in words)
    return cards > sum(len(word) > 3 for word in others) if others else bool(words)


def _refuse_others(others: list[str], line: int) -> None:
    if others:
        reason = tr(
            "{word} is not a card. Write a rank and a suit, such as 10H, or ?? for an unseen card.",
            word=quoted(others[0]),
        )
        raise BoardError(reason, line)
