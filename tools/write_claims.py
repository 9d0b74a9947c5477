"""Checks the claims of Pairs once, and records the run for the Claims window and the docs.

Run it after changing the core, the specification or the prover: python -m tools.write_claims
"""

import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from decktop.core.playable import Json
from decktop.pairs.claims.published import published
from decktop.pairs.claims.source import EVIDENCE, source_hash
from decktop.pairs.claims.verdicts import PROOF_SCOPE, check_all
from tests.browser.pairs_tour import check_in_browser
from tests.chromium import launch

PAGE = Path(__file__).resolve().parent.parent / "docs/internals/claims.md"

_INTRODUCTION = """\
# The claims of Pairs

Of the claims that Pairs makes about itself, {totals}.
[`decktop prove`](../reference/commands.md#prove) repeats the proofs, and `./check` also repeats
each test in a browser. `python -m tools.write_claims` writes this page and the Claims window's data
from one run of both.

| Status | Meaning |
|---|---|
| proved | z3 proved it on the core's code, for every board size and order of events. |
| tested | It held when tried in a real browser. |
| unchecked | Its check could not run, or its proof assumes something that was not proved. |
| failed | There is a counterexample, a test failed, or z3 did not prove it. |

Each claim's evidence says which statements were proved, and what is left to paper or to tests.

The run is tied to a SHA-256 of the core, its helpers, the specification and the prover. If they
change, the Claims window says "not checked". The hash does not cover the page, so "tested" speaks
of the page as it was at that run.

`{hash}`

## How the proof works

The prover runs `src/decktop/pairs/core.py`, unchanged, on stand-ins for integers, sets, sequences
and mappings of any size, once for each path through the code. It shows that `init` establishes the
invariants and that every event keeps them, so they hold after any order of events. Every index and
key is shown to be valid too. Only the answer `unsat` passes, within a fixed number of z3's steps.

z3 seldom explains a false claim, so an exhaustive search also checks the same specification on real
values: up to seven events at a board of two pairs, five at one of three, and four among loads,
files and a win. It reports a shortest run that breaks a claim. `tests/pairs/test_faults.py` seeds
faults in the core, at least one a claim, and requires the prover to catch each.

## What is trusted
"""


def page(claims: Json) -> str:
    totals = " and ".join(f"{count} are {status}" for status, count in claims["totals"].items())
    lines = [_INTRODUCTION.format(totals=totals, hash=claims["hash"])]
    lines += [f"- {text}" for text in claims["trusted"]]
    for group in claims["groups"]:
        lines += ["", f"## {group['title']}", "", "| Id | Claim | Status | Evidence |"]
        lines.append("|---|---|---|---|")
        for claim in group["claims"]:
            words = f"**{claim['title']}.** {claim['statement']}"
            cells = (
                f"`{claim['id']}`",
                words,
                claim["status"],
                claim["evidence"].replace(PROOF_SCOPE, ""),
            )
            row = " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells)
            lines.append(f"| {row} |")
    return "\n".join(lines) + "\n"


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        verdicts = check_all(check_in_browser(launch(playwright), Path(folder)))
    recorded = {"hash": source_hash(), "claims": [each._asdict() for each in verdicts]}
    EVIDENCE.write_text(json.dumps(recorded, indent=2) + "\n", encoding="utf-8", newline="\n")
    claims = published()
    PAGE.write_text(page(claims), encoding="utf-8", newline="\n")
    print(claims["totals"])
    sys.exit(1 if "failed" in claims["totals"] else 0)


if __name__ == "__main__":
    main()
