"""Runs one target under libFuzzer.

A target is a module with `seeds()`, which gives sound inputs, and `run(data)`, which may raise
`InputError`. `SOURCES` names the folders whose string constants make its dictionary.
"""

import ast
import importlib
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from hashlib import sha1
from pathlib import Path

import atheris  # type: ignore[import-untyped, import-not-found, unused-ignore]

from benchmarks.fuzz.mutation import Mutator

SLOW_SECONDS = 2
"""Of CPU, with coverage counted, which itself costs about threefold."""
_PACKAGE = Path(__file__).parents[2] / "src/decktop"


def words(sources: Iterable[str]) -> list[str]:
    files = (file for source in sources for file in _PACKAGE.glob(f"{source}.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    return sorted(text for text in texts if 0 < len(text) < 25 and text.isprintable())


class Recorder:
    """Keeps the shortest input for each place at which something went wrong."""

    def __init__(self, run: Callable[[bytes], object], folder: Path) -> None:
        from decktop.core.errors import InputError

        self._run, self._folder, self._allowed = run, folder, InputError
        self._runs, self._slowest, self._tallied_at = 0, float(SLOW_SECONDS), 0.0

    def __call__(self, data: bytes) -> None:
        self._runs += 1
        started = time.process_time()
        try:
            try:
                self._run(data)
            except self._allowed as error:
                str(error).encode(errors="backslashreplace")
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            name = f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            self._keep(name, data, traceback.format_exc(limit=-20))
        if (took := time.process_time() - started) > self._slowest:
            self._slowest = took
            self._keep(f"slow-{self._runs}", data, f"{took:.1f} s")
        if started - self._tallied_at > 0.2:
            self._tallied_at = started
            (self._folder / "runs.json").write_text(str(self._runs))

    def _keep(self, name: str, data: bytes, account: str) -> None:
        file = self._folder / "findings" / name
        if not file.exists() or len(data) < file.stat().st_size:
            file.write_bytes(data)
            file.with_suffix(".txt").write_text(account, errors="backslashreplace")


def main(name: str, folder: Path, seconds: int) -> None:
    with atheris.instrument_imports(include=["decktop", "PIL"]):
        target = importlib.import_module(f"benchmarks.fuzz.{name}")
    corpus, findings, dictionary = folder / "corpus", folder / "findings", folder / "dictionary"
    corpus.mkdir(exist_ok=True)
    findings.mkdir(exist_ok=True)
    seeds, known = list(target.seeds()), words(target.SOURCES)
    for seed in seeds:
        (corpus / sha1(seed).hexdigest()).write_bytes(seed)
    spelt = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in known)
    dictionary.write_text("".join(f'"{word}"\n' for word in spelt))
    options = [
        f"-dict={dictionary}",
        f"-artifact_prefix={findings}/",
        f"-max_total_time={seconds}",
        f"-max_len={max(4096, 2 * max(map(len, seeds)))}",
        "-timeout=120",
        "-report_slow_units=120",
        "-rss_limit_mb=2048",
    ]
    # Looked up late, since `Fuzz` replaces it.
    mutator = Mutator(seeds, known, lambda data, most: atheris.Mutate(data, most))  # noqa: PLW0108
    atheris.Setup(
        [name, str(corpus), *options], Recorder(target.run, folder), custom_mutator=mutator
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
