"""Plays Hitotsu's local, shared and embedded tables for tests/test_playables.py."""

from dataclasses import replace

from decktop.hitotsu import HITOTSU_PARTY

SETUP = {"options": HITOTSU_PARTY, "size": 200}


def moves(view):
    if view["phase"] == "gathering":
        return [{"do": "again"}] * (view["ticket"] == 0)
    if view["seat"] in view["waitingFor"]:
        return [{"do": "next"}]
    plays = [{"do": "play", "at": view["at"], "move": move} for move in view["legal"]]
    is_waiting_for_others = "ticket" in view and (view["phase"] != "over" or view["ticket"] != 0)
    return plays if plays or is_waiting_for_others else [{"do": "again"}]


def with_other_secrets(state, seat, chance):
    """Changes the seeds, the guests' keys, a bluff, and the cards that the seat does not hold."""
    if hasattr(state, "players"):
        state = replace(state, players=tuple(replace(it, key="other") for it in state.players))
    else:
        state = replace(state, seed=state.seed + 1)
    if state.match is None:
        return state
    game = state.match.game
    # The hands are shown once they are scored.
    closed = [n for n in range(len(game.hands)) if n != seat and game.to_play is not None]
    hidden = [*game.stock, *(card for n in closed for card in game.hands[n])]
    other = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    game = game._replace(
        seed=game.seed + 1,
        hands=tuple(tuple(other.get(card, card) for card in hand) for hand in game.hands),
        stock=tuple(map(other.get, game.stock)),
        drawn=other.get(game.drawn, game.drawn),
        challenge=game.challenge and {**game.challenge, "bluffed": not game.challenge["bluffed"]},
    )
    return replace(state, match=replace(state.match, game=game))
