"""What the player sees. Of the deck that is its top card; of a hand in play, no solution."""

from dataclasses import asdict
from functools import lru_cache

from decktop.core.playable import Json
from decktop.make24.deck import difficulty
from decktop.make24.hand import Hand
from decktop.make24.search import solutions
from decktop.make24.state import State


def view(state: State) -> Json:
    hand, stages = state.hand, state.hand.history()
    is_over = hand.outcome is not None or state.is_locked
    finished = hand if is_over else state.previous
    # Where a hand may be impossible, to grade it would give that away.
    is_graded = is_over or state.level != "all" or hand.daily is not None
    return {
        "hand": hand.number,
        "cards": list(hand.cards),
        "values": [list(stages[-1].get(place, ())) or None for place in range(4)],
        "steps": [
            {
                **asdict(merge),
                "numbers": [
                    [*before[merge.first]],
                    [*before[merge.second]],
                    [*after[merge.second]],
                ],
            }
            for merge, before, after in zip(hand.merges, stages, stages[1:], strict=False)
        ],
        "typed": hand.typed,
        "outcome": hand.outcome,
        "scores": hand.scores,
        "isHinted": hand.is_hinted,
        "hint": _hint(hand) if hand.shows_hint and not is_over else None,
        "difficulty": difficulty(hand.numbers) if is_graded else None,
        "daily": hand.daily,
        "upcoming": state.deck.cards[0],
        "deck": len(state.deck.cards),
        "level": state.level,
        "total": state.total,
        "round": state.round
        and {
            "number": state.round.number,
            "deadline": state.round.deadline_ms,
            "score": state.round.score,
            "isOver": state.round.is_over,
        },
        "review": finished
        and {"cards": [*finished.cards], "solutions": [*_texts(finished.numbers)]},
    }


@lru_cache(maxsize=8)
def _texts(numbers: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(map(str, solutions(numbers)))


def _hint(hand: Hand) -> Json:
    if merge := hand.best_merge():
        return {"kind": "step", **asdict(merge)}
    return {"kind": "undo" if difficulty(hand.numbers) else "impossible"}
