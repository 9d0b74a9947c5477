import re
from typing import Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_json
from decktop.core.errors import InputError, quoted

_LETTERS = {"A": 1, "T": 10, "J": 11, "Q": 12, "K": 13}


def make24(
    cards: Annotated[list[str], typer.Argument(help="2 to 6 whole numbers, or A, J, Q, K.")],
    target: Annotated[int, typer.Option(help="The number to make.")] = 24,
    as_json: AsJson = False,
) -> None:
    """Print the distinct ways to make 24 from some cards, using each once.

    Example: `decktop make24 3 3 8 8`
    """
    from decktop.make24 import solutions

    numbers = [_number(word) for word in re.findall(r"[^\s,]+", " ".join(cards))]
    found = [str(solution) for solution in solutions(numbers, target)]
    if as_json:
        print_json(found)
    else:
        hand = " ".join(map(str, numbers))
        print("\n".join(found) or f"No solution: {hand} cannot make {target}.")


def _number(word: str) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,100}", word):
        return int(word)
    if word.upper() not in _LETTERS:
        raise InputError(f"{quoted(word)} is not a card; give whole numbers, or A, J, Q, K")
    return _LETTERS[word.upper()]
