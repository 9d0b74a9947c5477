"""Measures the solver on fresh deals, alone and beside others. Every limit is of CPU time."""

import argparse
from pathlib import Path

from benchmarks.solver import alone, comparison, games, specialists
from benchmarks.solver.games import Sample
from benchmarks.solver.kept import Kept
from decktop import patience


def _count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    dealing, spreading, keeping = (argparse.ArgumentParser(add_help=False) for _ in range(3))
    dealing.add_argument("--deals", type=_count, default=100, help="for each game")
    dealing.add_argument("--series", default="report", help="another word gives other deals")
    spreading.add_argument("--jobs", type=_count, default=1, help="games to measure at once")
    keeping.add_argument("--keep", type=Path, metavar="FILE", help="stores the peers' outcomes")
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.set_defaults(deals=1, series="", keep=None)
    add = parser.add_subparsers(dest="command", required=True).add_parser

    command = add("compare", parents=[dealing, spreading, keeping], help="33 games, in 2 s")
    command.add_argument("solvitaire", type=Path)
    command.add_argument("--games", nargs="+", choices=games.COMPARED, metavar="GAME")
    command = add("klondike", parents=[dealing, spreading, keeping], help="both draws, in 2 s")
    command.add_argument("lonelybot", type=Path, nargs="?", help="see peers.lonelybot")
    command = add("freecell", parents=[dealing, keeping], help="beside fc-solve, in 2 s")
    command.add_argument("fc_solve", type=Path)
    add("spider", parents=[dealing], help="four suits, in 10 s")
    add("gaps", parents=[dealing], help="one deal, in 1 s")
    command = add("catalogue", parents=[dealing, spreading], help="68 designs, in 1 s")
    command.add_argument("folder", type=Path, nargs="?", help="designs to take instead")
    command.add_argument("--games", nargs="+", metavar="GAME")
    command.add_argument("--all", action="store_true", help="every design")
    add("hard", help="a hard deal of Klondike, in 2 s")
    add("start-up", help="the whole command, with next to no search")
    return parser


def _designs(folder: Path | None, names: list[str] | None) -> list[Path]:
    found = {p.stem: p for p in sorted(folder.glob("*.cardz"))} if folder else patience.catalogue()
    if missing := [name for name in names or () if name not in found]:
        raise SystemExit(f"There is no design called {missing[0]}.")
    if not found:
        raise SystemExit(f"There are no designs in {folder}.")
    return [found[name] for name in names or found]


def main() -> None:
    options = _parser().parse_args()
    sample, kept = Sample(options.deals, options.series), Kept(options.keep)
    match options.command:
        case "compare":
            names = options.games or list(games.COMPARED)
            comparison.compare(options.solvitaire, names, sample, kept, options.jobs)
        case "klondike":
            specialists.klondike(options.lonelybot, sample, kept, options.jobs)
        case "freecell":
            specialists.freecell(options.fc_solve, sample, kept)
        case "spider":
            alone.verdicts([patience.catalogue()["spider-four-suits"]], 10, sample, 1)
        case "gaps":
            alone.verdicts([games.TEN["gaps-one-deal"]], 1, sample, 1)
        case "catalogue":
            usual = None if options.all or options.folder else games.BEST_KNOWN
            alone.verdicts(
                _designs(options.folder, options.games or usual), 1, sample, options.jobs
            )
        case "hard":
            alone.hard_klondike(2)
        case "start-up":
            alone.start_up()


if __name__ == "__main__":
    main()
