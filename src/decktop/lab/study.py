"""What every study of a solitaire begins with: its design, its deals and its workers."""

import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from importlib.util import find_spec
from numbers import Integral, Real
from typing import Any

from decktop.core.errors import Failure, InputError, how_to_get, printable, quoted
from decktop.core.random import SEEDS
from decktop.core.text import Text
from decktop.lab.work.runner import Runner, open_runner
from decktop.patience import Design, PlayWarning
from decktop.patience.design.choosing import with_options
from decktop.patience.engine.sample_play import sample_play_warnings
from decktop.patience.loading import Source, read

_MOST_JOBS = 256


def require(module: str, purpose: str) -> None:
    """Raises `Failure` if a module of the extra is missing."""
    if find_spec(module) is None:
        raise Failure(f"{purpose} needs {how_to_get('lab')}")


def counted(name: str, value: Any, most: int = SEEDS - 1) -> int:
    """Checks an argument that counts something. Raises `InputError`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not 1 <= int(value) <= most:
        raise InputError(f"{name} must be a whole number, 1 to {most:,}, not {value!r}")
    return int(value)


def duration(seconds: Any) -> float:
    """Checks a limit of time. Raises `InputError`."""
    if not (isinstance(seconds, Real) and float(seconds) > 0):
        raise InputError(f"seconds must be above 0, not {seconds!r}")
    return float(seconds)


def text_of(design: Source | Design, options: Mapping[str, object] | None) -> Text:
    """Gives a design as it travels to the workers. Raises `DesignError`."""
    if isinstance(design, Design):
        return with_options(design._rules.text, options or {})
    if not isinstance(design, str | os.PathLike | Mapping):
        raise TypeError(f"a design is a name, a path, a dict or a Design, not {quoted(design)}")
    return read(design, options)


def warn_of(designs: Iterable[Design]) -> None:
    """Issues each of their warnings once, as from the caller of the study."""
    faults = (f for each in designs for f in (*each.warnings, *sample_play_warnings(each._rules)))
    for fault in dict.fromkeys(map(str, faults)):
        warnings.warn(fault, PlayWarning, stacklevel=4)  # past `heeding_interrupts` too


def workers(
    jobs: int | None, scheduler: str | None, runs_users_code: bool = False
) -> AbstractContextManager[Runner]:
    def tell(message: str) -> None:
        print(f"decktop: {printable(message)}", file=sys.stderr)

    jobs = None if jobs is None else counted("jobs", jobs, _MOST_JOBS)
    return open_runner(jobs, scheduler, tell, runs_users_code=runs_users_code)
