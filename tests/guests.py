"""Programs that sit at shared tables."""

import json
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Player:
    """One socket at a table, which keeps all that it is sent."""

    def __init__(self, url, token=None, **options):
        self.url, self.token, self.heard = url, token, []
        self.view, self.moves = None, 0
        self._stack = ExitStack()
        address = url.replace("http", "ws", 1)
        self.socket = self._stack.enter_context(
            connect(address, proxy=None, max_queue=None, **options)
        )
        if token:
            self.send({"type": "sit", "token": token})
        self.until(lambda message: message["type"] in ("view", "gone"))

    def send(self, message):
        self.socket.send(json.dumps(message))

    def until(self, is_awaited):
        while True:
            message = json.loads(self.socket.recv(timeout=10))
            self.heard.append(message)
            if message["type"] == "view":
                self.view, self.moves = message["view"], message["moves"]
            if is_awaited(message):
                return message

    def next(self, kind):
        return self.until(lambda message: message["type"] == kind)

    def catch_up(self):
        self.socket.send('{"type":"ping"}')
        self.next("pong")
        return self.view

    def do(self, what, **more):
        """Makes a move, and gives the reason if it is refused."""
        self.send({"type": "move", "after": self.moves, "move": {"do": what, **more}})
        answer = self.until(lambda m: m.get("isYours") or m["type"] in ("refused", "gone"))
        return answer["reason"]["en"] if answer["type"] == "refused" else None

    def play(self, move=None):
        return self.do("play", at=self.view["at"], move=move or self.view["legal"][0])

    def close(self):
        with suppress(ConnectionClosed):
            self._stack.close()


class Party:
    """A shared table with its owner seated."""

    def __init__(self, server, path="shared", **invitation):
        self.api = server.api()
        opened = self.api.post(path, json=invitation).json()
        self.id, self.link = opened["id"], opened["link"]
        listener = self.link.partition("/t/")[0]
        self.public = httpx.Client(base_url=listener, trust_env=False, verify=False)
        self.players = []
        self.owner = self._add(
            Player(f"{server.url}api/shared/{self.id}/live", additional_headers=server.headers)
        )

    def _add(self, player):
        self.players.append(player)
        return player

    def ask_for_seat(self, name):
        return self.public.post(f"/api/shared/{self.id}/seats", json={"name": name})

    def connect(self, token, **options):
        url = f"{str(self.public.base_url).rstrip('/')}/api/shared/{self.id}/live"
        return self._add(Player(url, token, **options))

    def join(self, name):
        return self.connect(self.ask_for_seat(name).json()["token"])

    def deal(self):
        assert self.owner.do("again") is None
        for player in self.players:
            player.catch_up()

    def close(self):
        for each in (*self.players, self.api, self.public):
            each.close()
