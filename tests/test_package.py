import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
        entry_points = archive.read(next(n for n in packed if n.endswith("entry_points.txt")))
    files = (p for p in (ROOT / "src").rglob("*") if p.is_file() and p.suffix != ".pyc")
    assert {file.relative_to(ROOT / "src").as_posix() for file in files} <= packed
    assert {
        "decktop/py.typed",
        "decktop/web/index.html",
        "decktop/patience/catalogue/gaps.cardz",
    } <= packed
    assert b"decktop = decktop.cli:main" in entry_points
