import logging
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path

import pytest
import wasmtime

from decktop.core.errors import InputError
from decktop.core.text import Text
from decktop.lab.survey.job import survey_deal
from decktop.lab.work import cluster as clusters
from decktop.lab.work.runner import open_runner
from decktop.patience import catalogue
from decktop.patience.budget import Budget
from tests.clusters import LoopbackCluster
from tests.lab import jobs, surveys
from tests.launch import free_port
from tests.waiting import wait_until

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]


def hiding_decktop(folder):
    """For a PYTHONPATH on which the package is empty."""
    (folder / "elsewhere/decktop").mkdir(parents=True)
    (folder / "elsewhere/decktop/__init__.py").touch()
    return folder / "elsewhere"


@pytest.mark.thorough
def test_a_survey_outlasts_its_workers_and_its_client(tmp_path):
    out = tmp_path / "out"
    with LoopbackCluster(tmp_path, str(hiding_decktop(tmp_path))) as cluster:
        first, _ = cluster.add_workers(2, threads=2, path=str(ROOT))
        with open_runner(scheduler=cluster.address) as runner:
            assert next(runner.run(partial(jobs.linger, tmp_path), [0, 1])) == (0, None)
        wait_until((tmp_path / "cancelled").exists)

        options = ("--scheduler", cluster.address)
        with surveys.endless(out, *options) as client:
            client.send_signal(signal.SIGINT)
            assert client.communicate()[1].strip().endswith("the same command resumes")
        with surveys.endless(out, *options) as client:
            client.kill()
        kept = surveys.whole_lines(out)
        client = surveys.start(out, surveys.last_deal(out) + 4000, *options)
        surveys.wait_for_more_rows(out, client)
        first.kill()
        surveys.assert_complete(out, surveys.summary_of(client))
        assert set(kept) <= set(surveys.whole_lines(out))


def test_a_cluster_that_cannot_do_the_work_says_why(tmp_path, monkeypatch):
    elsewhere, told = hiding_decktop(tmp_path), []
    (metadata := elsewhere / "decktop-0.dist-info/METADATA").parent.mkdir()
    metadata.write_text("Name: decktop\nVersion: 0.0.1\n")
    monkeypatch.setattr(clusters, "_VACANT_SECONDS", 0)
    with (
        LoopbackCluster(tmp_path) as cluster,
        open_runner(scheduler=cluster.address, tell=told.append) as runner,
    ):
        with monkeypatch.context() as patch:
            patch.setattr(clusters, "_PYTHON", "3.0")
            with pytest.raises(OSError, match=r"has Python 3\.\d+; every machine needs 3\.0$"):
                list(runner.run(abs, [1]))
        with pytest.raises(OSError, match="has no workers; start one with: dask worker tcp"):
            list(runner.run(abs, [1]))
        assert len(told) == 1
        cluster.add_workers(1, path=str(elsewhere))
        with pytest.raises(OSError, match=r"worker at tcp://127.* has Decktop 0\.0\.1; every"):
            list(runner.run(abs, [1]))
        metadata.write_text(f"Name: decktop\nVersion: {version('decktop')}\n")
        with pytest.raises(OSError, match="lacks Decktop"):
            list(runner.run(abs, [1]))
        cluster.scheduler.kill()
        with pytest.raises(OSError, match="has stopped answering"):
            list(runner.run(abs, [1]))


def test_an_address_must_lead_to_a_scheduler(monkeypatch, caplog):
    monkeypatch.setattr(clusters, "_ANSWER_SECONDS", 0.2)
    address = f"tcp://127.0.0.1:{free_port()}"
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client")]
    monkeypatch.setattr(loggers[0], "handlers", [caplog.handler])
    with pytest.raises(OSError, match=f"no Dask scheduler answers at {address}"):
        open_runner(scheduler=address).__enter__()
    assert caplog.records == []
    assert all(logger.isEnabledFor(logging.ERROR) for logger in loggers)
    for wrong in ("", "127.0.0.1", "http://127.0.0.1:1", "tcp://127.0.0.1:port"):
        with pytest.raises(InputError, match="looks like tcp://HOST:8786"):
            open_runner(scheduler=wrong).__enter__()
    with pytest.raises(InputError, match="not both"):
        open_runner(2, address).__enter__()


def test_threads_that_start_together_compile_once_and_solve_as_one_does(monkeypatch):
    modules, module = [], wasmtime.Module

    def slow_module(*arguments):
        time.sleep(0.1)
        modules.append(module(*arguments))
        return modules[-1]

    def solved(deal):
        return survey_deal(design, Budget(60, 1024), deal)[:4]

    design = Text("threads.cardz", catalogue()["eight-off"].read_text("utf-8"))
    monkeypatch.setattr(wasmtime, "Module", slow_module)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(solved, range(20))) == list(map(solved, range(20)))
    assert len(modules) == 1
