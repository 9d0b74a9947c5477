from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson, ShuffleOption
from decktop.cli.output import print_faults, print_json
from decktop.cli.play_warnings import printing_warnings
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import InputError, printable
from decktop.core.text import decode, read_bytes


def replay(
    design: Annotated[str, typer.Argument(help="A design file, or a catalogue name.")],
    moves: Annotated[list[str] | None, typer.Argument(help="Moves; quote them.")] = None,
    seed: Annotated[int, typer.Option(help="The deal number.")] = 1,
    position: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start from this position, not the deal.")
    ] = None,
    shuffle: ShuffleOption = "standard",
    settings: SetOption = None,
    as_json: AsJson = False,
) -> None:
    """Deal a game, play moves, and print the position, legal moves, status and score.

    Example: `decktop replay golf --seed 1 stock 'column-4>waste'`
    """
    from decktop import patience
    from decktop.cli.position_files import read_position
    from decktop.patience.engine.turn import Turn
    from decktop.patience.loading import deal_number

    deal_number(seed)
    if position and shuffle != "standard":
        raise InputError("give --shuffle or --position, not both")
    loaded = patience.load(design, chosen(settings))
    print_faults(loaded.warnings)
    with printing_warnings():
        if position:
            text = decode(read_bytes(position), str(position))
            _, board, warnings = read_position(text, loaded._rules, seed)
            print_faults(warnings)
            game = patience.Game(Turn(board))
        else:
            game = loaded.deal(seed, shuffle=shuffle)
    for number, move in enumerate(moves or [], 1):
        try:
            with printing_warnings(f"move {number}: "):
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
