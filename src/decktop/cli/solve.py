import sys
import textwrap
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from functools import partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decktop.cli.options import (
    AsJson,
    EffortOption,
    MemoryOption,
    PositionOption,
    ShuffleOption,
    limits_given,
)
from decktop.cli.output import complain, print_faults, print_json
from decktop.cli.play_warnings import printing_warnings
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import InputError, printable
from decktop.core.text import Text
from decktop.lab.display.progress import progress_bar

if TYPE_CHECKING:
    from decktop.patience import Result
    from decktop.patience.batch import Deal
    from decktop.patience.budget import Budget
    from decktop.patience.solver.result import Aim

_AHEAD = 500
"""Deals for each worker, so that one slow deal does not leave the others idle."""
_PROOFS = {True: "proved", False: "not proved"}


def solve(
    design: Annotated[str, typer.Argument(help="A design file, or a catalogue name.")],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The deal number; 1 by default.")
    ] = None,
    shuffle: ShuffleOption = "standard",
    position: PositionOption = None,
    positions: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Solve each line, with its `id` and `piles`."),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="S", help="The time for each deal; 10 unless --effort is given."),
    ] = None,
    effort: EffortOption = None,
    memory: MemoryOption = 1024,
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=256, help="Deals to solve at once.")
    ] = 1,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Go on to look for the win with the fewest moves.")
    ] = False,
    best_score: Annotated[
        bool, typer.Option("--best-score", help="Look for the best score, even without a win.")
    ] = False,
    settings: SetOption = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal can be won by a player who sees every card, and how.

    Example: `decktop solve freecell --seed 7`
    """
    from decktop.cli.position_files import read_board
    from decktop.cli.position_lines import read_deals
    from decktop.patience.batch import Deal, design_of, hangs_on_unseen
    from decktop.patience.budget import aim_of, budget_of
    from decktop.patience.engine.game import Game, deal_name
    from decktop.patience.engine.turn import Turn
    from decktop.patience.loading import deal_number, read
    from decktop.patience.solver.result import CANNOT_KNOW

    if positions and seed is not None:
        raise InputError("give --seed or --positions, not both")
    if positions and shuffle != "standard":
        raise InputError("give --shuffle or --positions, not both")
    if position and (positions or shuffle != "standard"):
        raise InputError(
            f"give {'--positions' if positions else '--shuffle'} or --position, not both"
        )
    budget = budget_of(seconds, memory, effort)
    text, seed = read(design, chosen(settings)), 1 if seed is None else deal_number(seed)
    loaded = design_of(text)
    print_faults(loaded.warnings)
    aim = aim_of(loaded._rules, shortest, best_score)
    with printing_warnings():
        if position:
            game: Game | None = Game(Turn(read_board(position, loaded._rules, seed)))
        else:
            game = None if positions else loaded.deal(seed, shuffle=shuffle)
    opening = game.position() if game and (position or shuffle != "standard") else None
    deals = read_deals(positions, loaded, seed) if positions else [Deal(seed, seed, opening)]
    title = f"{loaded.name}, {position or deal_name(seed, shuffle)}"
    limits = limits_given(seconds, effort)
    tally = Counter[str]()
    results = _results(text, deals, budget, aim, min(jobs, len(deals)))
    with closing(results), progress_bar(printable(loaded.name), len(deals)) as advance:
        for deal, result in zip(deals, results, strict=True):
            tally[result.verdict] += 1
            name = str(deal.id) if positions else title
            is_unseen = result.verdict == "unknown" and hangs_on_unseen(text, deal)
            if as_json:
                print_json({"id": deal.id, **result._asdict(), "cpu_s": round(result.cpu_s, 6)})
                if is_unseen:
                    complain(f"{name}: {CANNOT_KNOW}")
            elif is_unseen:
                print(printable(f"{name}: unknown; {CANNOT_KNOW}"))
            else:
                print(_described(name, result, aim, limits))
                print(_wrapped(result.moves) if len(deals) == 1 else "", end="")
            sys.stdout.flush()
            if game:
                with printing_warnings():
                    reduce(Game.play, result.moves, game)
            advance()
    if len(deals) > 1 and not as_json:
        print(", ".join(f"{tally[verdict]:,} {verdict}" for verdict in ("won", "lost", "unknown")))


def _results(
    text: Text, deals: "list[Deal]", budget: "Budget", aim: "Aim | None", jobs: int
) -> "Generator[Result, None, None]":
    from decktop import workers
    from decktop.patience.batch import solve_deal

    job = partial(workers.completed, partial(solve_deal, aim=aim), text, budget)
    if jobs == 1:
        yield from map(job, deals)
        return
    with workers.Pool(jobs) as pool:
        yield from workers.in_order(pool, job, deals, _AHEAD * jobs)


def _described(name: str, result: "Result", aim: "Aim | None", limits: str) -> str:
    verdict = {
        "won": f"won in {len(result.moves):,} moves",
        "lost": "lost, however it is played",
        "unknown": f"unknown; try more {limits} or --memory",
    }[result.verdict]
    if aim == "best score":
        reached = "" if result.verdict == "won" else f" after {len(result.moves):,} moves"
        verdict += f"; score {result.score:,}{reached}, {_PROOFS[result.is_best]} the best"
    elif aim and result.verdict == "won":
        verdict += f", {_PROOFS[result.is_best]} the shortest"
    return printable(f"{name}: {verdict} ({result.states:,} positions, {result.cpu_s:.3f} s)")


def _wrapped(moves: tuple[str, ...]) -> str:
    lines = textwrap.wrap(
        printable(" ".join(moves)), 100, break_on_hyphens=False, break_long_words=False
    )
    return "".join(f"{line}\n" for line in lines)
