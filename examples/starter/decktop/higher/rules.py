"""The rules. Five right guesses win, and a wrong one loses. An equal rank counts as right."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.playable import (
    Count,
    Event,
    Json,
    Move,
    Outcome,
    Refused,
    SetAside,
    Transition,
    checked,
    deal_id,
)
from decktop.core.random import shuffled, stream

RANKS = "A23456789TJQK"
PACK = [rank + suit for suit in "CDHS" for rank in RANKS]
GOAL = 5

Guess = Literal["higher", "lower"]


class State(BaseModel, frozen=True, extra="forbid"):
    """Its types say all that a dump must be, so loading one needs no other check."""

    version: Literal[1] = 1
    seed: Count
    deal: Count = 0
    guesses: Annotated[tuple[Guess, ...], Field(max_length=GOAL)] = ()

    @property
    def turned(self) -> list[str]:
        return shuffled(PACK, stream(self.seed, self.deal))[: len(self.guesses) + 1]

    @property
    def score(self) -> int:
        ranks = [RANKS.index(card[0]) for card in self.turned]
        tries = zip(self.guesses, ranks, ranks[1:], strict=False)
        return sum(new >= old if guess == "higher" else new <= old for guess, old, new in tries)

    @property
    def result(self) -> Literal["won", "lost"] | None:
        return "lost" if self.score < len(self.guesses) else "won" if self.score == GOAL else None


class _Move(BaseModel):
    do: Guess | Literal["new"]


class HigherOrLower:
    def start(self, setup: Json, seed: int) -> Transition[State]:
        checked(TypeAdapter(dict[str, None]), setup, "setup")
        return Transition(State(seed=seed))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        if not isinstance(event, Move):
            return Transition(state)
        move = checked(TypeAdapter(_Move), event.move, "move")
        if move.do == "new":
            kept = (SetAside(),) if state.guesses and not state.result else ()
            return Transition(State(seed=state.seed, deal=state.deal + 1), requests=kept)
        if state.result:
            raise Refused("The game is over.")
        state = State(seed=state.seed, deal=state.deal, guesses=(*state.guesses, move.do))
        if not state.result:
            return Transition(state)
        id = deal_id("higher", state.seed, state.deal)
        ended = Outcome(id, "Higher or Lower", state.result, state.score)
        return Transition(state, requests=(ended,))

    def view(self, state: State, seat: int) -> Json:
        return {"cards": state.turned, "score": state.score, "result": state.result}

    def dump(self, state: State) -> Json:
        return state.model_dump(mode="json")

    def load(self, saved: Json, now_ms: int) -> State:
        return checked(TypeAdapter(State), saved, "state")
