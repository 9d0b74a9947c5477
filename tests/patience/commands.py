"""Runs the command line in this process, which saves starting Python for each test."""

import pytest

from decktop.cli import main


@pytest.fixture(name="decktop")
def command_line(monkeypatch, capsys, tmp_path):
    """Gives the exit code, standard output and standard error. It runs in `tmp_path`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["decktop", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run
