"""Games for a table on several devices, where nobody jumps in. Nothing here uses a network."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from decktop.hitotsu.chance import SEED_MOST
from decktop.hitotsu.computer import hitotsu_computer
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.moves import HitotsuMove, read_hitotsu_move
from decktop.hitotsu.numbers import whole_number
from decktop.hitotsu.options import HITOTSU_MOST_PLAYERS, HitotsuOptions, read_hitotsu_options


class HitotsuTableSetUp(TypedDict):
    seed: int
    options: HitotsuOptions


def read_table_set_up(sent: object) -> HitotsuTableSetUp | None:
    """Reads a set-up from any value, and switches jumping in off."""
    if not isinstance(sent, Mapping):
        return None
    seed, options = whole_number(sent.get("seed")), read_hitotsu_options(sent.get("options"))
    if seed is None or not 1 <= seed <= SEED_MOST or options is None:
        return None
    return {"seed": seed, "options": {**options, "jumpIn": False}}


def start_table(
    size: int, count: int, sent: object, computers: Sequence[int] = ()
) -> HitotsuGame | None:
    """Starts a game of `count` nameless seats. `computers` lists seat numbers."""
    set_up, seats = read_table_set_up(sent), whole_number(count)
    if set_up is None or seats is None or seats > HITOTSU_MOST_PLAYERS:
        return None
    numbers = set(map(whole_number, computers))
    flags = [seat in numbers for seat in range(seats)]
    return start_hitotsu(size, [""] * len(flags), set_up["seed"], set_up["options"], flags)


def read_table_move(sent: object) -> HitotsuMove | None:
    move = read_hitotsu_move(sent)
    return None if move is None or "jump" in move else move


def table_to_play(game: HitotsuGame) -> int | None:
    return game.to_play


def table_computer_move(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """Chooses the computer's move for a seat, or None unless the table is waiting on it."""
    return hitotsu_computer(game) if seat == game.to_play else None


def named_table(game: HitotsuGame, names: Sequence[str | None]) -> HitotsuGame:
    """Names the seats. One for which there is no name, or None, keeps the one it has."""
    given = [*names, *[None] * len(game.players)]
    pairs = zip(game.players, given, strict=False)
    return game._replace(players=tuple(old if new is None else new for old, new in pairs))
