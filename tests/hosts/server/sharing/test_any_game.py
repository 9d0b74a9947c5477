"""A game that the runtime has never heard of is shared and embedded from its spec alone."""

from dataclasses import asdict, replace

import pytest
from pydantic import BaseModel

from decktop.core.playable import Move, Transition, require
from decktop.core.players import NEWCOMER, OWNER, Player, SharedPlayable
from decktop.games import GAMES
from decktop.runtime.spec import GameSpec, GuestSpec, RoomSpec
from tests.guests import Player as Socket
from tests.launch import LOOPBACK_GUESTS, ClockedServer


class Invitation(BaseModel):
    matches: int = 5


class Nim(SharedPlayable):
    """The players take turns to take matches. A state is the matches, the turn and the players."""

    def start(self, setup, seed):
        return Transition((setup["matches"], 0, (Player(OWNER, "Owner"),)))

    def update(self, state, event, now_ms):
        left, turn, players = state
        if not isinstance(event, Move):
            return Transition(state)
        if event.seat == NEWCOMER:
            return Transition((left, turn, (*players, Player(len(players), **event.move))))
        require(event.seat == turn, "Wait.")
        counted = tuple(replace(it, moves=it.moves + (it.id == turn)) for it in players)
        return Transition((left - event.move["count"], (turn + 1) % len(players), counted))

    def view(self, state, seat):
        return {"left": state[0], "isMyTurn": state[1] == seat}

    def players(self, state):
        return state[2]

    def dump(self, state):
        return {"left": state[0], "turn": state[1], "players": [*map(asdict, state[2])]}

    def load(self, saved, now_ms):
        return saved["left"], saved["turn"], tuple(Player(**each) for each in saved["players"])


ROOM = RoomSpec(Nim(), Invitation)
NIM = GameSpec("nim", "Nim", Nim(), guests=GuestSpec(ROOM, ROOM, "favicon.svg", ("games/make24/",)))


@pytest.fixture(autouse=True)
def _nim_comes_first(monkeypatch):
    monkeypatch.setattr("tests.launch.GAMES", {"nim": NIM, **GAMES})


def test_two_seats_play_it_and_finish_after_a_restart(tmp_path, share):
    with ClockedServer(tmp_path) as server:
        party = share(server, "nim/shared", matches=4)
        ann = party.join("Ann")
        assert party.public.get(f"/api/shared/{party.id}").json() == {"players": ["Owner", "Ann"]}
        assert ann.do("take", count=1) == "Wait."
        assert party.owner.do("take", count=3) is None
    with ClockedServer(tmp_path) as server:
        assert server.client.get("sharing").json()["tables"] == [party.id]
        ann = party.connect(ann.token)
        assert ann.view == {"left": 1, "isMyTurn": True}
        assert ann.do("take", count=1) is None
        assert (ann.view["left"], ann.moves) == (0, 1)


def test_each_game_has_its_own_invitation_page_and_files(clocked, share):
    first, hitotsu = share(clocked), share(clocked, "hitotsu/shared")
    assert (first.owner.view["left"], hitotsu.owner.view["phase"]) == (5, "gathering")
    assert "body.matches" in clocked.client.post("nim/shared", json={"matches": "x"}).text
    assert clocked.client.post("make24/shared", json={}).status_code in (404, 405)
    kinds = [first.public.get(party.link).headers["content-type"] for party in (first, hitotsu)]
    assert kinds == ["image/svg+xml", "text/html; charset=utf-8"]
    statuses = [first.public.get(f"/games/{it}/index.js").status_code for it in ("make24", "pairs")]
    assert statuses == [200, 404]


def test_it_can_be_embedded(tmp_path, share):
    with ClockedServer(tmp_path, LOOPBACK_GUESTS._replace(origins=("*",))) as server:
        public = share(server).public
        id = public.post("/api/embed/nim/tables", json={"matches": 9}).json()["id"]
        visitor = Socket(f"{public.base_url}/api/embed/tables/{id}/live")
        assert visitor.do("take", count=2) is None
        assert visitor.view["left"] == 7
        visitor.close()
