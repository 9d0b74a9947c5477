"""What is published about the claims belongs to the code as it is."""

import json
import shutil

import pytest

from decktop.pairs.claims import published as publishing
from decktop.pairs.claims.published import published
from decktop.pairs.claims.source import CORE, EVIDENCE, HASHED, source_hash
from tools import write_claims


def test_the_evidence_and_the_docs_page_are_current():
    claims = published()
    assert claims["isCurrent"], "run python -m tools.write_claims"
    assert claims["totals"]["proved"] == 22
    assert "failed" not in claims["totals"]
    assert write_claims.PAGE.read_text(encoding="utf-8") == write_claims.page(claims)


@pytest.mark.parametrize("damage", ["another hash", "cut short", "missing"])
def test_evidence_for_other_code_is_not_shown(damage, tmp_path, monkeypatch):
    recorded, file = json.loads(EVIDENCE.read_text(encoding="utf-8")), tmp_path / "evidence.json"
    if damage != "missing":
        file.write_text(json.dumps(recorded | {"hash": "0"}) if damage == "another hash" else "{")
    monkeypatch.setattr(publishing, "EVIDENCE", file)
    assert (published()["isCurrent"], published()["totals"]) == (False, {"not checked": 25})


def test_the_hash_follows_each_file_but_not_its_line_endings(tmp_path):
    for package in ("pairs", "core"):
        shutil.copytree(CORE.parents[1] / package, tmp_path / package)
    hashes = {source_hash()}
    for name in HASHED:
        file = tmp_path / "pairs" / name
        file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
        assert source_hash(tmp_path / "pairs") in hashes
        file.write_bytes(file.read_bytes() + b"#")
        hashes.add(source_hash(tmp_path / "pairs"))
    assert len(hashes) == len(HASHED) + 1
