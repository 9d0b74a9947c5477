"""A real Dask scheduler and its workers on loopback, for tests and benchmarks."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Self

from tests.launch import free_port
from tests.waiting import wait_until

_PRIVATE = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class LoopbackCluster:
    def __init__(self, folder: Path, scheduler_path: str = "") -> None:
        self._folder, self._processes = folder, list[subprocess.Popen[bytes]]()
        port = str(free_port())
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start("scheduler", "--port", port, path=scheduler_path)

    def _start(self, role: str, *arguments: str, path: str) -> subprocess.Popen[bytes]:
        with (self._folder / f"{role}.log").open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, *_PRIVATE],
                env=os.environ
                | {"PYTHONPATH": path, "DASK_TEMPORARY_DIRECTORY": str(self._folder)},
                cwd=self._folder,
                stderr=log,
            )
        self._processes.append(process)
        return process

    def add_workers(
        self, count: int, threads: int = 1, path: str = "", has_nanny: bool = False
    ) -> list[subprocess.Popen[bytes]]:
        """Returns once they have joined. `path` is their PYTHONPATH."""

        def joined() -> int:
            return (self._folder / "worker.log").read_text("utf-8").count("Registered to:")

        (self._folder / "worker.log").touch()
        wanted = joined() + count
        nanny = "--nanny" if has_nanny else "--no-nanny"
        options = (self.address, nanny, "--nthreads", str(threads))
        workers = [self._start("worker", *options, path=path) for _ in range(count)]
        wait_until(lambda: joined() >= wanted)
        return workers

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
