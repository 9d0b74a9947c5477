"""The count of wins, as seeds come back from the runner."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from decktop.core.intervals import Interval, wilson
from decktop.lab.arena.games import Seed, play_seed
from decktop.lab.arena.match import Match
from decktop.lab.work.runner import Runner
from decktop.workers import WorkerLost


class Standing(NamedTuple):
    name: str
    wins: int
    games: int
    interval: Interval


class Standings:
    """Counts the wins of whole seeds only, so that a run cut short has favoured no seat."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._count = 0, [0] * len(match.players)
        """Seeds and wins in one value, so that Ctrl-C cannot come between them."""

    @property
    def seeds(self) -> int:
        return self._count[0]

    @property
    def rows(self) -> list[Standing]:
        players, (seeds, wins) = self._match.players, self._count
        games = seeds * len(players)
        return [
            Standing(name, won, games, wilson(won, games))
            for name, won in zip(players, wins, strict=True)
        ]

    def play(self, runner: Runner, seeds: range, tell: Callable[[str], None]) -> Iterator[Seed]:
        """Gives each seed once it is counted. Raises `InputError` and `OSError`."""
        told = set[str]()
        try:
            for seed, played in runner.run(partial(play_seed, self._match), map(Seed, seeds)):
                done, wins = self._count
                self._count = done + 1, [a + b for a, b in zip(wins, played.wins, strict=True)]
                for name in played.printed.keys() - told:
                    tell(f"{name}, {played.printed[name]}: what it prints goes to standard error")
                    told.add(name)
                yield seed
        except WorkerLost as error:
            if users := " or ".join(self._match.users):
                raise WorkerLost(f"{error}, or because {users} ends its process") from None
            raise
