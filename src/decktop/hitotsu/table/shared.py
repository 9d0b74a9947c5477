"""A table for several devices. Where the `Playable` contract says seat, it takes a ticket."""

import hashlib
from dataclasses import asdict, dataclass, replace
from typing import cast

from decktop.core.playable import Event, Json, Move, Refused, Reply, Transition, Wake, Woke, checked
from decktop.hitotsu.chance import SEED_MOST, SecretSeed
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HitotsuOptions
from decktop.hitotsu.table import shared_moves as said
from decktop.hitotsu.table.messages import Play, SetPace
from decktop.hitotsu.table.places import HOST, Place, Places, computer_name, seat_of, with_place
from decktop.hitotsu.table.sitting import Sitting
from decktop.hitotsu.table.view import view

DOOR = -1
"""The ticket with which a newcomer is seated."""
SHEET_MS = 30_000
"""How long the score sheet waits for the slowest reader."""


@dataclass(frozen=True)
class State:
    size: int
    options: HitotsuOptions
    computer_ms: int
    places: Places
    last_ticket: int = HOST
    games: int = 0
    sitting: Sitting | None = None
    """None while the players gather."""
    ready: tuple[int, ...] = ()
    """The tickets that have read the score sheet."""
    deal_at_ms: int | None = None
    interrupted: Sitting | None = None
    """The last game that was left unfinished, to which the host can go back."""
    interrupted_tickets: tuple[int, ...] = ()
    """Who held its seats."""
    secret: str = ""
    """Only at a table that 0.1.0 stored, whose log has deals that were seeded from it."""

    @property
    def tickets(self) -> tuple[int, ...]:
        return tuple(place.ticket for place in self.places)

    @property
    def can_resume(self) -> bool:
        return self.interrupted is not None and self.interrupted_tickets == self.tickets

    @property
    def readers(self) -> list[int]:
        """The seats for which the next hand waits."""
        if not (self.sitting and self.sitting.is_between_hands):
            return []
        return [
            seat
            for seat, place in enumerate(self.places)
            if place.is_played_by_person and place.ticket not in self.ready
        ]

    def seat_for(self, name: str) -> int | None:
        """Of the seats on offer, a newcomer gets the one that has their name, or else the first."""
        if self.sitting is None:
            return len(self.places)
        free = [n for n, p in enumerate(self.places) if p.holder == "open" or p.is_offered]
        own = (n for n in free if self.places[n].name.casefold() == name.casefold())
        return next(own, free[0] if free else None)


class SharedHitotsu:
    def start(self, setup: Json, seed: int) -> Transition[State]:
        given = checked(said.SETUP, setup, "setup")
        places = with_place((), 0, Place(HOST, given.name, "person"))
        return Transition(State(given.size, _shared(given.options), given.computer_ms, places))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        if isinstance(event, Move):
            state = _seated(state, event.move) if event.seat == DOOR else _moved(state, event)
        elif isinstance(event, Woke | Reply) and event != Woke("deal") and state.sitting:
            if (sitting := state.sitting.after_computer(event)) is None:
                return Transition(state, (), state.sitting.still_wanted(event, now_ms))
            state = replace(state, sitting=sitting)
        return _carried_on(state, now_ms)

    def view(self, state: State, seat: int) -> Json:
        places, own = state.places, seat_of(state.places, seat)
        seen = {
            "ticket": seat,
            "places": [_shown(place) for place in places],
            "size": state.size,
            "options": state.options,
            "computerMs": state.computer_ms,
            "canResume": state.can_resume and seat == HOST,
        }
        if state.sitting is None:
            return {**seen, "phase": "gathering"}
        seen |= view(state.sitting, own)
        if own is not None and places[own].has_stand_in:
            seen["legal"] = []
        return {**seen, "passTo": None, "waitingFor": state.readers, "canRestart": seat == HOST}

    def dump(self, state: State) -> Json:
        return {
            "version": 1,
            **vars(state),
            "places": [asdict(place) for place in state.places],
            "sitting": state.sitting and state.sitting.dump(keeps_moves=False),
            "interrupted": state.interrupted and state.interrupted.dump(keeps_moves=False),
        }

    def load(self, saved: Json, now_ms: int) -> State:
        fields = {key: value for key, value in saved.items() if key != "version"}
        fields["places"] = tuple(Place(**place) for place in saved["places"])
        for key in ("sitting", "interrupted"):
            fields[key] = saved.get(key) and Sitting.load(saved[key])
        fields["interrupted_tickets"] = tuple(saved.get("interrupted_tickets", ()))
        return State(**{**fields, "ready": tuple(saved["ready"])})


def _shown(place: Place) -> Json:
    return {
        "ticket": place.ticket,
        "name": place.name,
        "holder": place.holder,
        "standIn": place.has_stand_in,
        "isOffered": place.is_offered,
        "level": None if place.holder == "person" else place.level,
    }


def _shared(options: HitotsuOptions) -> HitotsuOptions:
    """A race to jump in would go to the best connection."""
    return {**options, "jumpIn": False}


def _carried_on(state: State, now_ms: int) -> Transition[State]:
    """Deals the next hand if it is time, and sets the alarms."""
    if state.sitting is None:
        return Transition(state)
    if not state.sitting.is_between_hands:
        return Transition(state, (), state.sitting.alarms(now_ms))
    deal_at_ms = now_ms + SHEET_MS if state.deal_at_ms is None else state.deal_at_ms
    if now_ms < deal_at_ms and (state.readers or not state.ready):
        return Transition(replace(state, deal_at_ms=deal_at_ms), (), (Wake(deal_at_ms, "deal"),))
    return _carried_on(_with_sitting(state, state.sitting.dealt_on()), now_ms)


def _with_sitting(state: State, sitting: Sitting | None) -> State:
    return replace(state, sitting=sitting, ready=(), deal_at_ms=None)


def _with_places(state: State, places: Places) -> State:
    if (sitting := state.sitting) is not None:
        game = sitting.game._replace(
            players=tuple(place.name for place in places),
            computers=tuple(not place.is_played_by_person for place in places),
        )
        sitting = replace(sitting, game=game, levels=tuple(place.level for place in places))
    return replace(state, places=places, sitting=sitting)


def _put(state: State, seat: int, place: Place) -> State:
    state = replace(state, last_ticket=max(state.last_ticket, place.ticket))
    return _with_places(state, with_place(state.places, seat, place))


def _seated(state: State, move: Json) -> State:
    guest = checked(said.SIT, move, "guest")
    if (seat := state.seat_for(guest.name)) is None:
        raise Refused("This game has begun. Ask the host to offer you a seat.")
    is_handed_over = state.sitting and state.places[seat].is_offered
    ticket = state.places[seat].ticket if is_handed_over else state.last_ticket + 1
    return _put(state, seat, Place(ticket, guest.name, "person", guest.key))


def _with_computer(state: State, seat: int, level: HitotsuLevel = "classic") -> State:
    place = Place(state.last_ticket + 1, computer_name(state.places), "computer", level=level)
    return _put(state, seat, place)


def _vacated(state: State, seat: int) -> State:
    if state.places[seat].ticket == HOST:
        raise Refused("The host stays until the table is closed.")
    if state.sitting:
        return _with_computer(state, seat)
    return replace(state, places=state.places[:seat] + state.places[seat + 1 :])


def _moved(state: State, event: Move) -> State:
    move, seat = checked(said.MOVE, event.move, "move"), seat_of(state.places, event.seat)
    if seat is None:
        raise Refused("You have no seat at this table.")
    places = list(state.places)
    places[seat] = replace(places[seat], moves=places[seat].moves + 1)
    state = replace(state, places=tuple(places))
    if isinstance(move, said.PlayersMove):
        return _players_move(state, seat, move)
    if event.seat != HOST:
        raise Refused("Only the host can do that.")
    return _hosts_move(state, move)


def _players_move(state: State, seat: int, move: said.PlayersMove) -> State:
    place = state.places[seat]
    match move:
        case Play():
            if state.sitting is None:
                raise Refused("The cards have not been dealt.")
            if place.has_stand_in:
                raise Refused("The computer is playing your seat. Take it back first.")
            return replace(state, sitting=state.sitting.played(seat, move.at, move.move))
        case said.Rename():
            return _put(state, seat, replace(place, name=move.name))
        case said.Own(do="back"):
            return _put(state, seat, replace(place, has_stand_in=False))
        case said.Own(do="leave"):
            return _vacated(state, seat)
    if seat not in state.readers:
        raise Refused("There is no hand waiting to be dealt.")
    return replace(state, ready=(*state.ready, place.ticket))


def _hosts_move(state: State, move: said.HostsMove) -> State:
    match move:
        case said.Reseat() | said.StandIn() | said.SetLevel():
            return _reseated(state, move)
        case SetPace(computer_ms=pace):
            sitting = state.sitting and replace(state.sitting, computer_ms=pace)
            return replace(state, computer_ms=pace, sitting=sitting)
        case said.Deal():
            return _dealt(state, move.secret)
        case said.Run(do="resume"):
            return _resumed(state)
        case said.Run(do="gather"):
            kept = (replace(p, is_offered=False) for p in state.places if p.holder != "open")
            return replace(_cleared(state), places=tuple(kept))
    if state.sitting:
        raise Refused("Seats and rules are settled before the deal.")
    if isinstance(move, said.SetTerms):
        return replace(state, size=move.size, options=_shared(move.options))
    return _with_computer(state, len(state.places), cast(said.AddComputer, move).level)


def _reseated(state: State, move: said.Reseat | said.StandIn | said.SetLevel) -> State:
    if (seat := seat_of(state.places, move.ticket)) is None:
        raise Refused("That player has left the table.")
    place = state.places[seat]
    if isinstance(move, said.StandIn):
        if place.holder != "person":
            raise Refused("That seat is a computer's already.")
        return _put(state, seat, replace(place, has_stand_in=move.on))
    if isinstance(move, said.SetLevel):
        if place.holder == "person":
            raise Refused("Only a computer has a level.")
        return _put(state, seat, replace(place, level=move.level))
    if move.do == "remove":
        return _vacated(state, seat)
    if place.ticket == HOST or state.sitting is None:
        raise Refused("Only a guest's or a computer's seat in a game under way can be offered.")
    if place.holder == "person":
        return _put(state, seat, replace(place, is_offered=not place.is_offered))
    return _put(
        state, seat, replace(place, holder="computer" if place.holder == "open" else "open")
    )


def _cleared(state: State) -> State:
    """Takes the game off the table, and keeps it if it is unfinished."""
    if state.sitting and state.sitting.is_under_way:
        state = replace(state, interrupted=state.sitting, interrupted_tickets=state.tickets)
    return _with_sitting(state, None)


def _begun(state: State, sitting: Sitting) -> State:
    number = state.games + 1
    sitting = replace(sitting, number=number, computer_ms=state.computer_ms)
    return _with_places(replace(_cleared(state), sitting=sitting, games=number), state.places)


def _resumed(state: State) -> State:
    if not (state.can_resume and (sitting := state.interrupted)):
        raise Refused("These players have no unfinished game to go back to.")
    game = sitting.game
    return _begun(replace(state, interrupted=None, size=game.size, options=game.options), sitting)


def _dealt(state: State, secret: str | None) -> State:
    if len(state.places) < 2:
        raise Refused("Wait for a guest, or add a computer.")
    seed = SecretSeed(secret, 16) if secret else _logged_seed(state)
    game = start_hitotsu(state.size, [place.name for place in state.places], seed, state.options)
    return _begun(state, Sitting(cast(HitotsuGame, game), 0))


def _logged_seed(state: State) -> int:
    """For replaying a deal that 0.1.0 logged."""
    if not state.secret:
        raise Refused("A shared game cannot be dealt without a secret.")
    digest = hashlib.sha256(f"{state.secret}:{state.games + 1}".encode()).digest()
    return 1 + int.from_bytes(digest) % (SEED_MOST - 1)
