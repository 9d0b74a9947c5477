"""Runs the checks, and gives each claim the status that they earn it."""

from collections.abc import Mapping
from typing import NamedTuple

from decktop.pairs.claims import lint, proof, search
from decktop.pairs.claims.catalogue import CLAIMS, INTERFACE, MOVES, Claim
from decktop.pairs.claims.paths import Goal
from decktop.pairs.claims.source import CORE

BrowserFindings = Mapping[int, tuple[str, str]]
"""The status and the evidence of each claim that was tried in a browser, by its number."""

PROOF_SCOPE = " on the core's code, for every board size and order of events"
_NOT_TRIED = ("unchecked", "No browser ran here. Pairs > Claims shows the run on record.")


class Verdict(NamedTuple):
    id: str
    status: str
    evidence: str


def check_all(in_browser: BrowserFindings) -> list[Verdict]:
    """Runs the lint, the prover and the search, and judges each claim by them and the browser."""
    source = CORE.read_text(encoding="utf-8")
    goals = list(proof.goals(source))
    return judge(lint.problems(source), goals, search.search(source), in_browser)


def judge(
    problems: list[str],
    goals: list[Goal],
    found: search.Findings,
    in_browser: BrowserFindings,
) -> list[Verdict]:
    verdicts = []
    for claim in CLAIMS:
        status, evidence = in_browser.get(claim.number, _NOT_TRIED)
        if claim.number not in INTERFACE:
            wiring, about_wiring = status, evidence
            status, evidence = _of_the_core(claim, problems, goals, found)
            if claim.number in MOVES:
                status = "failed" if wiring == "failed" else status
                evidence += f" From click to event: {wiring}. {about_wiring}"
        verdicts.append(Verdict(claim.id, status, evidence))
    return verdicts


def _of_the_core(
    claim: Claim, problems: list[str], goals: list[Goal], found: search.Findings
) -> tuple[str, str]:
    if example := found.counterexamples.get(claim.number) or found.counterexamples.get(0):
        return "failed", f"Counterexample with {example}."
    if problems:
        return "failed", f"The prover cannot follow the core: {problems[0]}."
    unproved = [goal for goal in goals if not goal.is_proved]
    for goal in unproved:
        if claim.number in goal.claims or not goal.claims:
            return "failed", f"z3 did not prove that {goal.text}; the search found no example."
    for goal in unproved:
        if goal.is_shared:
            return "unchecked", f"Its proof assumes that {goal.text}, which z3 did not prove."
    own = {goal.text for goal in goals if claim.number in goal.claims}
    if not own:
        return "unchecked", "No statement of the specification was checked for it."
    statements = f"{len(own)} statement{'s' if len(own) > 1 else ''}"
    return "proved", f"z3 proved {statements}{PROOF_SCOPE}. {claim.scope}"
