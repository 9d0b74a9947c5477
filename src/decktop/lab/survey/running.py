"""Runs a survey, in memory or in a folder."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import printable
from decktop.core.text import Text
from decktop.lab.display.progress import Advance, progress_bar
from decktop.lab.study import counted, require, text_of, warn_of, workers
from decktop.lab.survey.folder import PICTURE, open_folder, write_findings
from decktop.lab.survey.job import survey_deal
from decktop.lab.survey.result import Survey
from decktop.lab.survey.rows import Row
from decktop.lab.work.runner import Runner
from decktop.patience import Design
from decktop.patience.batch import design_of
from decktop.patience.budget import Budget, budget_of
from decktop.patience.loading import Source
from decktop.patience.solver.result import MEMORY_MB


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
    workers of a Dask `scheduler`. With the folder `out`, results are kept as they come, and the
    same call resumes. Without `keep_rows`, more deals need no more memory.

    >>> lab.run_survey("freecell", deals=100, effort=1_000_000).won
    100
    """
    plan = Plan(counted("deals", deals), budget_of(seconds, memory, effort), keep_rows)
    folder, text = folder_of(out), text_of(design, options)
    warn_of([loaded := design_of(text)])
    with workers(jobs, scheduler) as runner:
        return plan.survey(runner, text, folder, loaded.name)


def folder_of(out: str | os.PathLike[str] | None) -> Path | None:
    if out is None:
        return None
    require("matplotlib", "a survey")  # for the folder's picture
    return Path(out)


class Plan(NamedTuple):
    """What is asked of each design."""

    deals: int
    budget: Budget
    keeps_rows: bool

    def survey(self, runner: Runner, text: Text, out: Path | None, label: str) -> Survey:
        name, job = design_of(text).name, partial(survey_deal, text, self.budget)
        bar = partial(progress_bar, printable(label), self.deals)
        if out is None:
            with bar() as advance:
                results = runner.run(job, range(1, self.deals + 1))
                return Survey(name, _in_order(results, advance), self.keeps_rows)
        with open_folder(out, name, text, self.budget.effort != float("inf")) as folder:
            done = folder.count_settled(self.deals, self.budget)
            try:
                with bar(done) as advance:
                    for _, row in runner.run(job, folder.unsettled(self.deals, self.budget)):
                        folder.add(row)
                        done += 1
                        advance()
            except (KeyboardInterrupt, OSError) as stop:
                stop.add_note(f"stopped with {done:,} of {self.deals:,} deals done in {out}")
                raise
            folder.tidy()
            survey = Survey(name, folder.rows(self.deals), self.keeps_rows)
            write_findings(out, survey._summary(), PICTURE, survey._figure())
            return survey


def _in_order(results: Iterable[tuple[int, Row]], advance: Advance) -> Iterator[Row]:
    early, due = dict[int, Row](), 1
    for deal, row in results:
        early[deal] = row
        advance()
        while due in early:
            yield early.pop(due)
            due += 1
