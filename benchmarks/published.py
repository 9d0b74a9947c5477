"""Surveys each game in the manual's table of published figures, and prints the table afresh.

The surveys are kept in the folder that is given, so the same command carries on.
"""

import argparse
import json
import re
import subprocess
from pathlib import Path

from tests.launch import DECKTOP

PAGE = Path(__file__).parents[1] / "docs/designing/surveys.md"
EFFORT = 3_000_000
_ROW = re.compile(r"^\| `([^`]+)` \| ([\d,]+) \|.*\| ([\d.]+) ± ([\d.]+)( †)? \|", re.MULTILINE)


def measured(row: re.Match[str], folder: Path) -> str:
    arguments, deals, share, error, mark = row.groups("")
    out = folder / re.sub("[ =]", "_", arguments)
    limits = ("--deals", deals.replace(",", ""), "--effort", str(EFFORT))
    command = [*DECKTOP, "survey", *arguments.split(), *limits, "--out", str(out), "--json"]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    low, high = (100 * end for end in found["interval"])
    agrees = low - float(error) <= float(share) <= high + float(error)
    cells = [
        f"`{arguments}`",
        *(f"{found[key]:,}" for key in ("deals", "won", "lost", "unknown")),
        f"{low:.1f} to {high:.1f}",
        f"{share} ± {error}{mark}",
        "Yes" if agrees else "**No**",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for row in _ROW.finditer(PAGE.read_text("utf-8")):
        print(measured(row, folder), flush=True)


if __name__ == "__main__":
    main()
