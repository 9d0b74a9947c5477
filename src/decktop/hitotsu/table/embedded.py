"""The table in another site's page: one person against computers."""

from decktop.core.playable import Event, Json, Move, Outcome, Refused, Transition
from decktop.hitotsu.table import migration
from decktop.hitotsu.table.local import Hitotsu, State, from_position


class EmbeddedHitotsu(Hitotsu):
    sets_aside = False

    def start(self, setup: Json, seed: int) -> Transition[State]:
        return _alone(super().start(setup, seed))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        # Replaying saved text is more work than a stranger may ask for.
        if isinstance(event, Move) and isinstance(event.move, dict) and "text" in event.move:
            raise Refused("Saved games cannot be loaded here.")
        return _alone(super().update(state, event, now_ms))

    def dump(self, state: State) -> Json:
        return {"version": migration.VERSION, **vars(state), "match": state.match.dump()}

    def load(self, saved: Json, now_ms: int) -> State:
        return from_position(saved)


def _alone(transition: Transition[State]) -> Transition[State]:
    if transition.state.people != [0]:
        raise Refused("The first seat is the person's, and the rest are computers.")
    # A guest's games are no part of the owner's statistics.
    return transition._replace(
        requests=tuple(r for r in transition.requests if not isinstance(r, Outcome))
    )
