import json
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decktop.cli.options import (
    AsJson,
    EffortOption,
    JobsOption,
    MemoryOption,
    SchedulerOption,
    limits_given,
)
from decktop.cli.output import complain, print_faults, print_json
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import Failure, InputError, how_to_get, printable
from decktop.core.random import SEEDS
from decktop.lab.progress import progress_bar

if TYPE_CHECKING:
    from decktop.lab.survey.findings import Findings

_SUMMARY, _PICTURE = "summary.json", "survey.png"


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
    as_json: AsJson = False,
) -> None:
    """Measure how many deals can be won by a player who sees every card.

    The same command resumes, and with more seconds or effort it tries the undecided deals again.

    Example: `decktop survey black-hole --deals 1000 --out black-hole-survey`
    """
    if find_spec("matplotlib") is None:
        raise Failure(f"a survey needs {how_to_get('lab')}")
    from decktop.lab.runner import open_runner
    from decktop.lab.survey.findings import Findings
    from decktop.lab.survey.folder import open_folder, write_whole
    from decktop.lab.survey.job import survey_deal
    from decktop.patience.batch import design_of
    from decktop.patience.budget import budget_of
    from decktop.patience.engine.sample_play import sample_play_warnings
    from decktop.patience.loading import read

    if not 1 <= deals < SEEDS:
        raise InputError(f"deals must be 1 to {SEEDS - 1:,}, not {deals}")
    budget = budget_of(seconds, memory, effort)
    text = read(design, chosen(settings))
    loaded = design_of(text)
    print_faults([*loaded.warnings, *sample_play_warnings(loaded._rules)])
    job = partial(survey_deal, text, budget)
    with (
        open_runner(jobs, scheduler, complain) as runner,
        open_folder(out, loaded.name, text, with_effort=effort is not None) as folder,
    ):
        done = folder.count_settled(deals, budget)
        try:
            with progress_bar(printable(loaded.name), deals, done) as advance:
                for _, row in runner.run(job, folder.unsettled(deals, budget)):
                    folder.add(row)
                    done += 1
                    advance()
        except (KeyboardInterrupt, OSError):
            complain(f"stopped with {done:,} of {deals:,} deals done; the same command resumes")
            raise
        folder.tidy()
        findings = Findings(loaded.name, folder.rows(deals))
        from decktop.lab.survey.picture import picture

        write_whole(out / _SUMMARY, [json.dumps(findings.summary(), indent=2).encode(), b"\n"])
        write_whole(out / _PICTURE, [picture(findings)])
    if as_json:
        print_json(findings.summary())
    else:
        print("\n".join(map(printable, _report(findings, out, limits_given(seconds, effort)))))


def _report(findings: "Findings", out: Path, limits: str) -> list[str]:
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
    return [*lines, "", f"The rows and the picture, {_PICTURE}, are in {out}"]
