"""Runs a survey, in the user's folder or in a temporary one."""

import atexit
import os
import shutil
import tempfile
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
from decktop.lab.survey.folder import PICTURE, open_folder, write_findings
from decktop.lab.survey.job import survey_deal
from decktop.lab.survey.result import Survey
from decktop.lab.work.runner import Runner
from decktop.patience import Design
from decktop.patience.batch import design_of
from decktop.patience.budget import Budget, budget_of
from decktop.patience.loading import Source
from decktop.patience.solver.result import MEMORY_MB

_unfinished: dict[tuple[Text, Budget], Path] = {}
"""The temporary folders of surveys that were stopped. Whoever takes one out owns it."""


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
        surveys = list[Survey]()
        with ExitStack() as temporaries:
            for number, (text, out) in enumerate(zip(texts, outs, strict=True), 1):
                path = out or temporaries.enter_context(_temporary(text, self.budget))
                which = f", {number} of {len(texts)}" * (len(texts) > 1)
                surveys.append(self._survey(runner, text, path, which, is_kept=bool(out)))
        return surveys

    def _survey(self, runner: Runner, text: Text, path: Path, which: str, is_kept: bool) -> Survey:
        name, job = design_of(text).name, partial(survey_deal, text, self.budget)
        with open_folder(path, name, text, self.budget.effort != float("inf")) as folder:
            done = folder.count_settled(self.deals, self.budget)
            try:
                with progress_bar(printable(name) + which, self.deals, done) as advance:
                    for _, row in runner.run(job, folder.unsettled(self.deals, self.budget)):
                        folder.add(row)
                        done += 1
                        advance()
            except (KeyboardInterrupt, OSError) as stop:
                where = f" in {path}" if is_kept else "; the same call resumes"
                stop.add_note(f"stopped with {done:,} of {self.deals:,} deals done{where}")
                raise
            survey = Survey(name, folder.rows(self.deals), self.keeps_rows)
            if is_kept:
                folder.tidy()
                write_findings(path, survey._summary(), PICTURE, survey._figure())
            return survey


def plan_of(
    deals: int, seconds: float | None, memory: int, effort: int | None, keeps_rows: bool
) -> Plan:
    """Checks the arguments. Raises `InputError`."""
    seconds = None if seconds is None else duration(seconds)
    if not isinstance(memory, Real):
        raise InputError(f"memory must be a number of MiB, not {memory!r}")
    return Plan(counted("deals", deals), budget_of(seconds, memory, effort), keeps_rows)


@contextmanager
def _temporary(design: Text, budget: Budget) -> Iterator[Path]:
    """Lends a folder. If the block is cut short, it is kept for the next survey of the same."""
    path = _unfinished.pop((design, budget), None) or Path(tempfile.mkdtemp(prefix="decktop-"))
    try:
        yield path
    except BaseException:
        _unfinished[design, budget] = path
        raise
    shutil.rmtree(path, ignore_errors=True)


@atexit.register
def _remove_unfinished() -> None:
    for path in _unfinished.values():
        shutil.rmtree(path, ignore_errors=True)
