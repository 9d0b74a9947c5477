"""The command's output and exit code. `./check` runs the whole proof itself."""

import json

import pytest
import typer
from typer.testing import CliRunner

from decktop.cli import prove
from decktop.pairs.claims import verdicts
from decktop.pairs.claims.verdicts import Verdict


def run(*arguments):
    app = typer.Typer()
    app.command()(prove.prove)
    return CliRunner().invoke(app, list(arguments))


@pytest.mark.parametrize(("status", "code"), [("proved", 0), ("unchecked", 0), ("failed", 1)])
def test_only_a_failed_claim_fails_the_command(status, code, monkeypatch):
    verdict = Verdict("pairs^20", status, "Because.")
    monkeypatch.setattr(verdicts, "check_all", lambda in_browser: [verdict])
    as_json, as_text = run("--json"), run()
    assert as_json.exit_code == as_text.exit_code == code
    assert json.loads(as_json.stdout) == [
        {"id": "pairs^20", "status": status, "evidence": "Because."}
    ]
    assert as_text.stdout.split()[:2] == ["pairs^20", status]
    assert ("Because." in as_text.stdout) == (status != "proved")


def test_without_z3_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(prove, "find_spec", lambda name: None)
    done = run()
    assert (done.exit_code, done.stdout) == (1, "")
    assert "decktop[proof]" in done.stderr
