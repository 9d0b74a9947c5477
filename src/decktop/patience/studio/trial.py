"""Tries out a draft: its faults, and its table after some moves. Nothing of it is stored.

These run in a worker, since a half-written design can be costly.
"""

from functools import lru_cache
from typing import NamedTuple

from decktop.core.errors import Fault, FileError
from decktop.core.jobs import Sliced
from decktop.core.playable import Json, Move, Refused, Transition
from decktop.core.text import Text, decode
from decktop.patience.design.document import DesignDocument
from decktop.patience.engine.objections import objection_to
from decktop.patience.engine.turn import Turn
from decktop.patience.studio import review
from decktop.patience.table.playable import Patience
from decktop.patience.table.session import Session

_GAME = Patience()


class Trial(NamedTuple):
    text: str
    deal: int
    moves: tuple[str | None, ...]
    """None is an undo."""


class Replayed(NamedTuple):
    transition: Transition[Session]
    played: int
    """How many of the moves the rules allow."""
    refusal: Refused | None = None


def draft_text(text: str) -> Text:
    """Reads a draft as if from a file, since pasted text brings a file's marks with it."""
    return decode(text.encode(), "draft")


@lru_cache(maxsize=8)
def _faults(text: str) -> list[Fault]:
    try:
        return review.faults_as_chosen(draft_text(text))
    except FileError as error:
        return list(error.faults)


@lru_cache(maxsize=8)
def _history(text: str, deal: int) -> list[tuple[str | None, Transition[Session]]]:
    """Keeps the deal and each move last played on it, so that `replay` plays a move once."""
    started = _GAME.start({"design": draft_text(text).content}, deal).state
    return [(None, _GAME.update(started, Move(0, {"do": "new", "deal": deal}), 0))]


def replay(trial: Trial) -> Sliced[Replayed]:
    """Plays the moves up to the first that is refused. Raises `Refused` for an unsound design."""
    remembered = _history(trial.text, trial.deal)
    history = remembered.copy()  # another job may replay the same draft between two slices
    try:
        for played, move in enumerate(trial.moves):
            if played + 1 < len(history) and history[played + 1][0] == move:
                continue
            yield
            last = history[played][1]
            if move is None and not last.state.attempt.past:
                return Replayed(last, played)
            asked = {"do": "undo"} if move is None else {"do": "play", "move": move}
            try:
                history[played + 1 :] = [(move, _GAME.update(last.state, Move(0, asked), 0))]
            except Refused as refusal:
                return Replayed(last, played, refusal)
        return Replayed(history[len(trial.moves)][1], len(trial.moves))
    finally:
        remembered[:] = history


def try_out(trial: Trial) -> Sliced[Json]:
    """Lists the draft's `faults`, and unless one is an error shows its `table` after the moves."""
    faults = _faults(trial.text)
    if not review.is_sound(faults):
        return {"faults": _listed(faults), "table": None}
    transition, played, refusal = yield from replay(trial)
    attempt, view = transition.state.attempt, _GAME.view(transition.state, 0)
    # The draft is stored under this title, so it is not translated.
    layout = {**view["layout"], "title": attempt.turn.board.rules.file.name}
    return {
        "faults": _listed(faults),
        "table": {
            "view": {**view, "layout": layout, "canUndo": bool(attempt.past)},
            "frames": [] if refusal else [_GAME.view(frame, 0) for frame in transition.frames],
            "played": played,
            "refusal": refusal
            and {
                "reason": str(refusal),
                "cause": _cause(trial.text, attempt.turn, trial.moves[played] or ""),
            },
        },
    }


def all_faults(text: str) -> Sliced[Json]:
    """Lists the draft's `faults` under its other choices too. Raises `FileError`."""
    return {"faults": _listed((yield from review.all_faults(draft_text(text), as_warnings=True)))}


def _listed(faults: list[Fault]) -> list[Json]:
    return [
        {**_place(fault), "message": fault.message, "isWarning": fault.is_warning}
        for fault in faults
    ]


def _place(fault: Fault) -> Json:
    return {"line": fault.line, "column": fault.column, "path": fault.path}


def _cause(text: str, turn: Turn, move: str) -> Json:
    """Points at the key of the design that refuses a move, if one does."""
    found = objection_to(turn, move)
    if not found.key_path:
        return None
    fault = DesignDocument(draft_text(text)).fault(found.key_path, "", at_key=True)
    return {**_place(fault), **found.formula._asdict()}
