"""Deciding all 1,820 hands of Make 24, beside a plain search over `Fraction`s."""

import time
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

from decktop import make24

HANDS = list(combinations_with_replacement(range(1, 14), 4))


def plain_search(numbers: Sequence[Fraction]) -> bool:
    """Merges any two numbers in any way, and stops at the first solution."""
    if len(numbers) == 1:
        return numbers[0] == 24
    for i, j in combinations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        rest = [number for n, number in enumerate(numbers) if n not in (i, j)]
        results = [a + b, a - b, b - a, a * b, *([a / b] if b else []), *([b / a] if a else [])]
        if any(plain_search([*rest, result]) for result in results):
            return True
    return False


def timed(decide: Callable[[tuple[int, ...]], bool]) -> tuple[float, list[bool]]:
    start = time.process_time()
    verdicts = [decide(hand) for hand in HANDS]
    return time.process_time() - start, verdicts


def main() -> None:
    ours, verdicts = timed(lambda hand: bool(make24.solutions(hand)))
    plain, plain_verdicts = timed(lambda hand: plain_search([Fraction(card) for card in hand]))
    if verdicts != plain_verdicts:
        raise SystemExit("The two searches disagree.")
    print(f"{sum(verdicts):,} of {len(HANDS):,} hands are solvable")
    print(f"solutions(), listing every solution: {ours:.2f} s")
    print(f"plain search, to the first solution: {plain:.2f} s ({plain / ours:.1f} x as long)")
    for hand, target in ([2, 3, 5, 7, 11, 13], 24), ([0, 3, 5, 7, 11, 13], 0):
        start = time.process_time()
        count = len(make24.solutions(hand, target))
        print(f"{target} from {hand}: {count:,} solutions in {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
