import os
import signal
import socket
import subprocess
from http.client import HTTPConnection

import pytest

from decktop import patience
from tests.launch import DECKTOP
from tests.patience.commands import command_line  # noqa: F401

GOLF = patience.catalogue()["golf"]


def test_a_second_launch_hands_its_file_to_the_first(server):
    again = server.start().launch_again(GOLF)
    assert (again.returncode, again.stdout) == (0, f"Decktop is ready at {server.link}\n")
    designs = server.api().get("designs").json()
    assert [design["file"] for design in designs if design["yours"]] == ["golf.cardz"]


def test_quit_stops_the_server(server):
    server.start().api().post("desktop/quit").raise_for_status()
    assert server.process.wait(timeout=20) == 0


def test_quit_stops_a_search_without_a_traceback(server, capfd):
    design = patience.catalogue()["spider-four-suits"].read_text("utf-8")
    with server.start().api() as api:
        api.put("tables/patience/hard", json={"setup": {"design": design}}).raise_for_status()
        asking = HTTPConnection("127.0.0.1", server.port)
        asking.request("POST", "/api/patience/hard/outlook", headers=server.headers)
        api.get("tables/patience/hard")
        api.post("desktop/quit")
    assert (asking.getresponse().status, server.process.wait(timeout=20)) == (409, 0)
    asking.close()
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
def test_ctrl_c_stops_the_server(server):
    server.start().process.send_signal(signal.SIGINT)
    assert server.process.wait(timeout=20) == 0


def test_a_restart_takes_the_last_port_so_that_an_open_page_finds_it(server):
    url = server.start().link
    server.kill()
    command = [*DECKTOP, "--data", server.data, "--no-browser"]
    server.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert server.process.stdout.readline() == f"Decktop is ready at {url}\n"


def test_a_port_in_use_is_named(decktop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, err = decktop("serve", f"--port={port}", "--data=data", "--no-browser")
    assert code == 1
    assert err.startswith(f"decktop: cannot listen on port {port}")


def test_a_data_folder_that_is_a_file_is_named(decktop, tmp_path):
    (file := tmp_path / "file").touch()
    code, _, err = decktop(f"--data={file}", "--no-browser")
    assert code == 1
    assert err.startswith(f"decktop: cannot use the data folder {file}")


@pytest.mark.parametrize(("content", "words"), [(None, "cannot be read"), ("{", "ends too soon")])
def test_a_bad_file_starts_nothing(decktop, tmp_path, content, words):
    if content:
        (tmp_path / "bad.cardz").write_text(content)
    code, out, err = decktop("bad.cardz", "--data=data", "--no-browser")
    assert (code, out) == (2, "")
    assert words in err
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("options", "code", "reason"),
    [
        (["--public-url", "example.com"], 2, "--public-url example.com: expected"),
        (["--allow-origin", "https://example.com/page"], 2, "expected a site"),
        (["--share", "--share-host", "127.0.0.1"], 1, "choose another with --share-port"),
    ],
)
def test_a_bad_option_for_sharing_is_explained(server, options, code, reason):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ports = "--port", "0", "--share-port", str(taken.getsockname()[1])
        result = server.launch_again(*options, *ports)
    assert (result.returncode, result.stdout) == (code, "")
    assert reason in result.stderr
    assert "Traceback" not in result.stderr
