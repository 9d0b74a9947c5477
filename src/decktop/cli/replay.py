from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from decktop.cli.options import AsJson, ShuffleOption
from decktop.cli.output import print_faults, print_json
from decktop.core.errors import FileError, InputError, did_you_mean, printable
from decktop.core.jsonc import Document
from decktop.core.text import decode, read_bytes

if TYPE_CHECKING:
    from decktop import patience


def replay(
    design: Annotated[str, typer.Argument(help="A design file, or a catalogue name.")],
    moves: Annotated[list[str] | None, typer.Argument(help="Moves; quote them.")] = None,
    seed: Annotated[int, typer.Option(help="The deal number.")] = 1,
    position: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from this position, not the deal.")
    ] = None,
    shuffle: ShuffleOption = "standard",
    as_json: AsJson = False,
) -> None:
    """Deal a game, play moves, and print the position, legal moves, status and score.

    Example: `decktop replay golf --seed 1 stock 'column-4>waste'`
    """
    from decktop import patience

    if position and shuffle != "standard":
        raise InputError("give --shuffle or --position, not both")
    loaded = patience.load(design)
    print_faults(loaded.warnings)
    game = _start(loaded, position, seed) if position else loaded.deal(seed, shuffle=shuffle)
    for number, move in enumerate(moves or [], 1):
        try:
            game = game.play(move)
        except patience.IllegalMoveError as error:
            raise InputError(f"move {number}: {error}") from None
    legal = game.legal_moves()
    if as_json:
        status, score = game.status, game.score
        print_json({"position": game.position(), "legal": legal, "status": status, "score": score})
    else:
        print(game)
        print(printable(f"legal: {' '.join(legal) or 'none'}"))


def _start(design: "patience.Design", file: Path, seed: int) -> "patience.Game":
    from decktop import patience
    from decktop.patience.engine.position import KEYS

    document = Document(decode(read_bytes(file), str(file)))
    position = document.value
    outer: tuple[str, ...] = ()
    if isinstance(position, dict) and "piles" not in position and "position" in position:
        position, outer = position["position"], ("position",)  # this command's own output
    try:
        game = design.start(position, seed)
    except patience.PositionError as error:
        raise FileError([document.fault((*outer, *error.path), error.reason)]) from None
    doubts = list(document.warnings)
    for key in [key for key in position if key not in KEYS][:20]:
        message = f"unknown key, ignored{did_you_mean(key, KEYS)}"
        doubts.append(document.fault((*outer, key), message, at_key=True, is_warning=True))
    if _cards(game.position()) != _cards(design.deal(seed).position()):
        doubts.append(document.fault(outer, "these are not the design's cards", is_warning=True))
    print_faults(doubts)
    return game


def _cards(position: dict[str, Any]) -> Counter[str]:
    piles = (pile for copies in position["piles"].values() for pile in copies)
    return Counter(card.upper() for pile in piles for card in pile)
