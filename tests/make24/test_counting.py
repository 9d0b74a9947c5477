"""One saved game counts once, however often and wherever it is finished."""

from decktop import make24
from decktop.make24.hand import value_of
from tests.app import App
from tests.backups import back_up, restore
from tests.playing import move, play, save, view
from tests.runtime.test_timers import Player

TABLE = "tables/make24/own"


def finish(app, saved, hands, after_ms):
    """Opens a saved round, wins some hands of it, and ends it."""
    api = app.client
    api.post("saved-games", content=saved).raise_for_status()
    with Player(app):
        for _ in range(hands):
            app.now_ms += after_ms
            (solution, *_) = make24.solutions(map(value_of, view(api, TABLE)["cards"]))
            for made in ({"do": "type", "text": str(solution)}, {"do": "redraw"}):
                move(api, TABLE, made).raise_for_status()
        move(api, TABLE, {"do": "normal"}).raise_for_status()


def counted(app):
    (figures,) = app.client.get("statistics").json()
    scores = app.client.get("results/make24/timed").json()
    return figures["played"], [each["score"] for each in scores]


def test_a_round_finished_again_here_or_in_another_folder_counts_once(tmp_path):
    with App(tmp_path / "here") as here, App(tmp_path / "there") as there:
        move(here.client, play(here.client, "make24", 0), {"do": "timed"})
        saved = save(here.client, TABLE)
        finish(here, saved, hands=2, after_ms=1000)
        finish(here, saved, hands=1, after_ms=2000)
        assert counted(here) == (2, [2])
        finish(there, saved, hands=3, after_ms=3000)
    back_up(tmp_path / "there", tmp_path / "backup.zip")
    restore(tmp_path / "backup.zip", tmp_path / "here")
    with App(tmp_path / "here") as here:
        assert counted(here) == (3, [3])
        move(here.client, TABLE, {"do": "timed"})
        finish(here, save(here.client, TABLE), hands=3, after_ms=1000)
        assert counted(here)[1] == [3, 3]
