"""The hosts that are measured: a server on a new data folder, and the static site's files."""

import gzip
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.launch import Server
from tests.static_site import FileHost


@contextmanager
def scratch_server() -> Iterator[Server]:
    """Gives a server that is not yet started, and kills it at the end."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            yield server
        finally:
            server.kill()


def launch_seconds(server: Server) -> float:
    start = time.perf_counter()
    server.start()
    seconds = time.perf_counter() - start
    server.kill()
    return seconds


def gzipped_megabytes(site: FileHost, paths: Iterable[str]) -> float:
    """A bundle is compressed already."""
    files = {path: site.files[path] for path in paths}
    sizes = (
        len(it if path.endswith(".bin") else gzip.compress(it, 6)) for path, it in files.items()
    )
    return sum(sizes) / 1e6
