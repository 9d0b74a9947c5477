"""Runs the steps of a deal, a redeal, a trigger or an action."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from decktop.patience.cards import JOKER, Card
from decktop.patience.design import cost, rules
from decktop.patience.engine.board import Board, Cut, with_ids_of
from decktop.patience.expr.evaluate import Expression, clamped
from decktop.patience.limits import MAX_PASSES


class _Share(NamedTuple):
    """The cards that a deal gives to one target."""

    target: int
    face_down: int
    total: int


def run(board: Board, steps: Sequence[rules.Step], owner: int | None, flips: bool) -> None:
    """Runs steps, with `owner` as `@self`. Raises `Exhausted`.

    With `flips`, `autoFlipTop` acts after each step.
    """
    for step in steps:
        if isinstance(step, rules.Each):
            _each(board, step, owner, flips)
            continue
        board.spend(cost.STEP + cost.step_cost(step, board.scope.card_count))
        board.left.clear()
        _perform(board, step, owner)
        for depot in board.left if flips else ():
            if board.rules.depots[depot].auto_flip_top:
                board.turn_up(depot)


def holds(board: Board, condition: Expression | None, depot: int | None) -> bool:
    return condition is None or bool(condition(board, depot))


def _listed(
    board: Board, references: Sequence[Expression], owner: int | None, when: Expression | None
) -> list[int]:
    listed = (depot for reference in references for depot in reference(board, owner))
    return [depot for depot in listed if holds(board, when, depot)]


def _each(board: Board, step: rules.Each, owner: int | None, flips: bool) -> None:
    board.spend(cost.STEP + cost.cost(*step.depots))
    for depot in _listed(board, step.depots, owner, None):
        for _ in range(MAX_PASSES if step.condition else 1):
            board.spend(cost.PASS + cost.cost(step.condition))
            effects = board.effects
            if holds(board, step.condition, depot):
                run(board, step.steps, depot, flips)
            if board.effects == effects:
                break
        else:
            if step.condition and holds(board, step.condition, depot):
                reason = f'a "while" was stopped after {MAX_PASSES:,} passes'
                board.cut = board.cut or Cut(reason, (*step.path, "while"))


def _perform(board: Board, step: rules.Step, owner: int | None) -> None:
    match step:
        case rules.DealGroup():
            _deal(board, step, owner)
        case rules.Move():
            _move(board, step, owner)
        case rules.Place():
            _place(board, step, owner)
        case rules.Compact():
            _compact(board, step, owner)
        case rules.Gather():
            target = step.target(board, owner)
            for source in _listed(board, step.sources, owner, step.when):
                if target not in (None, source):
                    board.pass_cards(source, target, len(board.piles[source]), face_up=False)
        case rules.FlipTop():
            if (depot := step.depot(board, owner)) is not None:
                board.turn_up(depot)
        case rules.Shuffle():
            if (depot := step.depot(board, owner)) is not None and len(board.piles[depot]) > 1:
                board.shuffle(depot, len(board.rules.pools) + board.shuffles)
                board.shuffles += 1
        case rules.Set():
            entry = board.rules.state[step.entry]
            value = clamped(step.value(board, owner), entry.low, entry.high)
            if value != board.state[step.entry]:
                board.state[step.entry] = value
                board.note_effect()


def _deal(board: Board, step: rules.DealGroup, owner: int | None) -> None:
    source, targets = step.source(board, owner), _listed(board, step.targets, owner, step.when)
    if source is None or not targets:
        return
    shares = [_share(board, step, target) for target in targets]
    if step.round_robin:
        order = _in_turn(shares)
    else:
        order = ((share, nth) for share in shares for nth in range(share.total))
    for share, nth in order:
        if not board.piles[source]:
            return
        board.pass_cards(source, share.target, 1, face_up=nth >= share.face_down)


def _share(board: Board, step: rules.DealGroup, target: int) -> _Share:
    most = board.scope.card_count
    down, up = (
        amount if isinstance(amount, int) else clamped(amount(board, target), 0, most)
        for amount in (step.face_down, step.face_up)
    )
    return _Share(target, down, down + up)


def _in_turn(shares: list[_Share]) -> Iterator[tuple[_Share, int]]:
    """Goes round the targets, leaving out each one once it has had its share."""
    nth = 0
    while shares := [share for share in shares if nth < share.total]:
        yield from ((share, nth) for share in shares)
        nth += 1


def _move(board: Board, step: rules.Move, owner: int | None) -> None:
    source, target = step.source(board, owner), step.target(board, owner)
    if source is None or target is None:
        return
    end = len(board.piles[source]) - max(0, step.skip(board, owner))
    count = min(step.amount(board, owner), end)
    if count > 0:
        board.put(target, board.take(source, end - count, count), 0 if step.under else None)


def _place(board: Board, step: rules.Place, owner: int | None) -> None:
    def matches(card: Card) -> bool:
        return (
            step.rank in (None, card.rank)
            and step.suit in (None, card.suit)
            and (not step.joker or card.rank == JOKER)
            and (step.when is None or step.when(board, owner, card.turned(True)))
        )

    stock, target = step.source(board), step.target(board, owner)
    pile = board.piles[stock]
    found = next((n for n in reversed(range(len(pile))) if matches(pile[n])), None)
    if target is not None and found is not None:
        board.lose_track(stock)
        board.piles[stock] = with_ids_of(pile, (*pile[:found], *pile[found + 1 :], pile[found]))
        board.pass_cards(stock, target, 1, face_up=True)


def _compact(board: Board, step: rules.Compact, owner: int | None) -> None:
    source = step.source(board, owner) if step.source else None
    occupied = [depot for depot in step.family if board.piles[depot]]
    for old, new in zip(occupied, step.family, strict=False):
        if old != new:
            board.put(new, board.take(old, 0, len(board.piles[old])))
    if source is not None:
        for depot in step.family:
            if not board.piles[depot]:
                board.pass_cards(source, depot, 1, face_up=True)
