from typing import TYPE_CHECKING, Annotated

import typer

from decktop.cli.options import AsJson, PositionOption, ShuffleOption
from decktop.cli.output import print_faults, print_json
from decktop.cli.play_warnings import printing_warnings
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import InputError, printable, quoted

if TYPE_CHECKING:
    from decktop.patience import Game


def replay(
    design: Annotated[str, typer.Argument(help="A design file, or a catalogue name.")],
    moves: Annotated[list[str] | None, typer.Argument(help="Moves; quote them.")] = None,
    seed: Annotated[int, typer.Option(help="The deal number.")] = 1,
    position: PositionOption = None,
    seen: Annotated[
        str, typer.Option(metavar="CARDS", help="The ?? cards that the moves turn up, in order.")
    ] = "",
    shuffle: ShuffleOption = "standard",
    settings: SetOption = None,
    as_json: AsJson = False,
) -> None:
    """Deal a game, play moves, and print the position, legal moves, status and score.

    Example: `decktop replay golf --seed 1 stock 'column-4>waste'`
    """
    from decktop import patience
    from decktop.cli.position_files import read_board
    from decktop.patience.engine.turn import Turn
    from decktop.patience.loading import deal_number

    deal_number(seed)
    if position and shuffle != "standard":
        raise InputError("give --shuffle or --position, not both")
    loaded = patience.load(design, chosen(settings))
    print_faults(loaded.warnings)
    with printing_warnings():
        if position:
            game = patience.Game(Turn(read_board(position, loaded._rules, seed)))
        else:
            game = loaded.deal(seed, shuffle=shuffle)
    waiting = seen.replace(",", " ").split()
    for number, move in enumerate(moves or [], 1):
        try:
            with printing_warnings(f"move {number}: "):
                game = _played(game, move, waiting)
        except patience.IllegalMoveError as error:
            raise InputError(f"move {number}: {error}") from None
    if waiting:
        raise InputError(f"--seen: no move turns up an unseen card to be {quoted(waiting[0])}")
    legal = game.legal_moves()
    if as_json:
        status, score = game.status, game.score
        print_json({"position": game.position(), "legal": legal, "status": status, "score": score})
    else:
        print(game)
        print(printable(f"legal: {' '.join(legal) or 'none'}"))


def _played(game: "Game", move: str, waiting: list[str]) -> "Game":
    """Plays a move, and takes from `waiting` the unseen cards that it turns up."""
    from decktop.patience import IllegalMoveError, UnseenCardError

    seen: list[str] = []
    while True:
        try:
            return game.play(move, seen)
        except UnseenCardError as error:
            if not waiting:
                raise IllegalMoveError(move, f"{error.reason} with --seen") from None
            seen.append(waiting.pop(0))
