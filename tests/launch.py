"""Runs the real `decktop` command in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path

DECKTOP = (sys.executable, "-m", "decktop")


class Server:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.port = 0
        self.process: subprocess.Popen[str] | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def start(self, *arguments: str | Path) -> "Server":
        """A second start takes the same port, as a page that is waiting would need."""
        options = ("--data", self.data, "--port", str(self.port), "--no-browser")
        self.process = subprocess.Popen(
            [*DECKTOP, *arguments, *options], stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout
        line = self.process.stdout.readline()
        ready = re.fullmatch(r"Decktop is ready at http://127\.0\.0\.1:(\d+)/\n", line)
        assert ready, f"the server printed {line!r}"
        self.port = int(ready[1])
        return self

    def launch_again(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        command = [*DECKTOP, *arguments, "--data", self.data, "--no-browser"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None
