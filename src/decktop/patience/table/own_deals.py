"""Deals that the player sets up, and the questions about their unseen cards."""

from contextlib import suppress
from itertools import chain
from typing import Literal

from pydantic import BaseModel, Field

from decktop.core.playable import Json, Refused
from decktop.core.text import Text
from decktop.patience.cards import Card
from decktop.patience.design.choosing import with_options
from decktop.patience.design.report import DesignError
from decktop.patience.engine import position
from decktop.patience.engine.board import Board, Untold
from decktop.patience.engine.sight import REMEMBERED, Sight, known_cards
from decktop.patience.engine.unseen import telling
from decktop.patience.engine.usual_deal import usual_deal
from decktop.patience.engine.written.copying import copied
from decktop.patience.engine.written.reading import choices_in, read_whole
from decktop.patience.engine.written.words import BoardError
from decktop.patience.i18n import tr
from decktop.patience.limits import MAX_CARDS
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.hand import turn_of


class SetUp(BaseModel, strict=True):
    do: Literal["setUp"]
    text: str


class Told(BaseModel, strict=True):
    """What any move may have beside its own members."""

    seen: list[str] = Field([], max_length=MAX_CARDS)
    """The unseen cards that it turns up, in order."""


def problem_of(error: position.PositionError) -> str:
    """Words what is wrong with a text, for a player."""
    if not isinstance(error, BoardError):
        return tr("This JSON does not fit the game: {cause}.", cause=str(error))
    if not error.line:
        return error.reason
    return tr("Line {line}: {problem}", line=error.line, problem=error.reason)


def design_for(design: str, text: str) -> str:
    """Takes on a text's house rules, unless they need other piles or cards than are on show."""

    def shape(design: str) -> object:
        rules = rules_of(design)
        return [depot.name for depot in rules.depots], usual_deal(rules).pack

    with suppress(DesignError, position.PositionError):
        chosen = with_options(Text("design", design), choices_in(rules_of(design), text)).content
        if shape(chosen) == shape(design):
            return chosen
    return design


def set_up(design: str, text: str, seed: int) -> Attempt:
    """Begins a game from a written board. Raises `Refused`."""
    design = design_for(design, text)
    try:
        board = read_whole(rules_of(design), text, seed)
    except position.PositionError as error:
        raise Refused(problem_of(error)) from None
    return Attempt.at_position(design, position.write(board), seed)


def restarted(attempt: Attempt) -> Attempt:
    """Begins a deal again. One that was set up keeps the cards that were told before a shuffle."""
    fresh = attempt.restarted()
    start = fresh.turn.board.copy()
    if not start.unseen:
        return fresh
    given = [card for card in chain(*start.piles) if card.id not in start.unseen]
    loose = [pile.cards for pile in attempt.hand.loose]
    for board in chain([attempt.turn.board], attempt.earlier_boards(REMEMBERED)):
        faces = {card.id: card[1:3] for card in chain(*board.piles, *loose)}
        if board.shuffles == start.shuffles and all(faces[card.id] == card[1:3] for card in given):
            start.piles = [tuple(Card(c.id, *faces[c.id], *c[3:]) for c in p) for p in start.piles]
            start.unseen &= board.unseen
            return Attempt.at_position(attempt.design, position.write(start), start.seed)
    return fresh


def told(attempt: Attempt, seen: list[str]) -> Attempt:
    """Readies a game for a move that turns up these cards. Raises `Mistold`."""
    scene = attempt.scene
    return attempt._replace(turn=turn_of(scene._replace(board=telling(scene.board, seen))))


def question(untold: Untold) -> tuple[Board, Json]:
    """Gives the board as far as a move has come, with no unseen face on show, and what to ask."""
    board = untold.board.copy()

    def hidden(card: Card) -> Card:
        return card.turned(False) if card.id in board.unseen else card

    board.piles = [tuple(map(hidden, pile)) for pile in board.piles]
    faces = {card.text.upper() for pile in board.piles for card in pile if card.id in board.unseen}
    return board, {"depot": untold.depot, "index": untold.place, "choices": sorted(faces)}


def text_of(attempt: Attempt) -> str:
    """Writes the position with the cards that the player has seen or given. Raises `Refused`."""
    if attempt.hand.loose:
        raise Refused(tr("A position has no place for loose cards. Put them on piles first."))
    board = attempt.turn.board
    known = {card.id for pile in board.piles for card in pile}
    is_as_given = attempt.opening and attempt.opening.get("shuffles", 0) == board.shuffles
    if not is_as_given and known - Sight(board).shown:
        past = [Sight(earlier) for earlier in attempt.earlier_boards(REMEMBERED)]
        known = known_cards(Sight(board), past)
    return copied(board, known)
