"""A hint's reason is true of the real game, and owes nothing to what is unseen."""

import re
from itertools import islice, pairwise

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.card_phrases import the_card
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.sight import Sight, known_cards
from decktop.patience.engine.turn import Turn
from decktop.patience.solver import hints, plans
from decktop.patience.solver.hint_reasons import reason_for
from decktop.patience.solver.sampling import samples
from tests.patience.designs import STOCK, depot, design, start, step

HOME = depot("home", "Foundation", acceptRule={"seed": "Ace", "build": {}, "suit": "Same"})
COLUMNS = depot("a", repeat=3, autoFlipTop=True, acceptRule={"build": {"direction": "Down"}})
DRAWING = {**STOCK, "draw": {"to": "waste", "recycle": True}}
WASTE = depot("waste", "Waste", acceptRule="none")
CELL = depot("cell", "Cell", acceptRule={"emptyOnly": True})
PLAIN = design(COLUMNS, HOME, DRAWING, WASTE, CELL)
DEALING = design(
    COLUMNS,
    redealRules=[step("dealGroup", to="a", faceUp=1)],
    redealWhen={"kind": "expr", "when": "all(a, !empty(it))"},
)


def why(game, moves, is_win=False):
    move, *line = moves.split()
    return complete(reason_for(game._turn, game._past, move, line, is_win))


@pytest.mark.parametrize(
    ("piles", "moves", "reason"),
    [
        ({"a": "ks 5H|6S|9C"}, "a-1>a-2", "Turns up a card."),
        ({"a": "5H|6S|9C"}, "a-1>a-2", "Frees a column."),
        ({"a": "5H||9C"}, "a-1>a-2", "Empties a pile."),
        ({"a": "KS AH|6S|9C"}, "a-1>home", "Sends a card home."),
        ({"a": "AH 5D|6S|9C"}, "a-1>a-2", "Lets the Ace of Hearts go home."),
        ({"a": "KS 5H|6H|9C"}, "a-1>a-2", "Joins a run in suit."),
        ({"a": "KS 5H|6S|9C"}, "a-1>a-2", "Uncovers the King of Spades."),
        ({"a": "8D 5H|6S|9C", "cell": "KC"}, "a-1>a-2", "Lets the Eight of Diamonds move."),
        ({"a": "KS|6S|9C", "cell": "5H"}, "cell>a-2", "Frees a cell."),
        ({"a": "KS|6S|9C", "stock": "2c"}, "stock", "Shows what the stock holds."),
        ({"a": "KS|6S|9C", "waste": "2C"}, "stock", "Lets you go through the stock again."),
        ({"a": "ks 8D 5H|6S|9C"}, "a-1>a-2 a-1>a-3", "Leads to turning up a card."),
        ({"a": "8D 5H|6S|9C"}, "a-1>a-2 a-1>a-3", "Leads to freeing a column."),
        ({"a": "AH 8D 5H|6S|9C"}, "a-1>a-2 a-1>a-3 a-1>home", "Leads to freeing a column."),
        (
            {"a": "KC AH 8D 5H|6S|9C"},
            "a-1>a-2 a-1>a-3 a-1>home",
            "Leads to sending the Ace of Hearts home.",
        ),
        # The Ace can go home without this move.
        ({"a": "KS 5H|6H|9C AH"}, "a-1>a-2 a-3>home", "Joins a run in suit."),
        # The line's last move is refused.
        ({"a": "KS 5H|6H|9C"}, "a-1>a-2 a-3>home", "Joins a run in suit."),
    ],
)
def test_a_reason_comes_from_the_move_or_else_its_line(piles, moves, reason):
    assert why(start(PLAIN, **piles), moves) == reason


def test_a_card_of_the_stock_is_named_only_once_it_has_been_seen():
    game = start(PLAIN, a="KS|6S|9C", stock="ah")
    assert why(game, "stock waste>home") == "Shows what the stock holds."
    game = game.play("stock").play("stock")
    assert why(game, "stock waste>home") == "Lets the Ace of Hearts go home."


def test_filling_a_column_makes_a_deal_possible():
    game = start(DEALING, a="KS 5H||9C", stock="2c 3c 4c")
    assert why(game, "a-1>a-2") == why(game, "a-1>a-2 stock") == "Makes a deal possible."
    assert why(game.play("a-1>a-2"), "stock") == "Brings new cards into play."


def test_what_an_unseen_card_sets_off_is_not_told():
    game = start(design({**COLUMNS, "autoSend": ["home"]}, HOME), a="ah 5H|6S|9C")
    assert why(game, "a-1>a-2") == "Turns up a card."


def test_a_win_is_counted_in_moves():
    game = start(PLAIN, a="2H AH||")
    assert why(game, "a-1>home a-1>home", is_win=True) == "Wins in 2 moves."
    assert why(game.play("a-1>home"), "a-1>home", is_win=True) == "Wins the game."


def test_a_gap_is_filled_with_the_card_that_belongs_there():
    games = map(patience.load("gaps").deal, range(1, 50))
    moves = ((game, move) for game in games for move in game.legal_moves())
    game, move = next((game, move) for game, move in moves if move.endswith(">cell-1"))
    assert why(game, move) == "Puts a card in its place."


def _cards(turn, type=None):
    piles = zip(turn.board.rules.depots, turn.board.piles, strict=True)
    return [card for each, pile in piles if type in (None, each.type) for card in pile]


def _empty(turn, type):
    return sum(d.type == type and not turn.board.piles[d.index] for d in turn.board.rules.depots)


def _movable(turn, onto=None):
    drops = (move for move in turn.moves.values() if isinstance(move, Drop))
    return {the_card(d.group.cards[0]) for d in drops if onto in (None, d.target.type)}


def _in_place(turn):
    """Counts the cards of Gaps that lie in the column of their rank and the suit of their row."""
    rows = [turn.board.piles[n : n + 13] for n in range(0, 52, 13)]
    return sum(
        bool(pile and row[0]) and (pile[0].rank, pile[0].suit) == (rank, row[0][0].suit)
        for row in rows
        for rank, pile in enumerate(row, 2)
    )


def _is_true(reason, turns, known):
    """Judges a reason by the real positions along the hint's line."""
    now, after = turns[:2]
    gone = [len(_cards(turn, "Foundation")) for turn in turns]
    shown = [Sight(turn.board).shown for turn in turns]
    number = int(found[0]) if (found := re.search(r"\d+", reason)) else 1
    name = found[0] if (found := re.search(r"the [A-Z]\w+ of [A-Z]\w+", reason)) else ""
    if name and name not in {the_card(card) for card in _cards(now) if card.id in known}:
        return False
    has_gone = name in map(the_card, _cards(turns[-1], "Foundation"))
    claims = {
        "Wins": lambda: turns[-1].status == "won" and len(turns) == number + 1,
        "Turns up": lambda: shown[1] - shown[0],
        "Leads to turning up": lambda: any(b - a for a, b in pairwise(shown[1:])),
        "Shows|Brings new": lambda: shown[1] - known or gone[1] > gone[0],
        "Tries a fresh": lambda: after.board.shuffles > now.board.shuffles,
        "Frees a column": lambda: _empty(after, "Tableau") > _empty(now, "Tableau"),
        "Frees a cell": lambda: _empty(after, "Cell") > _empty(now, "Cell"),
        "Leads to freeing": lambda: any(
            _empty(turn, "Tableau") > _empty(now, "Tableau") for turn in turns
        ),
        "Sends|Clears": lambda: gone[1] - gone[0] == number,
        "Leads to (sending|clearing)": lambda: max(gone) - gone[0] >= number,
        "Leads to (sending|clearing away) the": lambda: has_gone,
        "Lets the .* go home": lambda: name in _movable(after, "Foundation") or gone[2] > gone[1],
        "Lets the .* move|Opens a gap for": lambda: name in _movable(after),
        "Leads to putting": lambda: max(map(_in_place, turns)) > _in_place(now),
        "Uncovers": lambda: name in {the_card(pile[-1]) for pile in after.board.piles if pile},
        "Puts a card in its place": lambda: _in_place(after) > _in_place(now),
    }
    return all(holds() for pattern, holds in claims.items() if re.match(pattern, reason))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *("klondike-draw-three", "spider-two-suits", "freecell", "canfield", "gaps", "clock"),
        *("la-belle-lucie", "pyramid", "tri-peaks", "monte-carlo", "congress"),
    ],
)
def test_along_a_hinted_game_reasons_are_true_and_do_not_peek(name, monkeypatch):
    monkeypatch.setattr(plans, "_EFFORT", 100_000)  # a hasty hint's reason must be as true
    game, reasons = patience.load(name).deal(3), []
    while len(reasons) < 40 and (hint := complete(hints.hint(game._turn, game._past))).move:
        turn, past, plan = game._turn, game._past, (hint.move, hint.line, hint.is_win)
        reasons.append(reason := complete(reason_for(turn, past, *plan)))
        known, turns = known_cards(Sight(turn.board), past), [turn]
        for board in islice(samples(turn.board, known, seed=len(reasons)), 2):
            assert complete(reason_for(Turn(board), past, *plan)) == reason
        for move in (hint.move, *hint.line):
            turns.append(turns[-1].after(turns[-1].find(move)))
        assert reason is None or _is_true(reason, turns, known), f"{hint}: {reason}\n{game}"
        game = game.play(hint.move)
    assert reasons.count(None) < len(reasons) / 10
