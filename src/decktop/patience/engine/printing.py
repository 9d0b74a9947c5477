"""A board as plain text, for a prompt or a terminal."""

from itertools import groupby

from decktop.core.errors import printable
from decktop.patience.cards import SUIT_LETTERS, Pile
from decktop.patience.design.rules import Depot
from decktop.patience.engine.board import Board


def board_text(board: Board, deal: str, status: str, score: int | None) -> str:
    rules = board.rules
    facts = [deal, status, *([] if score is None else [f"score {score}"])]
    facts += [f"redeals {board.redeals}"] if board.redeals else []
    facts += [f"{e.name} {str(v).lower()}" for e, v in zip(rules.state, board.state, strict=True)]
    return "\n".join([printable(f"{rules.file.name}: {', '.join(facts)}"), *pile_lines(board)])


def pile_lines(board: Board) -> list[str]:
    rows: list[tuple[str, str]] = []
    for _, neighbours in groupby(board.rules.in_reach, key=lambda d: (d.entry_name, d.y)):
        rows += _rows(board, list(neighbours))
    width = max((len(name) for name, _ in rows), default=0)
    return [printable(f"{name:<{width}}  {cards}") for name, cards in rows]


def _rows(board: Board, depots: list[Depot]) -> list[tuple[str, str]]:
    """Makes a line for each depot, or one line for a row of squared single cards."""
    piles = [board.piles[depot.index] for depot in depots]
    if len(depots) > 1 and depots[0].fan == "None" and all(len(pile) <= 1 for pile in piles):
        last_number = board.scope.places.numbers[depots[-1].index]
        return [(f"{depots[0].name}..{last_number}", " ".join(map(_cards, piles)))]
    calls = {depot: f" (calls {SUIT_LETTERS[suit]})" for depot, suit in board.called.items()}
    return [(d.name, _cards(board.piles[d.index]) + calls.get(d.index, "")) for d in depots]


def _cards(pile: Pile) -> str:
    words = []
    for face_up, stretch in groupby(pile, key=lambda card: card.face_up):
        texts = [card.text if face_up else "##" for card in stretch]
        words += texts if face_up or len(texts) <= 6 else [f"[{len(texts)} face-down]"]
    return " ".join(words) or "--"
