"""Runs a survey, in the user's folder or without one."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from numbers import Real
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import InputError, printable
from decktop.core.text import Text
from decktop.lab.display.progress import progress_bar
from decktop.lab.study import counted, duration, require, text_of, warn_of, workers
from decktop.lab.survey.folder import PICTURE, Folder, open_folder, write_findings
from decktop.lab.survey.index import RowIndex
from decktop.lab.survey.job import survey_deal
from decktop.lab.survey.result import Survey
from decktop.lab.work.interrupts import heeding_interrupts
from decktop.lab.work.runner import Runner
from decktop.patience import Design
from decktop.patience.batch import design_of
from decktop.patience.budget import Budget, budget_of
from decktop.patience.loading import Source
from decktop.patience.solver.result import MEMORY_MB

_unfinished: dict[tuple[Text, Budget], RowIndex] = {}
"""The rows of stopped surveys that have no folder. Whoever takes one out owns it."""


@heeding_interrupts()
def run_survey(
    design: Source | Design,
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
) -> Survey:
    """Solves deals 1 to `deals`, and says how many a player who sees every card can win.

    Each deal gets `seconds` of CPU time, 10 by default, or an `effort`, which gives the same
    verdicts on any machine. The work goes to `jobs` processes, one a core by default, or to the
    workers of a Dask `scheduler`. If it is stopped, the same call resumes: until Python ends, or
    at any time with the folder `out`. Without `keep_rows`, more deals need no more memory.

    >>> lab.run_survey("freecell", deals=100, effort=1_000_000).won
    100
    """
    plan = plan_of(deals, seconds, memory, effort, keep_rows)
    folder, text = folder_of(out), text_of(design, options)
    warn_of([design_of(text)])
    with workers(jobs, scheduler) as runner:
        return plan.surveys(runner, [text], [folder])[0]


def folder_of(out: str | os.PathLike[str] | None) -> Path | None:
    if out is None:
        return None
    require("matplotlib", "a survey")  # for the folder's picture
    return Path(os.path.expanduser(out))  # noqa: PTH111 (Path's raises on an unknown user)


class Plan(NamedTuple):
    """What is asked of each design."""

    deals: int
    budget: Budget
    keeps_rows: bool

    def surveys(
        self, runner: Runner, texts: Sequence[Text], outs: Sequence[Path | None]
    ) -> list[Survey]:
        try:
            with ExitStack() as lent:  # until the last is done, so that a sweep resumes whole
                surveys = list[Survey]()
                for number, (text, out) in enumerate(zip(texts, outs, strict=True), 1):
                    which = f", {number} of {len(texts)}" * (len(texts) > 1)
                    if out:
                        surveys.append(self._survey_in(out, runner, text, which))
                    else:
                        index = lent.enter_context(_lent_index(text, self.budget))
                        surveys.append(self._survey(index, runner, text, which))
                return surveys
        except sqlite3.Error as error:
            raise OSError(f"cannot write in the temporary folder: {error}") from None

    def _survey_in(self, path: Path, runner: Runner, text: Text, which: str) -> Survey:
        has_effort = self.budget.effort != float("inf")
        with open_folder(path, design_of(text).name, text, has_effort) as folder:
            survey = self._survey(folder, runner, text, which)
            folder.tidy()
            write_findings(path, survey._summary(), PICTURE, survey._figure())
            return survey

    def _survey(self, index: RowIndex, runner: Runner, text: Text, which: str) -> Survey:
        name, job = design_of(text).name, partial(survey_deal, text, self.budget)
        done = index.count_settled(self.deals, self.budget)
        try:
            with progress_bar(printable(name) + which, self.deals, done) as advance:
                for _, row in runner.run(job, index.unsettled(self.deals, self.budget)):
                    index.add(row)
                    done += 1
                    advance()
        except (KeyboardInterrupt, OSError) as stop:
            where = f" in {index.path}" if isinstance(index, Folder) else "; the same call resumes"
            stop.add_note(f"stopped with {done:,} of {self.deals:,} deals done{where}")
            raise
        return Survey(name, index.rows(self.deals), self.keeps_rows)


def plan_of(
    deals: int, seconds: float | None, memory: int, effort: int | None, keeps_rows: bool
) -> Plan:
    """Checks the arguments. Raises `InputError`."""
    seconds = None if seconds is None else duration(seconds)
    if not isinstance(memory, Real):
        raise InputError(f"memory must be a number of MiB, not {memory!r}")
    return Plan(counted("deals", deals), budget_of(seconds, memory, effort), keeps_rows)


@contextmanager
def _lent_index(design: Text, budget: Budget) -> Iterator[RowIndex]:
    """Lends an index. If the block is cut short, it is kept for the next survey of the same."""
    index = _unfinished.pop((design, budget), None) or RowIndex()
    try:
        yield index
    except sqlite3.Error:  # which may have rolled the whole table back
        index.close()
        raise
    except BaseException:
        _unfinished[design, budget] = index
        raise
    index.close()
