"""A survey of the same deals for each choice of a design's options."""

import itertools
import math
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from decktop.core.errors import InputError, quoted
from decktop.lab.display.tables import Table, Tabled
from decktop.lab.study import require, text_of, warn_of, workers
from decktop.lab.survey.folder import (
    SWEEP_PICTURE,
    check_folder,
    check_sweep_folder,
    write_findings,
)
from decktop.lab.survey.result import HEADINGS, NOTE, Survey
from decktop.lab.survey.running import folder_of, plan_of
from decktop.lab.work.interrupts import heeding_interrupts
from decktop.patience import Design
from decktop.patience.batch import design_of
from decktop.patience.design.choosing import with_options
from decktop.patience.design.options import Option, Words, value_of
from decktop.patience.loading import Source
from decktop.patience.solver.result import MEMORY_MB

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from decktop.lab.display.figures import Plot

_MOST_SURVEYS = 256


@heeding_interrupts()
def run_sweep(
    design: Source | Design,
    sweep: Mapping[str, Iterable[object]],
    *,
    deals: int,
    options: Mapping[str, object] | None = None,
    seconds: float | None = None,
    effort: int | None = None,
    memory: int = MEMORY_MB,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    keep_rows: bool = True,
) -> "Sweep":
    """Surveys the same deals for each choice in `sweep`, or each combination of several options.

    The other arguments are those of `run_survey`. Each survey has a folder of its own in `out`.

    >>> lab.run_sweep("freecell", {"cells": [2, 4]}, deals=10, effort=1_000_000).surveys[4].won
    10
    """
    plan = plan_of(deals, seconds, memory, effort, keep_rows)
    folder, text = folder_of(out), text_of(design, options)
    loaded = design_of(text)
    swept, cases = _cases(loaded, sweep, options or {})
    texts = [with_options(text, case) for case in cases]
    designs = list(map(design_of, texts))
    places = [folder and _place(folder, case) for case in cases]
    if folder:
        check_sweep_folder(folder)
        for case, each, its_text in zip(cases, designs, texts, strict=True):
            check_folder(_place(folder, case), each.name, its_text)
    warn_of(designs)
    with workers(jobs, scheduler) as runner:
        surveys = plan.surveys(runner, texts, places)
    result = Sweep(loaded.name, swept, list(zip(cases, surveys, strict=True)))
    if folder:
        write_findings(folder, result._summary(), SWEEP_PICTURE, result._figure())
    return result


def _cases(
    design: Design, sweep: Mapping[str, Iterable[object]], fixed: Mapping[str, object]
) -> tuple[list[Option], list[Words]]:
    """Gives the swept options, and each combination of their choices. Raises `InputError`."""
    if not isinstance(sweep, Mapping) or not sweep:
        raise InputError(f'a sweep is a dict, such as {{"draw": [1, 3]}}, not {quoted(sweep)}')
    if both := next((name for name in sweep if name in fixed), None):
        raise InputError(f"the option {quoted(both)} is both set and swept")
    try:
        swept = [design._rules.options.named(str(name)) for name in sweep]
        choices = list(map(_choices, swept, sweep.values()))
    except ValueError as error:
        raise InputError(str(error)) from None
    if (count := math.prod(map(len, choices))) > _MOST_SURVEYS:
        raise InputError(f"a sweep has at most {_MOST_SURVEYS} surveys, not {count:,}")
    return swept, [dict(zip(sweep, each, strict=True)) for each in itertools.product(*choices)]


def _choices(option: Option, values: Iterable[object]) -> list[str]:
    words = list[str]()
    for value in values if isinstance(values, Iterable) and not isinstance(values, str) else ():
        if (word := option.choice(value)) in words:
            raise ValueError(f"the sweep has {option.name}={word} twice")
        words.append(word)
    if not words:
        listed = ", ".join(option.choices)
        raise ValueError(f"the sweep needs a list of choices for {quoted(option.name)}: {listed}")
    return words


def _place(folder: Path, case: Words) -> Path:
    """A checked design's options and choices are letters, digits and hyphens, and so are safe."""
    return folder.joinpath(*(f"{name}={word}" for name, word in sorted(case.items())))


class Sweep(Tabled):
    """How the share of winnable deals changes with a design's options. See `run_sweep`."""

    design: str
    """The design's name, without the swept choices."""
    deals: int
    surveys: dict[Any, Survey]
    """By choice, or by a tuple of choices if several options were swept."""
    rows: list[dict[str, Any]]
    """A dict for each survey, as `pandas.DataFrame` takes them."""

    def __init__(self, design: str, swept: list[Option], cases: list[tuple[Words, Survey]]) -> None:
        self._swept, self._cases = swept, cases
        self.design, self.deals, self.surveys, self.rows = design, cases[0][1].deals, {}, []
        for case, survey in cases:
            values = tuple(map(value_of, case.values()))
            self.surveys[values if len(values) > 1 else values[0]] = survey
            figures = {
                "deals": survey.deals,
                **survey._findings.tally._asdict(),
                **survey.interval._asdict(),
            }
            columns = (f"option_{name}" if name in figures else name for name in case)
            self.rows.append(dict(zip(columns, values, strict=True)) | figures)

    def plot(self) -> "Figure":
        """Draws the share won against the first option, with a line for each choice of the rest."""
        require("matplotlib", "a plot")
        from decktop.lab.display.figures import shown

        return shown(self._figure())

    def _figure(self) -> "Plot":
        from decktop.lab.survey.sweep_picture import sweep_figure

        tallies = [(case, survey._findings.tally) for case, survey in self._cases]
        return sweep_figure(self.design, self._swept[0], tallies)

    def _summary(self) -> dict[str, Any]:
        surveys = [
            {"options": {name: value_of(word) for name, word in case.items()}, **survey._summary()}
            for case, survey in self._cases
        ]
        return {"design": self.design, "deals": self.deals, "surveys": surveys}

    def _table(self) -> Table:
        names = [option.name for option in self._swept]
        rows = [[*case.values(), *survey._cells()] for case, survey in self._cases]
        title = f"{self.design}, deals 1 to {self.deals:,}"
        return Table(title, [[*names, *HEADINGS], *rows], NOTE, len(names))

    def __repr__(self) -> str:
        names = ", ".join(option.name for option in self._swept)
        return f"<Sweep {self.design!r} by {names}: {len(self.rows)} × {self.deals:,} deals>"
