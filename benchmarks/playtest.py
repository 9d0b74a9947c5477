"""How long the studio's playtest of 200 deals takes on a real server, and what it finds."""

import json
import time

from benchmarks.serving import scratch_server
from decktop import patience
from tests.launch import Server

GAMES = ("freecell", "gaps", "klondike", "spider-four-suits")


def playtest(server: Server, game: str) -> str:
    text = patience.catalogue()[game].read_text("utf-8")
    started = time.perf_counter()
    answer = server.api().post("playtests", json={"text": text}).raise_for_status()
    seconds, found = time.perf_counter() - started, json.loads(answer.text.splitlines()[-1])
    counts = ", ".join(f"{found[result]} {result}" for result in ("won", "lost", "undecided"))
    well, aimless = found["goodPlay"]["won"], found["aimlessPlay"]["won"]
    return f"{seconds:.0f} s; {counts}; good play won {well}, and aimless play {aimless}"


def main() -> None:
    with scratch_server() as server:
        server.start()
        for game in GAMES:
            print(f"{game}: {playtest(server, game)}", flush=True)


if __name__ == "__main__":
    main()
