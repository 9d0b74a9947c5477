"""Results go to standard output; everything else goes to standard error."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from decktop.core.errors import Fault, printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
DataFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept (or DECKTOP_DATA).")
]


def print_json(value: Any) -> None:
    print(json.dumps(value))


def complain(error: object) -> None:
    print(f"decktop: {printable(str(error))}", file=sys.stderr)


def print_faults(faults: Iterable[Fault]) -> None:
    for fault in faults:
        print(fault, file=sys.stderr)
