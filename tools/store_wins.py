"""Stores a winning line for each catalogue design that has none, for the tests to replay.

    python -m tools.store_wins

It tries deals from 1 on, for about ten seconds. A design that it cannot win is listed
in `not_won.txt`.
"""

from pathlib import Path

from decktop import patience
from tools.winnable import winnable

LINES = Path(__file__).parents[1] / "tests/patience/winning_lines"
NOT_WON = LINES.with_name("not_won.txt")
_BUDGET, _EFFORT = 50_000_000, 1_000_000
"""For a design, and for one of its deals."""
_DEALING_CHARGE = 12_000


def winning_line(name: str) -> str | None:
    """Returns the number of a deal, and then its moves."""
    design, deal, spent = patience.load(name), 0, 0
    while spent < _BUDGET:
        deal += 1
        result = patience.solve(design.deal(deal), effort=_EFFORT)
        if result.moves:
            return f"{deal}\n{' '.join(result.moves)}\n"
        spent += _DEALING_CHARGE + (_EFFORT if result.verdict == "unknown" else result.tried)
    return None


def main() -> None:
    not_won = NOT_WON.read_text("ascii").split()
    for name in winnable():
        if name in not_won or (path := LINES / f"{name}.txt").exists():
            continue
        if line := winning_line(name):
            path.write_text(line, "utf-8", newline="\n")
        else:
            not_won.append(name)
            NOT_WON.write_text("\n".join([*sorted(not_won), ""]), "ascii", newline="\n")
        print(name, "is won" if line else "is not won", flush=True)


if __name__ == "__main__":
    main()
