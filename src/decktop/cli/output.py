"""Results go to standard output; everything else goes to standard error."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from decktop.core.errors import Fault, printable


def print_json(value: Any) -> None:
    print(json.dumps(value))


def complain(error: object) -> None:
    print(f"decktop: {printable(str(error))}", file=sys.stderr)


def print_faults(faults: Iterable[Fault]) -> None:
    for fault in faults:
        print(fault, file=sys.stderr)
