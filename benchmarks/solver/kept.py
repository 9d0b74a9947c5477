"""The other solvers' outcomes, kept in a file so that a second run measures only ours."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from benchmarks.solver.games import Piles
from benchmarks.solver.outcomes import Outcome


class Kept:
    """Each outcome is a line of JSON, added as it arrives. A deal is known by its cards."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text("utf-8").splitlines() if path and path.exists() else []
        self._outcomes = {
            (row["peer"], row["game"], row["deal"]): Outcome(row["verdict"], row["cpu_s"])
            for row in map(json.loads, lines)
        }

    def outcome(
        self, peer: str, game: str, piles: Piles, run: Callable[[Piles], Outcome]
    ) -> Outcome:
        deal = hashlib.sha256(json.dumps(piles, sort_keys=True).encode()).hexdigest()[:16]
        if outcome := self._outcomes.get((peer, game, deal)):
            return outcome
        outcome = run(piles)
        if self._path:
            row = {"peer": peer, "game": game, "deal": deal}
            line = json.dumps(row | {"verdict": outcome.verdict, "cpu_s": outcome.cpu_s})
            with self._path.open("a", encoding="utf-8") as file:
                file.write(f"{line}\n")
        return outcome
