from typing import TYPE_CHECKING, Annotated

import typer

from decktop.cli.options import AsJson, JobsOption, SchedulerOption
from decktop.cli.output import complain, print_json
from decktop.lab.display.progress import progress_bar

if TYPE_CHECKING:
    from decktop.lab.arena.standings import Standing

_MOST_SEEDS = 10**9
"""Twice this is still among the 31-bit seeds."""


def arena(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER...", help="2 to 8 of easy, classic, expert and `module:function`."
        ),
    ],
    games: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=_MOST_SEEDS, help="Seeds to play, each from every seat."
        ),
    ],
    size: Annotated[
        int, typer.Option(metavar="POINTS", help="200 or 500, or 1 for a single hand.")
    ] = 500,
    rules: Annotated[
        str, typer.Option(help="classic or party, and any changes: `party,jumpIn=false`.")
    ] = "classic",
    seed: Annotated[
        int, typer.Option(metavar="N", min=1, max=_MOST_SEEDS, help="The first seed.")
    ] = 1,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="The longest that your function may take a move.")
    ] = 10,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: AsJson = False,
) -> None:
    """Play Hitotsu's computers, or your own, against one another, and count their wins.

    Example: `decktop arena expert classic --games 100`
    """
    from decktop.lab.arena.match import read_match
    from decktop.lab.arena.standings import Standings
    from decktop.lab.work.runner import open_runner

    match = read_match(players, size, rules, seconds)
    standings = Standings(match)
    try:
        with (
            open_runner(jobs, scheduler, complain, runs_users_code=bool(match.users)) as runner,
            progress_bar("Seeds", games) as step,
        ):
            for _ in standings.play(runner, range(seed, seed + games), complain):
                step()
    except KeyboardInterrupt:
        complain(f"stopped after {standings.seeds:,} of {games:,} seeds")
        _print(standings.rows, as_json)
        raise typer.Exit(130) from None
    _print(standings.rows, as_json)


def _print(rows: "list[Standing]", as_json: bool) -> None:
    if as_json:
        print_json([row._asdict() for row in rows])
        return
    width = max(len("Player"), *(len(row.name) for row in rows))
    print(f"{'Player':{width}}  {'Wins':>9}  {'Games':>9}   Share  95% interval")
    for name, wins, games, (low, high) in rows:
        share = wins / max(games, 1)
        print(f"{name:{width}}  {wins:9,}  {games:9,}  {share:6.1%}  {low:.1%} to {high:.1%}")
