"""Builds Decktop, installs it as a user would, and uses it from there."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from itertools import product
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from decktop import patience

ROOT = Path(__file__).resolve().parent.parent
PINS = [f"--constraints={ROOT}/requirements/{group}.txt" for group in ("run", "lab", "proof")]
BUILD_PINS = f"--build-constraints={ROOT}/requirements/run.txt"

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def output(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(environment, *arguments):
    """`./check` has left the pinned packages in uv's cache, so this seldom needs the network."""
    command = (find_uv_bin(), "pip", "install", "--python", environment, *PINS, BUILD_PINS)
    if run(*command, "--offline", *arguments).returncode:
        output(*command, "--system-certs", *arguments)


def find_python(version):
    """Among the system's, uv's and pyenv's."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    builds = pyenv.glob(f"versions/{version}.*/bin") if os.access(pyenv, os.X_OK) else []
    folders = [*map(str, builds), *os.get_exec_path()]
    env = os.environ | {"PATH": os.pathsep.join(folders)}
    found = run(find_uv_bin(), "python", "find", "--no-project", version, env=env).stdout.strip()
    return found or pytest.fail(f"Python {version} is not installed")


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix() for path in files}


def build(target, project, folder):
    output(sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder, cwd=project)
    return next(folder.iterdir())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The source distribution, unpacked."""
    folder = tmp_path_factory.mktemp("source")
    with tarfile.open(build("sdist", ROOT, tmp_path_factory.mktemp("sdist"))) as archive:
        for member in archive:
            path = folder / member.name.partition("/")[2]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.extractfile(member).read())
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    return build("wheel", source, tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def git_url(source, tmp_path_factory):
    """A repository of its own, so that what is not yet committed here is tested too."""
    folder = shutil.copytree(source, tmp_path_factory.mktemp("git") / "decktop")
    (folder / "PKG-INFO").unlink()
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@localhost")
    for action in (["init"], ["add", "."], ["commit", "--message=Test"]):
        output(*git, *action, env=env)
    return f"git+{folder.as_uri()}"


def test_the_distributions_hold_the_package_and_no_more(source, wheel):
    top = {"src", "docs", "README.md", "LICENSE", "pyproject.toml", "PKG-INFO", ".gitignore"}
    assert {path.name for path in source.iterdir()} == top
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == files_in(ROOT / "src")
    assert {"decktop/py.typed", "decktop/web/index.html"} <= packed


def pytest_generate_tests(metafunc):
    if "origin" in metafunc.fixturenames:
        installs = [("{}.{}".format(*sys.version_info), "wheel")]
        if metafunc.config.getoption("release"):
            installs = [*product(("3.11", "3.13"), ("wheel", "git_url"))]
        metafunc.parametrize(("version", "origin"), installs)


def test_a_clean_install_plays_solves_and_shares(
    version, origin, request, tmp_path, monkeypatch, server, share
):
    environment = tmp_path / "environment"
    output(find_uv_bin(), "venv", "--no-project", "--python", find_python(version), environment)
    package = request.getfixturevalue(origin)
    install(environment, package)
    decktop = shutil.which("decktop", path=environment / ("Scripts" if os.name == "nt" else "bin"))
    monkeypatch.setattr("tests.launch.DECKTOP", (decktop,))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.chdir(tmp_path)
    for stray in ("random.py", "socket.py"):
        Path(stray).write_text("raise SystemExit('imported from the working folder')")

    server.start("--share-host", "127.0.0.1", "--share-port", "0")
    with httpx.Client(
        base_url=server.url, headers=server.headers, trust_env=False, timeout=60
    ) as owner:
        assert "<title>Decktop" in owner.get("/").text
        setup = {"design": patience.catalogue()["golf"].read_text("utf-8")}
        owner.put("api/tables/patience/test", json={"setup": setup}).raise_for_status()
        move = {"after": 0, "move": {"do": "play", "move": "stock"}}
        assert owner.post("api/tables/patience/test/moves", json=move).json()["moves"] == 1

    party = share(server)
    guest = party.join("Ann")
    party.deal()
    mover, other = (party.owner, guest) if party.owner.view["legal"] else (guest, party.owner)
    before = other.view
    assert mover.play() is None
    assert other.catch_up() != before
    assert party.public.get(party.link).status_code == 200

    games = [patience.load("golf").deal(seed) for seed in (1, 2)]
    Path("deals.jsonl").write_text("\n".join(json.dumps(game.position()) for game in games))
    solved = output(decktop, "solve", "golf", "--positions=deals.jsonl", "--jobs=2", "--json")
    verdicts = [json.loads(line)["verdict"] for line in solved.splitlines()]
    assert verdicts == [patience.solve(game).verdict for game in games]

    survey = run(decktop, "survey", "golf", "--deals=1", "--out=survey")
    assert (survey.returncode, "decktop[lab]" in survey.stderr) == (1, True)
    if origin == "wheel":
        install(environment, "--dry-run", f"{package}[lab,proof]")
