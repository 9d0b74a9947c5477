"""Words an objection for the player."""

from decktop.patience.cards import COLOR_OF, RED, SUIT_NAMES, rank_name
from decktop.patience.design.wording import Wording, indefinite, wording
from decktop.patience.engine.objections import Cards, Kind, objection_to
from decktop.patience.engine.turn import Turn

_SENTENCES: dict[Kind, str] = {
    "game over": "The game is {}.",
    "unreadable": "A move is written like stock, waste>pile-1, pile-1:3>pile-2 or hand@4>pile-1.",
    "unknown depot": "No depot is called {}",
    "off table": "The depot {} is off the table.",
    "no cards": "That pile is empty.",
    "short pile": "That pile has {}.",
    "spelling": "Write it as {}.",
    # Lifts
    "locked": "Cards cannot be taken from this pile.",
    "tap first": "This pile must be tapped first.",
    "covered": "That card is still covered.",
    "whole pile": "This pile moves only as a whole.",
    "lifts face-down": "Face-down cards cannot be moved.",
    "top only": "Only the top card of this pile can move.",
    "singly": "Cards leave this pile one at a time.",
    "buried": "The cards on top of that one would have to move with it.",
    "no run": "Those cards are not a run, so they cannot move together.",
    # Drops
    "closed": "No card can be placed there.",
    "source": "That place takes no cards from this pile.",
    "own pile": "A card must move to another pile.",
    "occupied": "That place is taken.",
    "stays empty": "That place stays empty.",
    "unseeded": "That place stays empty.",
    "single": "That place takes one card at a time.",
    "too few": "That place takes at least {} together.",
    "capacity": "That pile holds at most {}.",
    "face-down": "Face-down cards cannot go there.",
    "rank": "Only {} can go there.",
    "own suit": "Only {} can go there.",
    "joker": "A joker cannot go there.",
    "seed": "Only {} can start this pile.",
    "on face-down": "That card cannot go on a face-down card.",
    "on wild": "That card does not follow the one that the wild card stands for.",
    "on joker": "That card cannot go on a joker.",
    "follow": "That pile takes {}.",
    "build": "That pile takes {}.",
    "suit": "That pile takes {}.",
    "full": "Nothing more can go on that pile.",
    "only wild": "Only a wild card can go on that pile.",
    "disorder": "These cards are not in the order that pile needs.",
    "check": "The rules do not allow that card there.",
    "no room": "There is room to move only {}.",
    # Taps
    "no change": "That would change nothing.",
    "no redeals": "No redeals are left.",
    "redeal barred": "The cards cannot be dealt just now.",
    "idle redeal": "A redeal would change nothing.",
    "draw barred": "No card can be drawn just now.",
    "dealt out": "No cards are left to deal.",
    "wants a card": "Choose a card to move there.",
    "nothing fits": "No card can go there just now.",
    "no tap": "Tapping this pile does nothing just now.",
}


def why_not(turn: Turn, move: str) -> Wording:
    """Says why a move is not legal, in the design's own words where it has them."""
    found = objection_to(turn, move)
    if found.reason:
        return wording(turn.board.rules.file, found.reason)
    wanted = found.wanted
    if isinstance(wanted, int):
        wanted = "1 card" if wanted == 1 else f"{wanted} cards"
    elif isinstance(wanted, Cards):
        wanted = _described(wanted, found.kind) + " or a wild card" * wanted.or_wild
    return {"en": _SENTENCES[found.kind].format(wanted)}


def _described(cards: Cards, kind: Kind) -> str:
    ranks = " or ".join(map(rank_name, sorted(cards.ranks)))
    match list(cards.suits):
        case [suit] if kind == "follow":
            return f"a card of {SUIT_NAMES[suit]}" + (ranks and f" or {indefinite(ranks)}")
        case [suit]:
            return indefinite(f"{ranks or 'card'} of {SUIT_NAMES[suit]}")
        case [suit, _]:
            return f"a {'red' if COLOR_OF[suit] == RED else 'black'} {ranks or 'card'}"
        case [_, _, _]:
            (barred,) = {*range(4)} - {*cards.suits}
            return indefinite(f"{ranks or 'card'} of any suit but {SUIT_NAMES[barred]}")
    return indefinite(ranks or "card")
