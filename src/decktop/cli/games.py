import math
import sys
from typing import Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_json
from decktop.core.playable import Json


def games(
    shows_odds: Annotated[
        bool, typer.Option("--odds", help="Show how often each game is won.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the solitaires that come with Decktop.

    Example: `decktop games --json`
    """
    from decktop.patience import shelves
    from decktop.patience.odds import odds_of

    found = shelves.index().items()
    if as_json:
        print_json(
            [
                {
                    "name": name,
                    "path": str(shelves.path_of(name)),
                    "title": design.title,
                    "family": design.family,
                    "aliases": design.aliases,
                    **odds_of(name),
                }
                for name, design in found
            ]
        )
        return
    from rich.console import Console
    from rich.table import Column, Table

    names = Column("Name", no_wrap=True)  # they are there to be typed, so none is cut short
    if shows_odds:
        headings = names, "Good play wins", "", "Winnable, seeing all"
        table = Table(*headings, box=None, pad_edge=False)
        for name, _ in found:
            table.add_row(name, *_odds_cells(odds_of(name)["odds"]))
    else:
        table = Table(names, "Title", "Family", "Also called", box=None, pad_edge=False)
        for name, design in found:
            table.add_row(name, design.title, design.family, ", ".join(design.aliases))
    Console(markup=False, width=None if sys.stdout.isatty() else 1000).print(table)


def _odds_cells(odds: Json) -> list[str]:
    if not odds:
        return ["not known"]
    seeing = _between(*odds["winnable"]) if odds["hasChance"] else "the same"
    return [odds["label"] or "not known", _between(*odds["interval"]), seeing]


def _between(low: float, high: float) -> str:
    """Writes an interval, rounded outwards."""
    return f"{math.floor(100 * low)}% to {math.ceil(100 * high)}%"
