"""What the solver tells a player at a table. Each function is a job for a host to run."""

import hashlib

from decktop.core.jobs import Sliced
from decktop.core.playable import Json, Refused
from decktop.patience.design.steps import reshuffles
from decktop.patience.engine.dealing import Shuffle, dealt
from decktop.patience.engine.sight import REMEMBERED, Sight, known_cards
from decktop.patience.engine.turn import Turn
from decktop.patience.i18n import tr
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.hand import Unjudged
from decktop.patience.table.history import History

SECONDS = 8
_MEMORY_MB = 512
"""For the searches that go by the clock, where the machine has so much."""
_DEAL_EFFORT = 3_000_000
_DEALS_TRIED = 40
_DEAL_NUMBERS = 999_999
"""A table's range of random deals may change; this may not, or every day's deal would."""


def _unpacked(saved: Json) -> Attempt:
    return Attempt.load(saved["attempt"], [saved["design"]])


def _opened(saved: Json) -> tuple[Turn, list[Sight]]:
    attempt = _unpacked(saved)
    return attempt.turn, [Sight(board) for board in attempt.earlier_boards(REMEMBERED)][::-1]


def packed(attempt: Attempt) -> Json:
    """Packs a game as the jobs take it. Raises `Refused` if the solver cannot judge it."""
    if isinstance(attempt.turn, Unjudged):
        raise Refused(tr("The solver needs the rules on, and no cards lying loose."))
    recent = attempt._replace(
        past=attempt.past.latest(REMEMBERED, attempt.scene), future=History(), trail=()
    )
    return {"design": attempt.design, "attempt": recent.dump([attempt.design])}


def prepare(saved: Json) -> Sliced[Json]:
    """Compiles the design, so that the first hint need not, and says if it `mustLearn` it."""
    from decktop.patience.solver.compiled import CHOOSING, EXPLORING, SOLVING
    from decktop.patience.solver.learnt import recalled
    from decktop.patience.solver.searches import compiled_for

    board = _unpacked(saved).turn.board
    for purpose in (CHOOSING, EXPLORING, SOLVING):
        compiled_for(board, purpose)
        yield
    return {"mustLearn": bool(board.rules.win) and not recalled(board.rules)}


def learn(saved: Json) -> Sliced[Json]:
    """Has the solver learn the design, so that its first hard search need not."""
    from decktop.patience.solver.learnt import learnt_of

    yield from learnt_of(rules_of(saved["design"]))
    return {}


def hint(saved: Json) -> Sliced[Json]:
    """Finds a `move`, and a `reason` for it if one can be put simply.

    Without a move, `isStuck` says that there is none, and not just none found.
    """
    from decktop.patience.solver import hints
    from decktop.patience.solver.hint_reasons import reason_for

    turn, past = _opened(saved)
    found, reason = (yield from hints.hint(turn, past)), None
    if found.move:
        reason = yield from reason_for(turn, past, found.move, found.line, found.is_win)
    return {"move": found.move, "isStuck": found.is_stuck, "reason": reason}


def finish(saved: Json) -> Sliced[Json]:
    from decktop.patience.solver import finishing

    turn, past = _opened(saved)
    return {"line": (yield from finishing.finish(turn, known_cards(Sight(turn.board), past)))}


def outlook(saved: Json) -> Sliced[Json]:
    """Finds the verdict, with the `line` of a win and whether that `reshuffles` on the way.

    The verdict is "unseen" while the outcome hangs on cards that were set up as `??`.
    """
    from decktop.patience.solver.chance import hangs_on_unseen
    from decktop.patience.solver.solving import solve

    turn = _unpacked(saved).turn
    if turn.status == "playing" and hangs_on_unseen(turn.board):
        return {"verdict": "unseen", "line": [], "reshuffles": False}
    result = yield from solve(turn, SECONDS, _MEMORY_MB)
    may_shuffle = reshuffles(turn.board.rules, with_redeal=True)
    end = (yield from turn.after_line(result.moves)) if may_shuffle else None
    shuffles = end is not None and end.board.shuffles > turn.board.shuffles
    return {"verdict": result.verdict, "line": list(result.moves), "reshuffles": shuffles}


def retreat(saved: Json) -> Sliced[Json]:
    """Finds how many `undos` take a lost game back to its last winnable position, or None.

    No move mends a lost game, so halving finds it. `isSure` is false if the search gave up.
    """
    from decktop.patience.solver.solving import solve

    past = _opened(saved)[1]
    won, lost, is_sure = -1, len(past), True
    while lost - won > 1:
        middle = (won + lost) // 2
        verdict = (yield from solve(Turn(past[middle].board), SECONDS / 4, _MEMORY_MB)).verdict
        won, lost = (middle, lost) if verdict == "won" else (won, middle)
        is_sure = is_sure if verdict == "won" else verdict == "lost"
    if won < 0:
        is_from_deal = len(past) < REMEMBERED and not _unpacked(saved).hand.steps
        return {"undos": None, "isSure": is_sure and is_from_deal}
    return {"undos": len(past) - won, "isSure": is_sure}


def winnable_deal(design: str, series: str, shuffle: Shuffle = "standard") -> Sliced[Json]:
    """Finds the first deal of a series that a fixed effort wins, the same on any machine.

    The `states` that it searched say how hard the deal is.
    """
    from decktop.patience.solver.solving import solve

    rules = rules_of(design)
    for n in range(_DEALS_TRIED if rules.win else 0):
        digest = hashlib.sha256(f"{series} {n}".encode()).digest()
        seed = 1 + int.from_bytes(digest) % _DEAL_NUMBERS
        turn = Turn(dealt(rules, seed, shuffle))
        yield
        if turn.status != "playing":
            continue
        result = yield from solve(turn, effort=_DEAL_EFFORT)
        if result.moves:
            return {"deal": seed, "states": result.states}
    return {"deal": None}
