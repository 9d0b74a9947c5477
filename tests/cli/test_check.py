import json
import subprocess
import sys

from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import depot, design

FAULTY = (
    '{"name": "x", "colour": 1, "depots": [{"type": "Stock"}],\n"scoring": {"value": "1 + on"}}'
)


def test_sound_designs_pass_even_with_warnings(decktop, tmp_path):
    (tmp_path / "odd.cardz").write_text(
        json.dumps(design(depot("a"), depot("b", "Stock"), colour=1))
    )
    code, out, err = decktop("check", "gaps", "odd.cardz")
    assert (code, out) == (0, "gaps: ok\nodd.cardz: ok, 1 warning\n")
    assert "warning: colour: unknown key" in err


def test_every_file_is_checked_and_a_fault_exits_2(tmp_path):
    (tmp_path / "bad.cardz").write_text(FAULTY)
    command = [sys.executable, "-m", "decktop", "check", "bad.cardz", "xyz.cardz", "golf"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 2
    assert result.stdout == "bad.cardz: 1 error, 1 warning\nxyz.cardz: 1 error\ngolf: ok\n"
    assert result.stderr.splitlines() == [
        "bad.cardz:1:15: warning: colour: unknown key, ignored",
        'bad.cardz:2:27: error: scoring.value: unknown name "on"',
        "    1 + on",
        "        ^",
        "xyz.cardz: error: no such file, and no such game in the catalogue",
    ]


def test_json(decktop, tmp_path):
    (tmp_path / "bad.cardz").write_text(FAULTY)
    code, out, _ = decktop("check", "--json", "bad.cardz")
    (result,) = json.loads(out)
    assert (code, result["ok"]) == (2, False)
    assert [(f["severity"], f["line"], f["path"]) for f in result["faults"]] == [
        ("warning", 1, "colour"),
        ("error", 2, "scoring.value"),
    ]
