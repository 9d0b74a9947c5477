"""The last recorded run of the checks, for the Claims window. It needs no z3."""

import json
from collections import Counter

from decktop.core.playable import Json
from decktop.pairs.claims.catalogue import GROUPS, TRUSTED, Claim
from decktop.pairs.claims.source import EVIDENCE, source_hash

_STALE = {
    "status": "not checked",
    "evidence": "No check is on record for this code. `decktop prove` checks it as it is now.",
}


def published() -> Json:
    try:
        recorded = json.loads(EVIDENCE.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        recorded = {}
    current = source_hash()
    is_current = recorded.get("hash") == current
    verdicts = {each["id"]: each for each in recorded["claims"]} if is_current else {}

    def entry(claim: Claim) -> Json:
        words = {"id": claim.id, "title": claim.title, "statement": claim.statement}
        return words | verdicts.get(claim.id, _STALE)

    groups: list[Json] = [
        {"title": title, "claims": list(map(entry, claims))} for title, claims in GROUPS.items()
    ]
    totals = Counter(claim["status"] for group in groups for claim in group["claims"])
    return {
        "isCurrent": is_current,
        "hash": current,
        "totals": dict(totals.most_common()),
        "trusted": list(TRUSTED),
        "groups": groups,
    }
