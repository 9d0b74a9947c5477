"""The command's output and exit code. `./check` runs the whole proof itself."""

import json

import pytest

from decktop.cli import prove
from decktop.pairs.claims import verdicts
from decktop.pairs.claims.verdicts import Verdict
from tests.patience.commands import command_line  # noqa: F401


@pytest.mark.parametrize(("status", "code"), [("proved", 0), ("unchecked", 0), ("failed", 1)])
def test_only_a_failed_claim_fails_the_command(status, code, monkeypatch, decktop):
    verdict = Verdict("pairs^20", status, "Because.")
    monkeypatch.setattr(verdicts, "check_all", lambda in_browser: [verdict])
    json_code, as_json, _ = decktop("prove", "--json")
    text_code, as_text, _ = decktop("prove")
    assert json_code == text_code == code
    assert json.loads(as_json) == [{"id": "pairs^20", "status": status, "evidence": "Because."}]
    assert as_text.split()[:2] == ["pairs^20", status]
    assert ("Because." in as_text) == (status != "proved")


def test_without_z3_it_says_how_to_get_it(monkeypatch, decktop):
    monkeypatch.setattr(prove, "find_spec", lambda name: None)
    code, output, complaint = decktop("prove")
    assert (code, output, "decktop[proof]" in complaint) == (1, "", True)
