"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
DataFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept (or DECKTOP_DATA).")
]
ShuffleOption = Annotated[
    Literal["standard", "microsoft"],
    typer.Option(help="With microsoft, the deal number is that of Microsoft's FreeCell."),
]
PositionOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Start from this board, in text or JSON, not the deal."),
]
EffortOption = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="The work allowed for each deal, in moves tried; the same on any machine."
    ),
]
MemoryOption = Annotated[int, typer.Option(metavar="MB", help="The most that each search may use.")]
JobsOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=256, help="Processes to use; one a core by default."),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Use the workers of this Dask scheduler instead."),
]


def limits_given(seconds: float | None, effort: int | None) -> str:
    """Names the options that bound a search, for advice to raise them."""
    if effort is None:
        return "--seconds"
    return "--effort" if seconds is None else "--effort, --seconds"
