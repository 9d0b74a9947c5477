"""Reads a written board into a position, and says how far a faulty one has come."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from decktop.core.errors import FileError, quoted
from decktop.core.jsonc import Document
from decktop.core.text import Text
from decktop.patience.cards import UNSEEN, face_up_stretch
from decktop.patience.design.rules import Rules
from decktop.patience.engine import position
from decktop.patience.engine.board import Board
from decktop.patience.engine.position import PositionError, Reading
from decktop.patience.engine.usual_deal import UsualDeal, usual_deal
from decktop.patience.engine.written import facing, placing, solvitaire
from decktop.patience.engine.written.lines import (
    BY_NAME,
    COUNTS,
    TOO_LONG,
    Lines,
    Setting,
    sort_lines,
)
from decktop.patience.engine.written.placing import Piles
from decktop.patience.engine.written.words import BoardError, Word
from decktop.patience.engine.written.writing import lines_of
from decktop.patience.i18n import ntr, tr

_MOST_CHARACTERS = 60_000
_CARDS_NAMED = 8


class Unfinished(BoardError):
    """Cards are missing."""


@dataclass
class Draft:
    """What has been made of a text so far."""

    named: Counter[str] = field(default_factory=Counter)
    """The faces that it gives."""
    piles: list[list[str]] | None = None
    """By depot, as a position writes them."""
    settings: list[Setting] = field(default_factory=list)
    note: str | None = None
    """What had to be assumed."""


def is_json(text: str) -> bool:
    return bool(re.match(r"(?:\s|\ufeff|//.*|/\*(?s:.*?)\*/|```.*)*+\{", text))


def read(rules: Rules, given: Any, seed: int, draft: Draft | None = None) -> Reading:
    """Reads a board's text, a position or a deal of Solvitaire's. Raises `PositionError`.

    It fills in the `draft` as it goes.
    """
    if isinstance(given, str):
        _check_length(given)
    if isinstance(given, str) and not is_json(given):
        return _read(usual_deal(rules), sort_lines(rules, given), seed, draft or Draft())
    data = _parsed(given) if isinstance(given, str) else given
    if solvitaire.is_solvitaire(data):
        return _read(usual_deal(rules), solvitaire.lines_of(rules, data), seed, draft or Draft())
    return position.read(rules, data, seed)


def read_whole(rules: Rules, text: str, seed: int, draft: Draft | None = None) -> Board:
    """Does as `read`, but holds a position in JSON to the design's cards too."""
    board = read(rules, text, seed, draft).board
    if not is_json(text) or (draft and draft.piles):
        return board
    as_text = "\n".join([*lines_of(board, board.unseen), "exact = true"])
    try:
        return read(rules, as_text, seed, draft).board
    except BoardError:  # its line is one that the player has not written
        _check_pack(usual_deal(rules), [Word(c.text.upper()) for pile in board.piles for c in pile])
        raise


def choices_in(rules: Rules, text: str) -> dict[str, str]:
    """Gives the house rules that a text names. Raises `PositionError`."""
    _check_length(text)
    settings = [] if is_json(text) else sort_lines(rules, text).settings
    return {name: setting.value for name, setting in _choices(rules, settings)}


def _choices(rules: Rules, settings: list[Setting]) -> list[tuple[str, Setting]]:
    """Passes over options that the design lacks, since the board may be from a related game."""
    named = ((each.name or "", each) for each in settings if each.key == "set")
    return [(name, each) for name, each in named if name in rules.options.declared]


def _check_length(text: str) -> None:
    if len(text) > _MOST_CHARACTERS:
        raise BoardError(TOO_LONG)


def _parsed(text: str) -> Any:
    try:
        unfenced = re.sub(r"(?m)^```.*", "", text.removeprefix("\ufeff"))
        return Document(Text("position", unfenced)).value
    except FileError as error:
        fault = error.faults[0]
        reason = tr("This is not sound JSON: {cause}.", cause=fault.message)
        raise BoardError(reason, fault.line) from None


def _read(usual: UsualDeal, lines: Lines, seed: int, draft: Draft) -> Reading:
    draft.named = Counter(word.face for word in lines.cards if word.face != UNSEEN)
    draft.settings = [setting for setting in lines.settings if setting.key != "lines"]
    for name, setting in _choices(usual.rules, lines.settings):
        if setting.value.lower() != usual.rules.options.words[name].lower():
            reason = tr(
                "This board is for other house rules: {rule}. Choose them, or take out this line.",
                rule=quoted(setting),
            )
            raise BoardError(reason, setting.line)
    if not lines.cards and not lines.named:
        raise Unfinished(tr("There are no cards in the text."))
    is_exact, piles = lines.setting("exact") == "true", Piles()
    try:
        placing.place_named(usual, lines, piles)
        doubt = _place_bare(usual, lines, piles)
    except BoardError:
        _check_pack(usual, lines.cards)
        raise
    draft.note = _fill_in(usual, lines, piles)
    cards = [word for pile in piles.values() for word in pile]
    draft.named = Counter(word.face for word in cards if word.face != UNSEEN)
    try:
        if doubt and len(cards) >= usual.pack.total():
            raise doubt
        draft.piles = facing.card_texts(usual, piles, is_exact)
    finally:
        _check_pack(usual, cards)
    _check_count(usual, cards)
    if not is_exact:
        facing.check_tops(usual, piles)
    return Reading(_board(usual, draft.piles, lines.settings, seed), draft.note)


def _place_bare(usual: UsualDeal, lines: Lines, piles: Piles) -> BoardError | None:
    """Places the lines without names. If their shape is in doubt, it does so as piles for now."""
    try:
        placing.place_bare(usual, lines, lines.setting("lines"), piles)
    except BoardError as doubt:
        if lines.setting("lines"):
            raise
        placing.place_bare(usual, lines, "piles", piles)
        return doubt
    return None


def _left(usual: UsualDeal, cards: list[Word]) -> tuple[Counter[str], int]:
    """Gives the faces that are not named, and how many cards are still to be placed."""
    return usual.pack - Counter(word.face for word in cards), usual.pack.total() - len(cards)


def _fill_in(usual: UsualDeal, lines: Lines, piles: Piles) -> str | None:
    """Supplies the piles that go without saying, and tells of any that was a guess."""
    left, missing = _left(usual, [word for pile in piles.values() for word in pile])
    fixed = {n: [Word(c.text.upper()) for c in p] for n, p in usual.fixed.items() if n not in piles}
    faces = Counter(word.face for pile in fixed.values() for word in pile)
    if faces <= left and faces.total() <= missing:
        piles |= fixed
        left, missing = left - faces, missing - faces.total()
    if missing <= 0:
        return None
    in_stock = {n: len(usual.piles[n]) for n in usual.stocks - piles.keys()}
    for hidden in (in_stock, in_stock | _left_under(usual, piles)):
        if missing == sum(hidden.values()):
            piles |= {n: [Word(UNSEEN)] * count + piles.get(n, []) for n, count in hidden.items()}
            return ntr(
                "The {n} card that is not given is taken to be unseen, where a deal puts it.",
                "The {n} cards that are not given are taken to be unseen, where a deal puts them.",
                missing,
            )
    # The solvers of Golf and Black Hole give only the top of the one foundation.
    homes = [depot for depot in usual.rules.depots if depot.type == "Foundation"]
    tops = [n.words for n in lines.named if n.depots == homes and n.label != homes[0].name]
    if len(homes) == 1 and [len(words) for words in tops] == [1] and missing == left.total():
        piles[homes[0].index][:0] = map(Word, left.elements())
        return ntr(
            "The {n} card that is not given is taken to be on the foundation: {cards}.",
            "The {n} cards that are not given are taken to be on the foundation: {cards}.",
            missing,
            cards=_some(left),
        )
    return None


def _left_under(usual: UsualDeal, piles: Piles) -> dict[int, int]:
    """Counts each pile's face-down cards, if only the face-up ones of a new deal are written."""
    shown = {n: len(face_up_stretch(usual.piles[n])) for n in usual.hiding}
    if any(len(piles.get(n, ())) != count for n, count in shown.items()):
        return {}
    return {n: len(usual.piles[n]) - count for n, count in shown.items()}


def _some(faces: Counter[str]) -> str:
    listed = list(faces.elements())
    return " ".join(listed[:_CARDS_NAMED]) + " …" * (len(listed) > _CARDS_NAMED)


def _check_pack(usual: UsualDeal, cards: list[Word]) -> None:
    """Names the first card that is written more often than the pack has it."""
    seen: dict[str, list[int]] = {}
    for word in sorted(cards, key=lambda word: word.line):
        lines, most = seen.setdefault(word.face, []), usual.pack[word.face]
        lines.append(word.line)
        if word.face == UNSEEN or len(lines) <= most:
            continue
        if not most:
            reason = tr("{card} is not in this game’s pack.", card=word.face)
        elif most > 1:
            reason = tr("{card} is there too often: the pack has {n}.", card=word.face, n=most)
        elif lines[0] not in (0, word.line):
            reason = tr("{card} is there twice: on line {n} too.", card=word.face, n=lines[0])
        else:
            reason = tr("{card} is there twice.", card=word.face)
        raise BoardError(reason, word.line)


def _check_count(usual: UsualDeal, cards: list[Word]) -> None:
    left, missing = _left(usual, cards)
    if missing < 0:
        one_or_more = ntr(
            "There is {n} card too many. Take out a ??.",
            "There are {n} cards too many. Take out some ??.",
            -missing,
        )
        raise BoardError(one_or_more)
    if missing == left.total() > 0:
        listed = _some(left)
        raise Unfinished(
            ntr(
                "{n} card is missing: {cards}",
                "{n} cards are missing: {cards}",
                missing,
                cards=listed,
            )
        )
    if missing:
        raise Unfinished(
            ntr("{n} card is still to be placed.", "{n} cards are still to be placed.", missing)
        )


def _board(usual: UsualDeal, piles: list[list[str]], settings: list[Setting], seed: int) -> Board:
    rules, entries = usual.rules, position.entries(usual.rules).items()
    data: dict[str, Any] = {"piles": {name: [piles[n] for n in each] for name, each in entries}}
    data |= {key: {} for key in BY_NAME} | {"state": dict(usual.state)}
    for setting in settings:
        if (setting.key in (*BY_NAME, "set")) == (setting.name is None) or not _is_sound(setting):
            raise _unsound(setting)
        if setting.key in COUNTS:
            data[setting.key] = _value(setting.value)
        elif setting.key in ("recycles", "state"):
            data[setting.key][setting.name] = _value(setting.value)
        elif setting.key in ("seeds", "called"):
            data[setting.key][setting.name] = setting.value
    try:
        board = position.read(rules, data, seed).board
    except PositionError as error:
        at_fault = (s for s in reversed(settings) if (s.key, s.name) == (*error.path, None)[:2])
        raise _unsound(found) if (found := next(at_fault, None)) else error from None
    for setting in settings:
        if setting.key == "origins":
            _set_origins(board, setting)
    return board


def _is_sound(setting: Setting) -> bool:
    choices: Mapping[str, tuple[str, ...]] = {
        "lines": ("piles", "rows"),
        "exact": ("true", "false"),
    }
    return setting.value.lower() in choices.get(setting.key, [setting.value.lower()])


def _value(text: str) -> object:
    if re.fullmatch(r"-?[0-9]{1,19}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def _set_origins(board: Board, setting: Setting) -> None:
    by_name = board.scope.places.by_name
    names = [name.strip() for name in setting.value.split(">")]
    depot = by_name.get(setting.name or "")
    if depot is None or len(names) != len(board.piles[depot]) or set(names) - {"@", *by_name}:
        raise _unsound(setting)
    pairs = zip(board.piles[depot], names, strict=True)
    board.piles[depot] = tuple(card._replace(origin=by_name.get(name)) for card, name in pairs)


def _unsound(setting: Setting) -> BoardError:
    return BoardError(tr("{text} does not fit this game.", text=quoted(setting)), setting.line)
