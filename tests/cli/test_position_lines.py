import json

import pytest

from decktop import patience
from decktop.cli.position_lines import read_deals
from decktop.core.errors import FileError

GOLF = patience.load("golf")
LINE = json.dumps(GOLF.deal(1).position())


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "deals.jsonl").write_text(text)
        return read_deals(path, GOLF, 1)

    return read


def test_a_position_without_an_id_has_its_lines_number(read):
    deals = read(f"\n  // a note\n{LINE}\n \t\n//\n  {LINE} // more\n{LINE}\n// the end")
    assert [deal.id for deal in deals] == [3, 6, 7]


def test_an_id_can_be_written_as_json_again(read):
    assert read('{"id": [7, 1e999], ' + LINE[1:])[0].id == [7, None]


def test_a_counter_may_be_written_with_a_point(read):
    (deal,) = read('{"redeals": 2.0, ' + LINE[1:])
    assert GOLF.start(deal.position).position()["redeals"] == 2


def test_a_line_has_a_limit(read):
    assert len(read(LINE.ljust(2**20))) == 1
    with pytest.raises(FileError, match=r":2:1: .* line is longer than the limit of 1 MiB"):
        read(f"{LINE}\n{LINE.ljust(2**20 + 1)}")


@pytest.mark.parametrize("text", [f"[{LINE}]", json.dumps(json.loads(LINE), indent=1)])
def test_ordinary_json_is_told_apart(read, text):
    with pytest.raises(FileError, match="each position on one line"):
        read(text)
