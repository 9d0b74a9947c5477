"""Options that several commands share."""

from typing import Annotated, Literal

import typer

ShuffleOption = Annotated[
    Literal["standard", "microsoft"],
    typer.Option(help="With microsoft, the deal number is that of Microsoft's FreeCell."),
]
JobsOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=256, help="Processes to use; one a core by default."),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Use the workers of this Dask scheduler instead."),
]
