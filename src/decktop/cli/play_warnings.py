"""Shows the library's warnings as the command's own."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from decktop.cli.output import complain


@contextmanager
def printing_warnings(place: str = "") -> Iterator[None]:
    from decktop.patience import PlayWarning

    with warnings.catch_warnings(record=True, action="always", category=PlayWarning) as caught:
        yield
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        complain(f"warning: {place}{message}")
