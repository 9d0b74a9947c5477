import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from decktop.cli.options import (
    AsJson,
    EffortOption,
    JobsOption,
    MemoryOption,
    SchedulerOption,
    limits_given,
)
from decktop.cli.output import complain, print_json
from decktop.cli.settings import SetOption, chosen, swept
from decktop.core.errors import printable

if TYPE_CHECKING:
    from decktop.lab.survey.findings import Findings


def survey(
    design: Annotated[str, typer.Argument(help="A design file, or a catalogue name.")],
    deals: Annotated[int, typer.Option(metavar="N", help="Solve deals 1 to N.")],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for the results, or to resume from.")
    ],
    seconds: Annotated[
        float | None,
        typer.Option(metavar="S", help="The CPU time for each deal; 10 unless --effort is given."),
    ] = None,
    effort: EffortOption = None,
    memory: MemoryOption = 1024,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    settings: SetOption = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=A,B,...", help="Survey the same deals with each choice."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure how many deals can be won by a player who sees every card.

    The same command resumes, and with more seconds or effort it tries the undecided deals again.

    Example: `decktop survey black-hole --deals 1000 --out black-hole-survey`
    """
    from decktop.lab import Survey, run_survey, run_sweep
    from decktop.lab.survey.folder import PICTURE, SWEEP_PICTURE

    asked: dict[str, Any] = {"deals": deals, "options": chosen(settings), "out": out}
    asked |= {"seconds": seconds, "effort": effort, "memory": memory, "keep_rows": False}
    asked |= {"jobs": jobs, "scheduler": scheduler}
    with _keeping_posted():
        result = run_sweep(design, swept(sweep), **asked) if sweep else run_survey(design, **asked)
    if as_json:
        print_json(result._summary())
        return
    if isinstance(result, Survey):
        print("\n".join(map(printable, _report(result._findings, limits_given(seconds, effort)))))
    else:
        print(result)
    picture = SWEEP_PICTURE if sweep else PICTURE
    print(f"\nThe rows and the picture, {picture}, are in {printable(str(out))}")


@contextmanager
def _keeping_posted() -> Iterator[None]:
    """Prints the design's warnings as they come, and how far a survey got if it is stopped."""
    from decktop.patience import PlayWarning

    with warnings.catch_warnings(action="always", category=PlayWarning):
        warnings.showwarning = lambda message, *_, **__: print(message, file=sys.stderr)
        try:
            yield
        except (KeyboardInterrupt, OSError) as stop:
            for note in getattr(stop, "__notes__", ()):
                complain(f"{note}; the same command resumes")
            raise


def _report(findings: "Findings", limits: str) -> list[str]:
    lines = [
        f"{findings.design}: {findings.range_in_words()} of deals can be won (95% interval)",
        findings.counts_in_words(),
    ]
    if findings.hardest:
        lines += "", f"{'Hardest deals':>13}  Verdict  {'Positions':>12}  {'Seconds':>8}"
        lines += (
            f"{row.deal:>13}  {row.verdict:<7}  {row.positions:>12,}  {row.cpu_s:>8.3f}"
            for row in findings.hardest
        )
    if findings.undecided:
        others = findings.tally.unknown - len(findings.undecided)
        listed = ", ".join(map(str, findings.undecided))
        listed += f" and {others:,} more" if others else ""
        lines += "", f"Undecided: {listed}. More {limits} or --memory tries only these again."
    return lines
