from collections import Counter
from importlib.util import find_spec

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_json
from decktop.core.errors import Failure, how_to_get


def prove(as_json: AsJson = False) -> None:
    """Prove the claims about the rules of Pairs with z3. Those about its window stay unchecked.

    Example: `decktop prove --json`
    """
    if find_spec("z3") is None:
        raise Failure(f"proving needs z3, which is in {how_to_get('proof')}")
    from decktop.pairs.claims.catalogue import CLAIMS
    from decktop.pairs.claims.verdicts import check_all

    verdicts = check_all(in_browser={})
    totals = Counter(verdict.status for verdict in verdicts)
    if as_json:
        print_json([verdict._asdict() for verdict in verdicts])
    else:
        titles = {claim.id: claim.title for claim in CLAIMS}
        for id, status, evidence in verdicts:
            print(f"{id:<9} {status:<10} {titles[id]}")
            if status in ("failed", "unchecked"):
                print(f"    {evidence}")
        print(", ".join(f"{count} {status}" for status, count in totals.most_common()))
    if totals["failed"]:
        raise typer.Exit(1)
