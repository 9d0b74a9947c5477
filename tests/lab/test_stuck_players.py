"""Players that never return, and the arena on a real cluster."""

import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

import decktop
from decktop.core.errors import InputError
from decktop.lab.arena.match import read_match
from decktop.lab.arena.standings import Standings
from decktop.lab.work.runner import open_runner
from decktop.workers import WorkerLost
from tests.clusters import LoopbackCluster
from tests.waiting import wait_until

pytestmark = pytest.mark.slow
thorough = pytest.mark.thorough
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")

SOURCE = str(Path(decktop.__file__).parents[1])
BOTS = """\
import os, pathlib, random, re, time
def stuck(function):
    def player(view):
        if not view.moves: return view.legal[0]
        pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
        function()
    return player
@stuck
def sums(): sum(range(10**18))
@stuck
def matches(): re.match("(a+)+$", "a" * 99 + "b")
@stuck
def reads(): os.read(os.pipe()[0], 1)
@stuck
def swallows():
    while True:
        try:
            while True: pass
        except BaseException: pass
def ponders(view):
    if len(view.moves) < 12: time.sleep(0.1)
    return view.legal[0]
def dies(view): os._exit(1)
def wanders(view):
    moves = {str(move): move for move in view.legal[:-1] or view.legal}
    return moves[random.choice(list(set(moves)))]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path / "own")
    yield
    for process in stuck_processes():  # only after a failure
        process.kill()


def stuck_processes():
    found = []
    for file in Path().glob("*.pid"):
        with suppress(psutil.NoSuchProcess):
            if (process := psutil.Process(int(file.stem))).status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def standings(player, seeds=1, seconds=60, **where):
    counted = Standings(read_match([player, "easy"], 1, "classic", seconds))
    with open_runner(**where, runs_users_code=True) as runner:
        list(counted.play(runner, range(1, seeds + 1), print))
    return counted.rows


@contextmanager
def arena(line):
    """Gives the command once its player is stuck."""
    command = [sys.executable, "-P", "-m", "decktop", "arena", *line.split()]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        try:
            wait_until(lambda: any(Path().glob("*.pid")))
            yield run
        finally:
            run.kill()


@pytest.mark.parametrize(
    "name",
    ["sums", *(pytest.param(name, marks=thorough) for name in ("matches", "reads", "swallows"))],
)
def test_a_stuck_player_is_named_and_stopped_at_the_first_try(name):
    with arena(f"bots:{name} easy --games 1 --seconds 0.3") as run:
        said = run.communicate(timeout=60)[1]
    place = f"bots:{name}, seed 1, seat 0, move 3"
    assert said == f"decktop: {place}: no answer in 0.3 s; --seconds allows more\n"
    assert run.returncode == 2
    assert len(list(Path().glob("*.pid"))) == 1
    assert not stuck_processes()


@thorough
def test_a_module_that_sticks_as_it_is_imported_is_stopped():
    shorter_wait = "import decktop.lab.work.supervisor as it; it._IMPORT_SECONDS = 0\n"
    Path("impatient.py").write_text(shorter_wait + "play = print")
    Path("endless.py").write_text("sum(range(10**18))")
    match = read_match(["impatient:play", "endless:play"], 1, "classic", 0.5)
    said = r"^endless:play, on import: no answer in 0\.5 s"
    with open_runner(1) as runner, pytest.raises(InputError, match=said):
        list(Standings(match).play(runner, range(1, 2), print))


@thorough
def test_the_limit_is_for_each_move_alone():
    assert standings("bots:ponders", seconds=0.6, jobs=1)[0].games == 2


@needs_signals
@pytest.mark.parametrize("name", ["SIGKILL", pytest.param("SIGINT", marks=thorough)])
def test_a_stuck_player_ends_with_the_command(name):
    seconds = "inf" if sys.platform == "linux" else 5
    with arena(f"bots:sums easy --games 9 --jobs 1 --seconds {seconds}") as run:
        run.send_signal(getattr(signal, name))
        wait_until(lambda: not stuck_processes())
        assert run.wait(60) == (130 if name == "SIGINT" else -signal.SIGKILL)


@thorough
@needs_signals
def test_a_stuck_player_ends_by_itself_if_nothing_else_can_end_it():
    with arena("bots:sums easy --games 1 --seconds 2") as run:
        run.send_signal(signal.SIGSTOP)
        assert stuck_processes()
        wait_until(lambda: not stuck_processes())


@pytest.mark.parametrize("has_nanny", [False, pytest.param(True, marks=thorough)])
def test_a_cluster_outlasts_a_stuck_player_and_counts_as_the_pool_does(tmp_path, has_nanny):
    with LoopbackCluster(tmp_path) as cluster:
        cluster.add_workers(1, threads=2, path=SOURCE, has_nanny=has_nanny)
        with pytest.raises(InputError, match=r"^bots:sums, seed 1, seat 0, move 3: no answer"):
            standings("bots:sums", seconds=0.3, scheduler=cluster.address)
        assert not stuck_processes()
        rows = standings("bots:wanders", 30, scheduler=cluster.address)
    assert rows == standings("bots:wanders", 30, jobs=1)
    assert 0 < rows[0].wins < rows[0].games == 60
    assert (tmp_path / "worker.log").read_text("utf-8").count("Registered to:") == 1


@thorough
@needs_signals
def test_a_cluster_is_left_as_it_was_found(tmp_path):
    def is_tidy():
        return len(psutil.Process(worker.pid).children()) == 1  # Python's resource tracker

    with LoopbackCluster(tmp_path) as cluster:
        (worker,) = cluster.add_workers(1, threads=2, path=SOURCE)
        for ending in (signal.SIGINT, signal.SIGKILL):
            line = f"bots:sums easy --games 9 --seconds inf --scheduler {cluster.address}"
            with arena(line) as run:
                run.send_signal(ending)
                run.wait(60)
                wait_until(lambda: is_tidy() and not stuck_processes())
            for file in Path().glob("*.pid"):
                file.unlink()
        with pytest.raises(WorkerLost, match="bots:dies ends its process"):
            standings("bots:dies", scheduler=cluster.address)
        assert standings("bots:wanders", 5, scheduler=cluster.address)[0].games == 10
        Path("bots.py").write_text("def wanders(view): raise KeyError('edited')")
        with pytest.raises(InputError, match="edited"):
            standings("bots:wanders", 5, scheduler=cluster.address)
        wait_until(is_tidy)
        assert worker.poll() is None
