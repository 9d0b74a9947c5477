"""`decktop serve --watch` follows a design however an editor saves it."""

import subprocess

from decktop import patience
from tests.launch import DECKTOP

GOLF = patience.catalogue()["golf"].read_text("utf-8")


def test_each_save_is_dealt_once_and_quitting_ends_the_watch(server, tmp_path):
    file, backup = tmp_path / "a.cardz", tmp_path / "a.cardz~"
    file.write_text(GOLF, "utf-8")
    command = [*DECKTOP, file, "--watch", "--data", server.data, "--port", "0", "--no-browser"]
    server.process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    said = server.process.stderr.readline
    assert ("watching" in said(), "on the table" in said()) == (True, True)
    server.port = int((server.data / "port").read_text())

    file.rename(backup)
    file.write_text(GOLF.replace('"Golf"', '"Links"'), "utf-8")
    assert "on the table" in said()
    titles = [each["title"] for each in server.api().get("designs").json() if each["yours"]]
    assert titles == ["Links"]

    file.touch()
    file.unlink()
    assert "cannot be read" in said()
    server.api().post("desktop/quit")
    assert (server.process.stderr.read(), server.process.wait(20)) == ("", 0)
