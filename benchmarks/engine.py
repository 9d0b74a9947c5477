"""Times listing the moves and playing one: `python -m benchmarks.engine [DESIGN...]`.

Times are CPU times. Each is also given as a ratio to a fixed workload timed in the same run, which
varies less from one machine to another.
"""

import statistics
import sys
import time
from collections.abc import Sequence

from decktop import patience
from decktop.core.random import below, mulberry32
from tests.reference import sample_designs

MOVES = 400
MOVES_PER_GAME = 100
MEDIAN_TARGET_MS = 2
GAPS_TARGET_MS = 10


def reference_ms() -> float:
    """Calls, tuples and dictionaries, as in the engine. Changing it makes ratios incomparable."""

    def step(pile: tuple[int, ...], number: int) -> tuple[int, ...]:
        return (*pile[-12:], number % 13)

    start = time.process_time()
    for _ in range(10):
        pile, seen = tuple[int, ...](), dict[tuple[int, ...], int]()
        for number in range(3000):
            pile = step(pile, number)
            seen[pile] = seen.get(pile, 0) + 1
    return (time.process_time() - start) * 100


def move_ms(design: patience.Design) -> float:
    """The mean over seeded random games. A game's last listing counts, and its deal does not."""
    spent, turns, seed = 0.0, 0, 0
    while turns < MOVES:
        seed += 1
        game, chance = design.deal(seed), mulberry32(seed)
        start = time.process_time()
        for _ in range(MOVES_PER_GAME):
            turns += 1
            if not (moves := game.legal_moves()):
                break
            game = game.play(moves[below(len(moves), chance)])
        spent += time.process_time() - start
    return spent * 1000 / turns


def main(names: Sequence[str]) -> int:
    """Gives 1 if a target is missed. The targets apply to the default set of designs."""
    files = {name: name for name in names or patience.catalogue()}
    if not names:
        files |= {path.name: str(path) for path in sample_designs()}
    times, references = {}, []
    for name, file in files.items():
        references.append(reference_ms())
        times[name] = move_ms(patience.load(file))
    reference, median = statistics.median(references), statistics.median(times.values())
    slowest = max(times, key=times.__getitem__)
    rows = [*times.items(), ("median design", median), (f"slowest: {slowest}", times[slowest])]
    for name, ms in [*rows, ("reference workload", reference)]:
        print(f"{name:<40} {ms:7.3f} ms {ms / reference:7.2f} x reference")
    gaps = max((ms for name, ms in times.items() if name.startswith("gaps")), default=0)
    return int(not names and (median >= MEDIAN_TARGET_MS or gaps >= GAPS_TARGET_MS))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except patience.DesignError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
