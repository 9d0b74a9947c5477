"""Plays at a Patience table without the runtime."""

import json

from decktop import patience
from decktop.core.playable import Move
from decktop.patience.table.playable import Patience

GAME = Patience()


class Seat:
    def __init__(self, design, deal=1):
        is_named = isinstance(design, str)
        self.text = (
            patience.catalogue()[design].read_text("utf-8") if is_named else json.dumps(design)
        )
        self.state = GAME.start({"design": self.text}, 0).state
        self.do("new", deal=deal)

    def do(self, do, now=0, **details):
        step = GAME.update(self.state, Move(0, {"do": do, **details}), now)
        self.state, self.frames, self.requests = step
        return self.view

    def play(self, move, now=0):
        return self.do("play", now, move=move)

    @property
    def view(self):
        return GAME.view(self.state, 0)


def tiny(**changes):
    """Three cards that go round and round."""
    stock = {"type": "Stock", "name": "stock", "draw": {"to": "waste", "recycle": True}}
    waste = {"type": "Waste", "name": "waste", "acceptRule": "none"}
    decks = [{"suits": ["Hearts"], "ranks": [2, 3, 4]}]
    return {"name": "Tiny", "decks": decks, "depots": [stock, waste], **changes}


def legal(view):
    names = [depot["name"] for depot in view["layout"]["depots"]]
    drops = [
        f"{lift['text']}>{names[target['depot']]}{'=H' if target['calls'] else ''}"
        for lift in view["lifts"]
        for target in lift["targets"]
    ]
    return [*drops, *(names[int(depot)] for depot in view["taps"])]
