"""The table in another site's page: one person against computers."""

from dataclasses import replace

from pydantic import StrictStr, TypeAdapter
from pydantic.alias_generators import to_camel

from decktop.core.errors import FileError
from decktop.core.playable import Event, Json, Move, Outcome, Refused, Transition, checked
from decktop.core.text import Text
from decktop.hitotsu.dealing import next_hand
from decktop.hitotsu.game import Moment
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.saved_text import encode_hitotsu, read_saved
from decktop.hitotsu.table import local, migration
from decktop.hitotsu.table.local import Hitotsu, State, from_position
from decktop.hitotsu.table.match import Match, replay_move


class SetUp(local.SetUp):
    saved: StrictStr | None = None
    """Saved text to go on from, which decides the players, the rules, the size and the seed."""


_SETUP = TypeAdapter(SetUp)
_SAVED = ("size", "players", "computers", "seed", "options", "moves")


class EmbeddedHitotsu(Hitotsu):
    sets_aside = False

    def start(self, setup: Json, seed: int) -> Transition[State]:
        dealt, saved = super().start(setup, seed), checked(_SETUP, setup, "setup").saved
        if saved is None:
            return _alone(dealt)
        match = _resumed(dealt.state.match, saved)
        return _alone(Transition(State(seed, match), (), match.alarms(0)))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        # Replaying saved text is more work than a socket's rate limit allows for.
        if isinstance(event, Move) and isinstance(event.move, dict) and "text" in event.move:
            raise Refused("A saved game can only be given when the table is opened.")
        return _alone(super().update(state, event, now_ms))

    def view(self, state: State, seat: int) -> Json:
        """Adds the whole game, since the page is its one player's own."""
        return {**super().view(state, seat), "export": _export(state.match)}

    def dump(self, state: State) -> Json:
        match = state.match.dump()
        match["game"]["moves"] = list(state.match.game.moves)
        return {"version": migration.VERSION, **vars(state), "match": match}

    def load(self, saved: Json, now_ms: int) -> State:
        return from_position(saved)


def _resumed(match: Match, saved: str) -> Match:
    try:
        game = read_saved(Text("saved", saved), replay_move)
    except FileError as error:
        fault = error.faults[0]
        place = f" at {fault.path}" if fault.path else ""
        raise Refused(f"The saved game is faulty{place}: {fault.message[:300]}.") from None
    mover = Moment._make(game.moves.notes(1)[0]).seat if game.moves else None
    return replace(match, game=game, at=len(game.moves), mover=mover)


def _export(match: Match) -> Json:
    """Gives the saved text, and the fields of the original's `HitotsuGame` that it lacks."""
    if len(match.game.moves) < match.at:  # An older release kept only the last move.
        return None
    # The original makes no stop between hands.
    game = next_hand(match.game) if match.is_between_hands else match.game
    fields = {to_camel(key): value for key, value in game._asdict().items() if key not in _SAVED}
    return {"text": encode_hitotsu(game), "game": _with_lists(fields)}


def _with_lists(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _with_lists(part) for key, part in value.items()}
    return [_with_lists(part) for part in value] if isinstance(value, tuple) else value


def _alone(transition: Transition[State]) -> Transition[State]:
    if transition.state.people != [0]:
        raise Refused(tr("The first seat is the person's, and the rest are computers."))
    # A guest's games are no part of the owner's statistics.
    return transition._replace(
        requests=tuple(r for r in transition.requests if not isinstance(r, Outcome))
    )
