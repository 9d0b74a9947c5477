"""Says in a few words why a hint is worth playing, from what its move or its line leads to.

The moves are played on guesses at the unseen cards, never on the real board. Of a move that shows
an unseen card or shuffles, nothing is said but that it does so.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, takewhile

from decktop.core.jobs import Sliced
from decktop.patience.card_phrases import the_card
from decktop.patience.cards import Card
from decktop.patience.design.rules import Depot
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.sight import Sight, known_cards
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.i18n import ntr, tr
from decktop.patience.solver import goals
from decktop.patience.solver.foresight import Foreseen, foreseen
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.solver.sampling import samples

_GUESSES = 3
"""A reason must hold in each, in case the rules go by the face of a hidden card."""
_FURTHEST = 24
"""Moves. What lies further along a line is no reason that a player could follow."""


def reason_for(
    turn: Turn, past: Sequence[Sight], move: str, line: Sequence[str] = (), is_win: bool = False
) -> Sliced[str | None]:
    """Gives a sentence about a hint, or None if it leads to nothing that can be put simply."""
    if is_win:
        return _win_in(1 + len(line))
    known = known_cards(Sight(turn.board), past)
    on_table = (turn.board.piles[depot.index] for depot in turn.board.rules.in_reach)
    knows_all = all(card.id in known for pile in on_table for card in pile)
    moves, prospects = [move, *line][:_FURTHEST], []
    for guess in islice(samples(turn.board, known, seed=0), 1 if knows_all else _GUESSES):
        if not (played := (yield from foreseen(guess, known, moves))):
            return None
        prospects.append(_Prospect(move, played, known))
    for reason in prospects[0].reasons():
        if all(reason in other.reasons() for other in prospects[1:]):
            return reason
        yield
    return None


def _win_in(moves: int) -> str:
    return (
        tr("Wins the game.")
        if moves == 1
        else ntr("Wins in {n} move.", "Wins in {n} moves.", moves)
    )


class _Prospect:
    """What a hint leads to in one guess."""

    def __init__(self, text: str, played: Sequence[Foreseen], known: Collection[int]) -> None:
        self._text, self._played, self._known = text, played, known
        self._first, self._later = played[0], played[1:]
        self._start = self._first.before.board

    def reasons(self) -> Iterator[str]:
        """Yields all that is true of the hint, the most telling first."""
        first, last = self._first, self._played[-1]
        if first.is_blind:
            yield _discovery(first)
            return
        if not last.is_blind and last.after.status == "won":
            yield _win_in(len(self._played))
        yield from self._gains()
        for each in self._later:
            yield from self._later_gains(each)
        yield from self._tidying()
        yield from self._openings()
        yield from self._plain_facts()

    def _gains(self) -> Iterator[str]:
        first = self._first
        if isinstance(first.move, Drop) and first.turned_up:
            yield tr("Turns up a card.")
        if _free_columns(first.after.board) > _free_columns(self._start):
            yield tr("Frees a column.")
        home, away = _sent_home(first), _cleared_away(first)
        if len(home) == 1 and safe_move(first.before) == self._text:
            yield tr("Sends home a card that you will not need again.")
        elif home:
            yield ntr("Sends a card home.", "Sends {n} cards home.", len(home))
        if away:
            streak = sum(map(len, takewhile(bool, map(_cleared_away, self._played))))
            if streak > len(away):
                yield ntr(
                    "Leads to clearing away a card.",
                    "Leads to clearing away {n} cards in a row.",
                    streak,
                )
            yield ntr("Clears away a card.", "Clears away {n} cards.", len(away))
        if self._placed(first):
            yield tr("Puts a card in its place.")

    def _later_gains(self, later: Foreseen) -> Iterator[str]:
        # Further along, the hint's move may be only one of those that made it possible.
        move, is_next = later.move, later is self._later[0]
        if isinstance(move, Drop) and later.turned_up and not later.shuffles:
            yield tr("Leads to turning up a card.")
        if isinstance(move, Tap) and _is_deal(move) and not _can_deal(self._first.before):
            yield (
                tr("Makes a deal possible.") if is_next else tr("Leads to making a deal possible.")
            )
        if later.is_blind:
            return
        if _free_columns(later.after.board) > _free_columns(self._start):
            yield tr("Leads to freeing a column.")
        if len(home := _sent_home(later)) > 1:
            yield ntr(
                "Leads to sending a card home.", "Leads to sending {n} cards home.", len(home)
            )
        elif home and self._must_wait(home[0]):
            if is_next:
                yield tr("Lets {card} go home.", card=the_card(home[0]))
            else:
                yield tr("Leads to sending {card} home.", card=the_card(home[0]))
        for card in filter(self._must_wait, _cleared_away(later)):
            yield tr("Leads to clearing away {card}.", card=the_card(card))
        if (placed := self._placed(later)) and self._must_wait(placed):
            yield tr("Leads to putting {card} in its place.", card=the_card(placed))

    def _tidying(self) -> Iterator[str]:
        first = self._first
        if _joins_in_suit(first):
            yield tr("Joins a run in suit.")
        if _free_cells(first.after.board) > _free_cells(self._start):
            yield tr("Frees a cell.")
        if self._is_nearer(first):
            yield tr("Comes a step nearer to the goal.")
        if any(_joins_in_suit(each) for each in self._later):
            yield tr("Leads to joining a run in suit.")

    def _openings(self) -> Iterator[str]:
        """Yields what can be done after the move that could not be before it."""
        before, after = self._first.before, self._first.after
        movable = {drop.group.cards[0].id for drop in _drops(before)}
        left = self._first.move.group.source if isinstance(self._first.move, Drop) else None
        for drop in _drops(after):
            card = drop.group.cards[0]
            if _is_home(drop.target) and _leaves_play(drop) and self._must_wait(card):
                yield tr("Lets {card} go home.", card=the_card(card))
        if _can_deal(after) and not _can_deal(before):
            yield tr("Makes a deal possible.")
        planned = [each.move for each in self._later[:1] if isinstance(each.move, Drop)]
        for drop in (*planned, *_drops(after)):
            card = drop.group.cards[0]
            if card.id in self._known and card.id not in movable:
                if _is_gap(drop.target) and drop.target is left:
                    yield tr("Opens a gap for {card}.", card=the_card(card))
                yield tr("Lets {card} move.", card=the_card(card))

    def _plain_facts(self) -> Iterator[str]:
        move, board = self._first.move, self._first.after.board
        if isinstance(move, Tap):
            if move.kind == "draw":
                yield tr("Goes on through the stock.")
            elif move.kind == "recycle":
                yield tr("Lets you go through the stock again.")
            elif board.piles != self._start.piles:
                yield tr("Rearranges the cards.")
            return
        source, start, _ = move.group
        pile, was = board.piles[source.index], self._start.piles[source.index]
        if source.type in ("Stock", "Waste", "Reserve") and move.target.type == "Tableau":
            yield tr("Brings a card into play.")
        if start and pile == was[:start] and pile[-1].face_up:
            yield tr("Uncovers {card}.", card=the_card(pile[-1]))
        if not pile and source.accept.empty_only and source.type == "Tableau":
            yield tr("Opens a gap.")
        elif not pile:
            yield tr("Empties a pile.")

    def _must_wait(self, card: Card) -> bool:
        """Whether a card is one that the player knows, and cannot put where it belongs just now."""
        now = self._first.before
        own = (drop for drop in _drops(now) if drop.group.cards[0].id == card.id)
        return card.id in self._known and not any(
            _leaves_play(drop) or _is_gap(drop.target) or _makes_a_sum(drop) for drop in own
        )

    def _is_nearer(self, played: Foreseen) -> bool:
        """Whether a move ends nearer to the win condition than it and the hint began."""
        if (nearness := goals.progress(self._start.rules)) is None:
            return False
        boards = self._start, played.before.board
        return bool(nearness(played.after.board) > max(map(nearness, boards)))

    def _placed(self, played: Foreseen) -> Card | None:
        """Finds the card that a move puts into the gap where the win condition wants it."""
        move = played.move
        if isinstance(move, Drop) and _is_gap(move.target) and self._is_nearer(played):
            return move.group.cards[0]
        return None


def _discovery(played: Foreseen) -> str:
    """Words a move that shows an unseen card or shuffles."""
    move = played.move
    if played.shuffles:
        return tr("Tries a fresh shuffle.")
    if isinstance(move, Drop):
        return tr("Turns up a card.")
    if move.kind == "draw":
        return tr("Shows what the stock holds.")
    return tr("Brings new cards into play.") if _is_deal(move) else tr("Turns up a card.")


def _drops(turn: Turn) -> Iterator[Drop]:
    return (move for move in turn.moves.values() if isinstance(move, Drop))


def _is_deal(tap: Tap) -> bool:
    return tap.kind == "redeal" or (tap.kind == "action" and tap.depot.type == "Stock")


def _can_deal(turn: Turn) -> bool:
    return any(isinstance(move, Tap) and _is_deal(move) for move in turn.moves.values())


def _is_home(depot: Depot) -> bool:
    """Tells a foundation that is built in one direction from one that only takes cards away."""
    accept = depot.accept
    build = accept.order.build
    is_built = len(build.steps) == 1 and build.total is None if build else bool(accept.seed)
    return depot.type == "Foundation" and is_built


def _is_gap(depot: Depot) -> bool:
    return depot.type == "Tableau" and depot.accept.empty_only and bool(depot.accept.checks)


def _leaves_play(drop: Drop) -> bool:
    return drop.target.type == "Foundation" and drop.group.source.type != "Foundation"


def _makes_a_sum(drop: Drop) -> bool:
    build = drop.target.accept.order.build
    return build is not None and build.total is not None


def _sent_home(played: Foreseen) -> list[Card]:
    return [card for depot, card in _arrivals(played) if _is_home(depot)]


def _cleared_away(played: Foreseen) -> list[Card]:
    # A draw may turn cards onto a foundation, which is no achievement.
    if played.is_blind or (isinstance(played.move, Tap) and played.move.kind == "draw"):
        return []
    return [card for depot, card in _arrivals(played) if not _is_home(depot)]


def _arrivals(played: Foreseen) -> list[tuple[Depot, Card]]:
    """Lists the cards that a move adds to the foundations, with where each goes."""
    before, after = played.before.board, played.after.board
    foundations = [depot for depot in before.rules.depots if depot.type == "Foundation"]
    there = {card.id for depot in foundations for card in before.piles[depot.index]}
    return [(d, card) for d in foundations for card in after.piles[d.index] if card.id not in there]


def _free_columns(board: Board) -> int:
    """Counts the empty columns that can be started again."""
    return sum(
        depot.type == "Tableau" and depot.fan != "None" and not depot.accept.occupied_only
        for depot in board.rules.targets
        if not board.piles[depot.index]
    )


def _free_cells(board: Board) -> int:
    return sum(d.type == "Cell" and not board.piles[d.index] for d in board.rules.targets)


def _joins_in_suit(played: Foreseen) -> bool:
    """Whether a move puts a card on the next of its suit, where another suit would do."""
    move, piles = played.move, played.before.board.piles
    if isinstance(move, Tap) or move.swap_with is not None or move.target.land_under:
        return False
    (source, start, cards), target = move.group, move.target
    order, card = target.accept.order, cards[0]
    if target.type != "Tableau" or order.build is None or order.suit == "Same":
        return False
    steps = order.build.steps

    def follows(pile: Sequence[Card]) -> bool:
        return any(
            card.face_up and top.face_up and top.suit == card.suit and card.rank - top.rank in steps
            for top in pile[-1:]
        )

    return follows(piles[target.index]) and not follows(piles[source.index][:start])
