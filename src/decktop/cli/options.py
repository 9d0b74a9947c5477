"""Options that several commands share."""

from typing import Annotated, Literal

import typer

ShuffleOption = Annotated[
    Literal["standard", "microsoft"],
    typer.Option(help="With microsoft, the deal number is that of Microsoft's FreeCell."),
]
