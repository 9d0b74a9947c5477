"""The static site on a plain file host, for tests and benchmarks."""

import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type

from filelock import FileLock
from platformdirs import user_cache_path

from decktop.hosts.browser.site.build import build

SUB_PATH = "/some/folder/"


@cache
def built_site() -> dict[str, bytes]:
    """Of two processes, the second waits, and finds the slow steps in the builder's cache."""
    with FileLock(user_cache_path("Decktop", appauthor=False, ensure_exists=True) / "tests.lock"):
        return build({})


class FileHost:
    """Serves files below a sub-path on loopback, with no header but their type and length."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.headers: dict[str, str] = {}
        self.asked: list[str] = []
        self.is_down = False
        host = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self) -> None:
                if host.is_down:
                    self.close_connection = True
                    return
                path = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
                host.asked.append(path)
                content = host.files.get(path)
                self.send_response(404 if content is None else 200)
                self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(content or b"")))
                for name, value in host.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content or b"")

            def log_message(self, *_: object) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *_: object) -> None:
                """A tab that is closed hangs up in mid-answer."""

        self._server = Server(("127.0.0.1", 0), Handler)
        self.port = self._server.server_port
        self.link = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self) -> "FileHost":
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
