"""A table for several devices."""

import hashlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from typing import cast

from decktop.core.playable import Event, Json, Move, Refused, Reply, Transition, Wake, Woke, checked
from decktop.core.players import NEWCOMER, OWNER
from decktop.hitotsu.chance import SEED_MOST, SecretSeed
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HitotsuOptions
from decktop.hitotsu.table import migration
from decktop.hitotsu.table import shared_moves as moves
from decktop.hitotsu.table.match import Match
from decktop.hitotsu.table.messages import Play, SetPace
from decktop.hitotsu.table.seating import Players, SeatedPlayer, computer_name, seat_of, with_player
from decktop.hitotsu.table.view import view

SCORE_SHEET_MS = 30_000
"""How long the score sheet waits for the slowest reader."""


@dataclass(frozen=True)
class State:
    size: int
    options: HitotsuOptions
    computer_ms: int
    players: Players
    last_id: int = OWNER
    games: int = 0
    match: Match | None = None
    """The game, or None while the players gather."""
    ready: tuple[int, ...] = ()
    """The ids of the players who have read the score sheet."""
    deal_at_ms: int | None = None
    interrupted: Match | None = None
    """The last game that was left unfinished, to which the owner can go back."""
    interrupted_ids: tuple[int, ...] = ()
    """The ids of the players who held its seats."""
    secret: str = ""
    """What seeded the deals in the log of a table that 0.1.0 stored."""

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(player.id for player in self.players)

    @property
    def can_resume(self) -> bool:
        return self.interrupted is not None and self.interrupted_ids == self.ids

    @property
    def readers(self) -> list[int]:
        """Lists the seats for which the next hand waits."""
        if not (self.match and self.match.is_between_hands):
            return []
        return [
            seat
            for seat, player in enumerate(self.players)
            if player.is_played_by_person and player.id not in self.ready
        ]

    def seat_for(self, name: str) -> int | None:
        """Chooses a newcomer's seat: one on offer that has their name, or else the first."""
        if self.match is None:
            return len(self.players)
        free = [n for n, p in enumerate(self.players) if p.kind == "open" or p.is_offered]
        own = (n for n in free if self.players[n].name.casefold() == name.casefold())
        return next(own, free[0] if free else None)


class SharedHitotsu:
    def start(self, setup: Json, seed: int) -> Transition[State]:
        given = checked(moves.SETUP, setup, "setup")
        players = with_player((), 0, SeatedPlayer(OWNER, given.name, kind="person"))
        options = _without_jumps(given.options)
        return Transition(State(given.size, options, given.computer_ms, players))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        if isinstance(event, Move):
            state = _seated(state, event.move) if event.seat == NEWCOMER else _moved(state, event)
        elif isinstance(event, Woke | Reply) and event != Woke("deal") and state.match:
            if (match := state.match.after_computer(event)) is None:
                return Transition(state, (), state.match.still_wanted(event, now_ms))
            state = replace(state, match=match)
        return _carried_on(state, now_ms)

    def view(self, state: State, seat: int) -> Json:
        players, own = state.players, seat_of(state.players, seat)
        seen = {
            "ticket": seat,
            "places": [_shown(player) for player in players],
            "size": state.size,
            "options": state.options,
            "computerMs": state.computer_ms,
            "canResume": state.can_resume and seat == OWNER,
        }
        if state.match is None:
            return {**seen, "phase": "gathering"}
        seen |= view(state.match, own)
        if own is not None and players[own].has_stand_in:
            seen["legal"] = []
        return {**seen, "passTo": None, "waitingFor": state.readers, "canRestart": seat == OWNER}

    def dump(self, state: State) -> Json:
        return {
            "version": migration.VERSION,
            **vars(state),
            "players": [asdict(player) for player in state.players],
            "match": state.match and state.match.dump(),
            "interrupted": state.interrupted and state.interrupted.dump(),
        }

    def load(self, saved: Json, now_ms: int) -> State:
        fields = migration.migrated(saved, {1: migration.shared_1})
        fields["players"] = tuple(SeatedPlayer(**player) for player in fields["players"])
        fields |= {key: fields[key] and Match.load(fields[key]) for key in ("match", "interrupted")}
        return State(**fields | {key: tuple(fields[key]) for key in ("ready", "interrupted_ids")})

    def players(self, state: State) -> Players:
        return state.players

    def with_secret(self, move: Json, secret: str) -> Json:
        is_deal = isinstance(move, dict) and move.get("do") == "again"
        return {**move, "secret": secret} if is_deal else move

    def stand_in(self, state: State, present: Collection[int]) -> tuple[int, Json] | None:
        if state.match is None or state.match.game.to_play is None:
            return None
        player = state.players[state.match.game.to_play]
        is_excused = player.id in present or (player.is_offered and OWNER in present)
        if is_excused or not player.is_played_by_person:
            return None
        return player.id, {"do": "standIn", "ticket": player.id, "on": True}


def _shown(player: SeatedPlayer) -> Json:
    return {
        "ticket": player.id,
        "name": player.name,
        "holder": player.kind,
        "standIn": player.has_stand_in,
        "isOffered": player.is_offered,
        "level": None if player.kind == "person" else player.level,
    }


def _without_jumps(options: HitotsuOptions) -> HitotsuOptions:
    """Turns jumping in off, since the race would go to the best connection."""
    return {**options, "jumpIn": False}


def _carried_on(state: State, now_ms: int) -> Transition[State]:
    """Deals the next hand if it is time, and sets the alarms."""
    if state.match is None:
        return Transition(state)
    if not state.match.is_between_hands:
        return Transition(state, (), state.match.alarms(now_ms))
    deal_at_ms = now_ms + SCORE_SHEET_MS if state.deal_at_ms is None else state.deal_at_ms
    if now_ms < deal_at_ms and (state.readers or not state.ready):
        return Transition(replace(state, deal_at_ms=deal_at_ms), (), (Wake(deal_at_ms, "deal"),))
    return _carried_on(_with_match(state, state.match.dealt_on()), now_ms)


def _with_match(state: State, match: Match | None) -> State:
    return replace(state, match=match, ready=(), deal_at_ms=None)


def _with_players(state: State, players: Players) -> State:
    if (match := state.match) is not None:
        game = match.game._replace(
            players=tuple(player.name for player in players),
            computers=tuple(not player.is_played_by_person for player in players),
        )
        match = replace(match, game=game, levels=tuple(player.level for player in players))
    return replace(state, players=players, match=match)


def _put(state: State, seat: int, player: SeatedPlayer) -> State:
    state = replace(state, last_id=max(state.last_id, player.id))
    return _with_players(state, with_player(state.players, seat, player))


def _seated(state: State, move: Json) -> State:
    guest = checked(moves.SIT, move, "guest")
    if (seat := state.seat_for(guest.name)) is None:
        raise Refused(tr("This game has begun. Ask the host to offer you a seat."))
    is_handed_over = state.match and state.players[seat].is_offered
    id = state.players[seat].id if is_handed_over else state.last_id + 1
    return _put(state, seat, SeatedPlayer(id, guest.name, guest.key, kind="person"))


def _with_computer(state: State, seat: int, level: HitotsuLevel = "classic") -> State:
    name = computer_name(state.players)
    return _put(state, seat, SeatedPlayer(state.last_id + 1, name, kind="computer", level=level))


def _vacated(state: State, seat: int) -> State:
    if state.players[seat].id == OWNER:
        raise Refused(tr("The host stays until the table is closed."))
    if state.match:
        return _with_computer(state, seat)
    return replace(state, players=state.players[:seat] + state.players[seat + 1 :])


def _moved(state: State, event: Move) -> State:
    move, seat = checked(moves.MOVE, event.move, "move"), seat_of(state.players, event.seat)
    if seat is None:
        raise Refused(tr("You have no seat at this table."))
    players = list(state.players)
    players[seat] = replace(players[seat], moves=players[seat].moves + 1)
    state = replace(state, players=tuple(players))
    if isinstance(move, moves.PlayersMove):
        return _players_move(state, seat, move)
    if event.seat != OWNER:
        raise Refused(tr("Only the host can do that."))
    return _owners_move(state, move)


def _players_move(state: State, seat: int, move: moves.PlayersMove) -> State:
    player = state.players[seat]
    match move:
        case Play():
            if state.match is None:
                raise Refused(tr("The cards have not been dealt."))
            if player.has_stand_in:
                raise Refused(tr("The computer is playing your seat. Take it back first."))
            return replace(state, match=state.match.played(seat, move.at, move.move))
        case moves.Rename():
            return _put(state, seat, replace(player, name=move.name))
        case moves.PlayersCommand(do="back"):
            return _put(state, seat, replace(player, has_stand_in=False))
        case moves.PlayersCommand(do="leave"):
            return _vacated(state, seat)
    if seat not in state.readers:
        raise Refused(tr("There is no hand waiting to be dealt."))
    return replace(state, ready=(*state.ready, player.id))


def _owners_move(state: State, move: moves.OwnersMove) -> State:
    match move:
        case moves.Reseat() | moves.StandIn() | moves.SetLevel():
            return _reseated(state, move)
        case SetPace(computer_ms=pace):
            match = state.match and replace(state.match, computer_ms=pace)
            return replace(state, computer_ms=pace, match=match)
        case moves.Deal():
            return _dealt(state, move.secret)
        case moves.OwnersCommand(do="resume"):
            return _resumed(state)
        case moves.OwnersCommand(do="gather"):
            kept = (replace(p, is_offered=False) for p in state.players if p.kind != "open")
            return replace(_cleared(state), players=tuple(kept))
    if state.match:
        raise Refused(tr("Seats and rules are settled before the deal."))
    if isinstance(move, moves.SetRules):
        return replace(state, size=move.size, options=_without_jumps(move.options))
    return _with_computer(state, len(state.players), cast(moves.AddComputer, move).level)


def _reseated(state: State, move: moves.Reseat | moves.StandIn | moves.SetLevel) -> State:
    if (seat := seat_of(state.players, move.player_id)) is None:
        raise Refused(tr("That player has left the table."))
    player = state.players[seat]
    if isinstance(move, moves.StandIn):
        if player.kind != "person":
            raise Refused(tr("That seat is a computer's already."))
        return _put(state, seat, replace(player, has_stand_in=move.on))
    if isinstance(move, moves.SetLevel):
        if player.kind == "person":
            raise Refused(tr("Only a computer has a level."))
        return _put(state, seat, replace(player, level=move.level))
    if move.do == "remove":
        return _vacated(state, seat)
    if player.id == OWNER or state.match is None:
        raise Refused(tr("Only a guest's or a computer's seat in a game under way can be offered."))
    if player.kind == "person":
        return _put(state, seat, replace(player, is_offered=not player.is_offered))
    return _put(state, seat, replace(player, kind="computer" if player.kind == "open" else "open"))


def _cleared(state: State) -> State:
    """Takes the game off the table, and keeps it if it is unfinished."""
    if state.match and state.match.is_under_way:
        state = replace(state, interrupted=state.match, interrupted_ids=state.ids)
    return _with_match(state, None)


def _begun(state: State, match: Match) -> State:
    number = state.games + 1
    match = replace(match, number=number, computer_ms=state.computer_ms)
    return _with_players(replace(_cleared(state), match=match, games=number), state.players)


def _resumed(state: State) -> State:
    if not (state.can_resume and (match := state.interrupted)):
        raise Refused(tr("These players have no unfinished game to go back to."))
    game = match.game
    return _begun(replace(state, interrupted=None, size=game.size, options=game.options), match)


def _dealt(state: State, secret: str | None) -> State:
    if len(state.players) < 2:
        raise Refused(tr("Wait for a guest, or add a computer."))
    seed = SecretSeed(secret, 16) if secret else _logged_seed(state)
    game = start_hitotsu(state.size, [player.name for player in state.players], seed, state.options)
    return _begun(state, Match(cast(HitotsuGame, game), 0))


def _logged_seed(state: State) -> int:
    """Gives the seed of a deal that 0.1.0 logged."""
    if not state.secret:
        raise Refused("A shared game cannot be dealt without a secret.")
    digest = hashlib.sha256(f"{state.secret}:{state.games + 1}".encode()).digest()
    return 1 + int.from_bytes(digest) % (SEED_MOST - 1)
