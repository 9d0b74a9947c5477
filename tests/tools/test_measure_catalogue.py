import json

import pytest

from decktop import patience
from decktop.patience.odds import MEASURED, read_measurements
from tools import measure_catalogue
from tools.measure_catalogue import measure

pytestmark = pytest.mark.slow


def measured(name, seconds):
    return measure(patience.load(name)._rules, seconds)


def test_a_game_with_no_choices_has_equal_figures_from_many_deals():
    clock = measured("clock", 1)
    assert clock.has_chance
    assert (clock.won, clock.lost) == (clock.played_won, clock.played - clock.played_won)
    assert clock.played > 100
    assert clock.played_won / clock.played == pytest.approx(1 / 13, abs=0.04)


def test_an_open_game_has_only_the_solvers_figure():
    found = measured("bakers-game", 0.2)
    assert not found.has_chance
    assert (found.played, found.played_won) == (found.won + found.lost + found.unknown, found.won)


def test_a_slow_game_gets_longer_and_good_play_goes_on_once_the_solver_has_had_its_share():
    found = measured("golf", 0.4)
    assert found.played == 24 > found.won + found.lost + found.unknown > 0
    assert found.label


@pytest.mark.thorough
def test_the_counts_go_by_effort_and_not_by_the_clock():
    assert measured("tri-peaks", 0.2) == measured("tri-peaks", 0.2)


def test_only_what_is_missing_changed_or_thin_is_measured_again(tmp_path, capsys, monkeypatch):
    few = dict.fromkeys(["clock", "free-table", "freecell", "golf", "tri-peaks"])
    monkeypatch.setattr(patience, "catalogue", lambda: few)
    path, counts = tmp_path / "measured.json", json.loads(MEASURED.read_bytes())
    del counts["clock"]
    counts["freecell"]["rules"] = "of another text"
    counts["tri-peaks"]["seconds"] = 0.001
    path.write_text(json.dumps(counts))

    def run(*names):
        measure_catalogue.main([*names, "--seconds", "0.01", "--workers", "1"], path)
        return {line.partition(":")[0] for line in capsys.readouterr().out.splitlines()}

    assert run() == {"clock", "freecell", "tri-peaks"}
    assert run() == set()
    assert run("clock") == {"clock"}
    assert list(read_measurements(path)) == ["clock", "freecell", "golf", "tri-peaks"]
    assert read_measurements(path)["golf"] == read_measurements(MEASURED)["golf"]
    with pytest.raises(SystemExit):
        run("no-such-game")
