"""Whatever the record of Pairs' claims says was seen in a browser is seen again."""

import pytest

from decktop.pairs.claims.catalogue import CLAIMS, INTERFACE, MOVES
from decktop.pairs.claims.published import published
from tests.browser.pairs_tour import check_in_browser


@pytest.mark.slow
def test_the_window_the_menus_and_each_move_are_as_the_record_says(chromium, tmp_path):
    findings = check_in_browser(chromium, tmp_path)
    assert [evidence for status, evidence in findings.values() if status != "tested"] == []
    assert findings.keys() == {*INTERFACE, *MOVES}
    on_record = {each["id"]: each for group in published()["groups"] for each in group["claims"]}
    for claim in CLAIMS:
        if claim.number in findings:
            assert on_record[claim.id]["evidence"].endswith(findings[claim.number][1])
