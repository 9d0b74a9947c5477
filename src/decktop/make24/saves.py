"""Make 24 travels as it is stored."""

from pydantic import TypeAdapter

from decktop.core.playable import COUNTS, Effects, Json, checked, require, small
from decktop.make24.deck import PACK
from decktop.make24.state import ROUND_MS, State
from decktop.runtime.spec import SaveFormat

_STATE = TypeAdapter(State)


class Make24Saves(SaveFormat[State]):
    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> State:
        state = checked(_STATE, small(saved), "state")
        require(saved.get("version") == 1, "state.version: only 1 is known")
        require(state.deck.cards and _are_cards(state.deck.cards), "state.deck: not a deck")
        require(_are_counts(state.total, state.deck.seed, state.deck.shuffles), "state: bad count")
        for hand in filter(None, (state.hand, state.previous)):
            require(len(hand.cards) == 4 and _are_cards(hand.cards), "state.hand: not four cards")
            require(_are_counts(hand.number), "state.hand: bad number")
            hand.history()  # refuses a merge that cannot be made
        if round := state.round:
            require(_are_counts(round.number, round.score), "state.round: bad count")
            require(0 <= round.deadline_ms <= now_ms + ROUND_MS, "state.round: bad deadline")
        return state


def _are_cards(cards: tuple[str, ...]) -> bool:
    return len(set(cards) & set(PACK)) == len(cards)


def _are_counts(*numbers: int) -> bool:
    return all(number in COUNTS for number in numbers)
