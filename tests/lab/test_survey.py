import itertools
import json
import math
import os
import signal
import subprocess
import sys
import time
import tracemalloc

import pytest
from PIL import Image

from decktop.core.errors import InputError
from decktop.core.intervals import wilson
from decktop.core.text import Text, decode
from decktop.lab.display.figures import png
from decktop.lab.survey.findings import Findings
from decktop.lab.survey.folder import open_folder
from decktop.lab.survey.job import survey_deal
from decktop.lab.survey.picture import survey_figure
from decktop.lab.survey.rows import Row, header
from decktop.patience.budget import Budget
from tests.lab import surveys
from tests.patience.commands import command_line  # noqa: F401

pytestmark = pytest.mark.slow

DESIGN = Text("zebra.cardz", surveys.ZEBRA.read_text())
HEADER = header()


def row(deal, verdict="won", seconds=1.0):
    return Row(deal, verdict, 20, 100 + deal, 0.002, seconds, 1024)


def fill(path, *rows):
    with open_folder(path, "Zebra", DESIGN) as folder:
        for each in rows:
            folder.add(each)


def kept(path, design=DESIGN):
    with open_folder(path, "Zebra", design) as folder:
        return list(folder.rows())


@pytest.fixture
def report_of(decktop, threaded):
    def report(out, *options):
        code, output, errors = decktop("survey", str(surveys.ZEBRA), f"--out={out}", *options)
        assert (code, errors) == (0, "")
        return output

    return report


def test_a_survey_is_interrupted_killed_and_finished(tmp_path):
    out = tmp_path / "out"
    with surveys.endless(out, start_new_session=True) as client:
        with pytest.raises(OSError, match="another survey is at work"):
            kept(out)
        os.killpg(client.pid, signal.SIGINT)
        output, errors = client.communicate()
    assert (client.returncode, output) == (130, "")
    assert errors.startswith("decktop: stopped with ")
    with surveys.endless(out) as client:
        client.kill()
    before = surveys.whole_lines(out)
    summary = surveys.summary_of(surveys.start(out, surveys.last_deal(out) + 50))
    surveys.assert_complete(out, summary)
    assert set(before) <= set(surveys.whole_lines(out))
    assert summary["interval"] == list(wilson(summary["won"], summary["deals"]))
    most = max(int(each["positions"]) for each in surveys.rows(out))
    assert summary["hardest"][0]["positions"] == most
    assert json.loads((out / "summary.json").read_text()) == summary
    with Image.open(out / "survey.png") as image:
        assert image.width > 1000


def test_more_seconds_try_only_the_undecided_and_fewer_deals_keep_the_rest(tmp_path, report_of):
    out = tmp_path / "out"
    old = [row(1), row(2, "unknown"), row(3, "lost"), row(4, "unknown", 9.0), row(6, "unknown")]
    fill(out, *old)
    report = report_of(out, "--deals=5", "--seconds=9")
    new = [each for each in kept(out) if each not in old]
    assert [(each.deal, each.allowed_s) for each in new] == [(2, 9), (5, 9)]
    assert [each["deal"] for each in surveys.rows(out)] == list("123456")
    assert "Deals 1 to 5: " in report
    assert "Undecided: 4." in report


def test_an_effort_is_recorded_and_only_more_tries_the_undecided_again(tmp_path, report_of):
    enough = row(3, "unknown", math.inf)._replace(allowed_effort=10**6)
    with open_folder(tmp_path, "Zebra", DESIGN, with_effort=True) as folder:
        for each in row(1), enough._replace(deal=2, allowed_effort=5), enough:
            folder.add(each)
        assert list(folder.unsettled(3, Budget(math.inf, 1024, 5))) == []
        assert list(folder.unsettled(3, Budget(1, 1024, 6))) == [2]
        assert list(folder.unsettled(3, Budget(1, 2048, 5))) == [2, 3]
        assert list(folder.unsettled(3, Budget(1, 1024))) == [2, 3]
    report = report_of(tmp_path, "--deals=3", "--effort=1000000")
    first, second, third = kept(tmp_path)
    assert (first, second[5:], third) == (row(1), enough[5:], enough)
    assert "Undecided: 3. More --effort" in report
    assert surveys.whole_lines(tmp_path)[2].endswith(",inf,1024,1000000")


def test_a_change_of_format_that_was_cut_short_is_finished(tmp_path):
    fill(tmp_path, row(1))
    about = tmp_path / "survey.json"
    about.write_text(about.read_text().replace('"format": 1', '"format": 2'))
    fill(tmp_path, row(2))
    assert [each["allowed_effort"] for each in surveys.rows(tmp_path)] == ["inf", "inf"]


def test_a_surveys_seconds_are_not_by_the_clock(monkeypatch):
    monkeypatch.setattr(time, "monotonic", itertools.count(step=1000).__next__)
    assert survey_deal(DESIGN, Budget(60, 64), 1).verdict != "unknown"


def test_a_full_disk_loses_no_row(tmp_path):
    resource = pytest.importorskip("resource")
    # The limit is on every file, a worker's shared memory too, so other rows make ours larger.
    out, later = tmp_path / "out", [row(deal) for deal in range(1001, 7001)]
    fill(out, *later)
    most = (out / "deals.csv").stat().st_size + 4096
    client = surveys.start(
        out,
        500,
        "--jobs",
        "1",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    stopped, cause = client.communicate()[1].splitlines()
    assert (client.returncode, cause) == (
        1,
        f"decktop: cannot write {out}/deals.csv: File too large",
    )
    done = len(kept(out)) - len(later)
    assert done > 0
    assert f"stopped with {done} of 500" in stopped


def test_without_the_extra_one_line_says_what_to_install(tmp_path):
    code = "import sys; sys.modules['matplotlib'] = None; from decktop.cli import main; main()"
    command = [sys.executable, "-c", code, "survey", "golf", "--deals", "1", "--out", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert 'pip install "decktop[lab]"' in result.stderr


def test_a_retry_that_is_cut_short_doubles_no_row(tmp_path):
    fill(tmp_path, row(1, "unknown"), row(2, "unknown"))
    fill(tmp_path, row(2, "lost", 5.0))
    assert [each["deal"] for each in surveys.rows(tmp_path)] == ["1", "2"]
    with open_folder(tmp_path, "Zebra", DESIGN) as folder:
        assert list(folder.rows()) == [row(1, "unknown"), row(2, "lost", 5.0)]
        assert list(folder.unsettled(3, Budget(1, 1024))) == [3]
        for more in Budget(1, 2048), Budget(9, 1024):
            assert list(folder.unsettled(3, more)) == [1, 3]
    assert not (tmp_path / "retried.csv").exists()


@pytest.mark.parametrize("tail", [b"2,wo", row(2).line()[:-2], b"2,won" + bytes(5000)], ids=len)
def test_a_torn_last_row_is_done_again(tmp_path, tail):
    fill(tmp_path, row(1))
    with (tmp_path / "deals.csv").open("ab") as file:
        file.write(tail)
    fill(tmp_path, row(3))
    assert kept(tmp_path) == [row(1), row(3)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_again_elsewhere_are_the_same_survey(tmp_path, encoding):
    fill(tmp_path, row(1))
    path = tmp_path / "deals.csv"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    fill(tmp_path, row(2))
    saved = f"// a note\n{DESIGN.content}".replace("\n", "\r\n").encode(encoding)
    assert kept(tmp_path, decode(saved, "renamed.cardz")) == [row(1), row(2)]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("survey.json", '{"format": 1, "design": "Golf", "digest": ""}', 'another design, "Golf"'),
        ("survey.json", '{"format": 3}', "a newer Decktop"),
        ("survey.json", "[]", "is damaged"),
        ("survey.json", None, "something other than a survey"),
        ("deals.csv", f"{HEADER}1,drawn,0,0,0,1,8\n", "deals.csv:2:1: .* is not a row"),
        ("deals.csv", f"{header(True)}1,won,0,0,0,1,8,nan\n", "deals.csv:2:1: .* is not a row"),
        ("deals.csv", HEADER.replace(",", ";"), "deals.csv:1:1: .* columns must be deal,verdict"),
    ],
)
def test_a_folder_that_does_not_fit_is_left_as_it_is(tmp_path, file, content, message):
    fill(tmp_path, row(1))
    (tmp_path / file).write_text(content) if content else (tmp_path / file).unlink()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match=message):
        kept(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_edited_design_is_refused(tmp_path):
    fill(tmp_path, row(1))
    with pytest.raises(InputError, match='another version of "Zebra"'):
        kept(tmp_path, Text("zebra.cardz", DESIGN.content.replace(": 4", ": 5")))


def test_resuming_a_longer_survey_takes_no_more_memory(tmp_path):
    def peak(deals):
        fill(path := tmp_path / str(deals))
        kept(path)  # which fills the caches that a first resumption would
        with (path / "deals.csv").open("ab") as file:
            file.writelines(row(deal).line() for deal in range(1, deals + 1))
        tracemalloc.start()
        try:
            with open_folder(path, "Zebra", DESIGN) as folder:
                assert list(folder.unsettled(deals + 1, Budget(1, 1024))) == [deals + 1]
                assert Findings("", folder.rows()).tally.won == deals
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(20_000) < 1.2 * peak(10_000)


def test_undecided_deals_widen_the_interval():
    verdicts = ["won"] * 80 + ["lost"] * 15 + ["unknown"] * 5
    findings = Findings("", (row(deal, each) for deal, each in enumerate(verdicts, 1)))
    assert findings.summary()["interval"] == pytest.approx([0.7112, 0.9069], abs=1e-4)
    assert findings.range_in_words() == "71.1% to 90.7%"
    assert [each.deal for each in findings.hardest] == list(range(95, 85, -1))
    assert findings.undecided == [96, 97, 98, 99, 100]


@pytest.mark.filterwarnings("error")
def test_one_undecided_deal_of_an_oddly_named_game_has_a_picture():
    assert png(survey_figure(Findings("$\\oops$ 花札", [row(1, "unknown")]))).startswith(b"\x89PNG")
