"""Surveys and sweeps from Python, and how their results are shown."""

import json
import pickle
import signal
import subprocess
import sys
import weakref
from pathlib import Path
from types import SimpleNamespace

import pytest

from decktop import lab, patience
from decktop.core import jsonc
from decktop.core.intervals import winnability
from decktop.core.text import Text
from decktop.lab.survey import running
from tests.lab import surveys
from tests.patience.commands import command_line  # noqa: F401

pytestmark = pytest.mark.usefixtures("threaded")

ZEBRA = jsonc.Document(Text("zebra", surveys.ZEBRA.read_text())).value
ZEBRA["depots"][2]["repeat"] = {"by": "columns", "2": 2, "3": 3, "4": 4}
ZEBRA["depots"][1]["acceptRule"]["suit"] = {"by": "won", "true": "AlternateColor", "false": "Any"}
ZEBRA["options"] = {
    "columns": {"label": "Columns", "default": 4, "choices": {n: n for n in "234"}},
    "won": {"label": "Stripes", "default": True},
}


def verdicts(deals, **options):
    design = patience.load(ZEBRA, options)
    return [patience.solve(design.deal(deal)).verdict for deal in range(1, deals + 1)]


def test_a_survey_of_a_loaded_design_keeps_its_options_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    survey = lab.run_survey(patience.load(ZEBRA, {"columns": 2}), deals=30)
    expected = verdicts(30, columns=2)
    assert expected != verdicts(30)
    assert [(row["deal"], row["verdict"]) for row in survey.rows] == list(enumerate(expected, 1))
    counts = expected.count("won"), expected.count("lost"), 0
    assert (survey.won, survey.lost, survey.unknown) == counts
    assert survey.interval == winnability(*counts)
    assert repr(survey).startswith(f"<Survey 'Zebra (columns: 2)': {counts[0]} won, ")
    assert pickle.loads(pickle.dumps(survey)).rows == survey.rows
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_sweep_resumes_without_a_folder(tmp_path, monkeypatch):
    solved, solve = [], running.survey_deal

    def interrupting(*arguments):
        solved.append(arguments[-1])
        if len(solved) == 4:
            raise KeyboardInterrupt
        return solve(*arguments)

    monkeypatch.setattr(running, "survey_deal", interrupting)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(KeyboardInterrupt, match="the same call resumes"):
        lab.run_sweep(ZEBRA, {"columns": [2, 3]}, deals=2)
    assert list(tmp_path.iterdir()) == []  # or a kill would leave it there
    sweep = lab.run_sweep(ZEBRA, {"columns": [2, 3]}, deals=2)
    assert len(solved) <= 6
    assert [row["verdict"] for row in sweep.surveys[3].rows] == verdicts(2, columns=3)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_an_interrupt_that_python_drops_in_a_finalizer_stops_a_sweep(tmp_path, monkeypatch):
    def interrupt_in_a_finalizer(*_):
        weakref.finalize(set(), signal.raise_signal, signal.SIGINT)

    monkeypatch.setattr(lab.Survey, "_figure", interrupt_in_a_finalizer)
    monkeypatch.setattr(running, "write_findings", lambda *_: None)
    with pytest.raises(KeyboardInterrupt, match=r"0 of 2 deals done in .*columns=3"):
        lab.run_sweep(ZEBRA, {"columns": [2, 3]}, deals=2, out=tmp_path)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_designs_warning_points_at_the_caller():
    with pytest.warns(patience.PlayWarning, match="colour") as caught:
        lab.run_survey(ZEBRA | {"colour": 1}, deals=1)
    assert [warning.filename for warning in caught] == [__file__]


def test_a_tilde_is_the_home_folder():
    assert running.folder_of("~/out") == Path.home() / "out"


def test_without_its_rows_a_survey_has_the_same_counts():
    survey = lab.run_survey(ZEBRA, deals=30, keep_rows=False)
    assert survey.won == verdicts(30).count("won")
    with pytest.raises(ValueError, match="keep_rows=False"):
        _ = survey.rows


def test_a_sweep_of_two_options_surveys_the_same_deals_with_each_pair():
    sweep = lab.run_sweep(ZEBRA, {"columns": [4, "2"], "won": [True, False]}, deals=20)
    assert list(sweep.surveys) == [(4, True), (4, False), (2, True), (2, False)]
    for row, ((columns, won), survey) in zip(sweep.rows, sweep.surveys.items(), strict=True):
        assert [each["verdict"] for each in survey.rows] == verdicts(20, columns=columns, won=won)
        assert (row["columns"], row["option_won"], row["won"]) == (columns, won, survey.won)
    line = next(each for each in sweep.plot().axes[0].lines if each.get_label() == "won=true")
    assert list(line.get_ydata()) == [sweep.surveys[n, True].won / 20 for n in (2, 4)]


@pytest.mark.slow
def test_the_command_resumes_a_sweep_that_python_began(decktop, tmp_path):
    (tmp_path / "zebra.cardz").write_text(json.dumps(ZEBRA))
    first = lab.run_survey(ZEBRA, options={"columns": 2}, deals=5, out="out/columns=2")
    begun = surveys.whole_lines(tmp_path / "out/columns=2")
    command = ("survey", "zebra.cardz", "--deals=9", "--out=out", "--sweep", "columns=2", "--json")
    code, output, errors = decktop(*command)
    (survey,) = json.loads(output)["surveys"]
    assert (code, errors, survey["options"]) == (0, "", {"columns": 2})
    assert (first.deals, survey["won"]) == (5, verdicts(9, columns=2).count("won"))
    assert surveys.whole_lines(tmp_path / "out/columns=2")[:6] == begun
    assert (tmp_path / "out/summary.json").exists()
    assert (tmp_path / "out/sweep.png").read_bytes().startswith(b"\x89PNG")

    code, _, errors = decktop(*command[:4], "--sweep=columns=3,2", "--set=won=false")
    assert (code, "holds a survey of another design" in errors) == (2, True)
    assert not (tmp_path / "out/columns=3").exists()
    code, _, errors = decktop(*command[:3], "--out=out/columns=2", "--sweep=columns=3")
    assert (code, "holds something other than a sweep" in errors) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--sweep columns=2,../3", 'is one of 2, 3, 4, not "../3"'),
        ("--sweep colums=2", 'did you mean "columns"?'),
        ("--sweep won=true,TRUE", "has won=true twice"),
        ("--sweep columns=2,", "--sweep takes OPTION=CHOICES"),
        ("--sweep columns=2 --sweep columns=3", 'names "columns" twice'),
        ("--sweep columns=2 --set columns=3", "both set and swept"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_work(decktop, tmp_path, threaded, arguments, message):
    (tmp_path / "zebra.cardz").write_text(json.dumps(ZEBRA))
    code, _, errors = decktop("survey", "zebra.cardz", "--deals=1", "--out=out", *arguments.split())
    assert (code, message in errors, threaded) == (2, True, [])
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("sweep", "changes", "message"),
    [
        ({"columns": "23"}, {}, "needs a list of choices"),
        ({"columns": 2}, {}, "needs a list of choices"),
        ("columns", {}, "a sweep is a dict"),
        ({"columns": [2]}, {"deals": 2.5}, "deals must be a whole number"),
        ({"columns": [2]}, {"memory": "1G"}, "memory must be a number"),
        ({"columns": [2]}, {"jobs": 0}, "jobs must be a whole number"),
    ],
)
def test_bad_arguments_are_named(sweep, changes, message):
    with pytest.raises(ValueError, match=message):
        lab.run_sweep(ZEBRA, sweep, **{"deals": 1} | changes)


def test_a_notebook_gets_a_bar_a_table_and_each_figure_once(monkeypatch):
    shown, hooks = [], []

    def display(value, **_):
        shown.append(value)
        return SimpleNamespace(update=display)

    events = SimpleNamespace(
        register=lambda _, hook: hooks.append(hook), unregister=lambda _, hook: hooks.remove(hook)
    )
    shell = SimpleNamespace(kernel=None, events=events)
    ipython = SimpleNamespace(get_ipython=lambda: shell, version_info=(9, 0))
    monkeypatch.setitem(sys.modules, "IPython", ipython)
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=display))
    survey = lab.run_survey(ZEBRA | {"name": "<b>Z"}, deals=3)
    assert shown[0]["text/html"].startswith('&lt;b&gt;Z <progress value="0" max="3">')
    assert shown[-1]["text/html"] == ""
    assert "&lt;b&gt;Z, deals 1 to 3" in survey._repr_html_()

    shown.clear()
    kept, last = survey.plot(), survey.plot()
    last._repr_mimebundle_()  # as the value of the cell
    for hook in hooks.copy():
        hook()
    assert (shown, hooks) == ([kept], [])


@pytest.mark.slow
def test_a_script_needs_no_guard_and_a_pipe_gets_no_bar(tmp_path):
    (script := tmp_path / "study.py").write_text(
        "from decktop import lab\n"
        "print('begun')\n"
        f"zebra = {ZEBRA}\n"
        "result = lab.evaluate(zebra, lambda view, moves: moves[0], deals=9, against=(), jobs=1)\n"
        "print(result.won)\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == (f"begun\n{verdicts(9).count('won')}\n", "")
