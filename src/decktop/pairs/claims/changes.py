"""What holds across every single event, whatever it is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from decktop.pairs import messages as m
from decktop.pairs.claims.invariants import (
    NO_SCORE,
    absorbs,
    is_drawn,
    is_fresh,
    is_no_worse,
    is_unmatched,
    shows_one_card,
)
from decktop.pairs.claims.logic import (
    Fact,
    at,
    both,
    either,
    every,
    has,
    implies,
    is_subset,
    no,
    only,
    pick,
    same,
    size,
    span,
)
from decktop.pairs.model import IDLE, LOADING_IMAGES, NONE, Board, Ledger, Model, Score


class Change(NamedTuple):
    before: Model
    event: m.Event
    after: Model
    requests: tuple[m.Request, ...]

    def asks(self, *expected: m.Request) -> Any:
        """Whether these requests are made and no others, apart from calling some off."""
        made: list[Any] = [each for each in self.requests if not isinstance(each, m.CallOff)]
        if list(map(type, made)) != list(map(type, expected)):
            return False
        return both(*map(same, made, expected))

    def keeps_all_but(self, *fields: str) -> Any:
        kept = (field for field in Model._fields if field not in fields)
        return both(*(same(getattr(self.before, each), getattr(self.after, each)) for each in kept))

    def does_nothing(self) -> Any:
        return both(not self.requests, self.keeps_all_but())


def turns_a_card(board: Board, event: m.Event) -> Any:
    if not isinstance(event, m.Flip):
        return False
    is_the_lone_card = both(shows_one_card(board), event.card == board.first)
    return both(is_unmatched(board, event.card), no(is_the_lone_card))


def of_board(change: Change) -> Iterator[Fact]:
    old, event, new = change.before.board, change.event, change.after.board
    is_same_deal = new.deal == old.deal
    may_deal = isinstance(event, m.NewGame | m.ImageReady)
    yield Fact(
        (20, 25),
        "only New Game or a picture brings a new deal, which starts afresh",
        either(is_same_deal, may_deal and both(new.deal == old.deal + 1, is_fresh(new))),
    )
    seed = change.before.seed
    yield Fact((20,), "the seed stays the same", change.after.seed == seed)
    if may_deal and new is not old:
        holds = either(is_same_deal, is_drawn(new, seed))
        yield Fact((20,), "a new deal is in the order drawn from the seed", holds)
    yield Fact(
        (20, 25),
        "within a deal the cards stay put and no pair comes back",
        implies(
            is_same_deal,
            *map(same, (old.pack, old.faces, old.order), (new.pack, new.faces, new.order)),
            is_subset(new.left, old.left),
        ),
    )
    yield Fact(
        (24,),
        "the count of cards turned goes up exactly when a click turns one",
        implies(is_same_deal, new.flips == old.flips + pick(turns_a_card(old, event), 1, 0)),
    )
    yield Fact(
        (22,),
        "a recorded time lasts as long as its deal",
        implies(both(is_same_deal, old.time != NONE), new.time == old.time),
    )


def of_scores(change: Change) -> Iterator[Fact]:
    before, event, after, requests = change
    old, new, board = before.scores, after.scores, after.board
    writes = [each for each in requests if isinstance(each, m.WriteScores)]
    is_win = both(before.board.time == NONE, board.time != NONE)
    is_read = isinstance(event, m.ScoresRead) and both(event.id == old.read_id, event.id != NONE)
    source, won = board.pack.manifest.score_key, Score(board.moves, board.time)
    record = pick(has(old.best, source), at(old.best, source, NO_SCORE), won)
    better = Score(*(pick(a < b, a, b) for a, b in zip(record, won, strict=True)))
    yield Fact((26,), "no record worsens or goes", is_no_worse(new.best, old.best))
    yield Fact(
        (26,),
        "only a win or a read of the file changes the records",
        either(is_win, is_read, same(new.best, old.best)),
    )
    if isinstance(event, m.Flip):
        yield Fact(
            (26,),
            "a win keeps the better moves and the better time, for its key alone, to be saved",
            implies(
                is_win,
                has(new.best, source),
                same(at(new.best, source, NO_SCORE), better),
                every(new.best, lambda key: either(key == source, _is_kept(change, key)), str),
                either(new.is_unsaved, bool(writes)),
            ),
        )
    if isinstance(event, m.ScoresRead):
        absorbed = absorbs(new.best, event.entries, size(event.entries))
        yield Fact((26,), "every entry of the file is absorbed", implies(is_read, absorbed))
    is_free = either(old.write_id == NONE, isinstance(event, m.Answer) and event.id == old.write_id)
    yield Fact(
        (26,),
        "a write follows a good read, holds every record, and overtakes no other",
        both(
            implies(new.is_read, either(old.is_read, is_read)),
            implies(both(new.read_id != old.read_id, new.read_id != NONE), no(new.is_read)),
            len(writes) <= 1,
            *(both(new.is_read, is_free, same(each.best, new.best)) for each in writes),
        ),
    )


def _is_kept(change: Change, source: Any) -> Any:
    old, new = change.before.scores.best, change.after.scores.best
    return both(has(old, source), same(at(new, source, NO_SCORE), at(old, source, NO_SCORE)))


def accounts_for(start: Ledger, requests: tuple[m.Request, ...], end: Ledger) -> Iterator[Fact]:
    """Keeps a second ledger from the requests that really go out, and compares the two."""
    next_id, awaited = start
    for request in requests:
        if isinstance(request, m.CallOff):
            yield Fact((27,), "only what is awaited is called off", is_subset(request.ids, awaited))
            awaited = awaited - request.ids
        elif isinstance(request, m.Work):
            yield Fact((27,), "a request takes the next unused id", request.id == next_id)
            count = size(request.faces) if isinstance(request, m.LoadImages) else 1
            awaited, next_id = awaited | span(next_id, next_id + count), next_id + count
    yield Fact(
        (27,),
        "a request is awaited from when it is made until it is answered or called off",
        same(end, Ledger(next_id, awaited)),
    )


def of_requests(change: Change) -> Iterator[Fact]:
    before, event, after, requests = change
    ledger = before.ledger
    if isinstance(event, m.Answer):
        is_awaited = has(ledger.awaited, event.id)
        yield Fact(
            (28,), "an unawaited reply does nothing", either(is_awaited, change.does_nothing())
        )
        ledger = ledger._replace(awaited=ledger.awaited - only(event.id))
    yield from accounts_for(ledger, requests, after.ledger)
    yield Fact(
        (27, 28),
        "a request that is over is never awaited again",
        every(
            span(0, ledger.next_id) - ledger.awaited, lambda id: no(has(after.ledger.awaited, id))
        ),
    )
    yield Fact(
        (27, 28),
        "what the load no longer waits for is no longer awaited",
        every(
            before.load.waiting - after.load.waiting, lambda id: no(has(after.ledger.awaited, id))
        ),
    )


def of_loading(change: Change) -> Iterator[Fact]:
    before, event, after, _ = change
    old, new = before.load, after.load

    def carries_on(pack: Any) -> Any:
        """The old load's pack, with at most the picture that this event brings for it."""

        def is_earned(face: Any) -> Any:
            picture = at(pack.pictures, face, "")
            is_old = both(has(old.pack.pictures, face), picture == at(old.pack.pictures, face, ""))
            return either(
                is_old,
                isinstance(event, m.ImageReady)
                and both(
                    event.id == old.first_id + face,
                    has(old.waiting, event.id),
                    picture == event.picture,
                ),
            )

        return both(
            old.stage == LOADING_IMAGES,
            pack.source == old.pack.source,
            same(pack.manifest, old.pack.manifest),
            every(pack.pictures, is_earned),
        )

    asked = m.LoadImages(new.first_id, new.pack.source, new.pack.manifest.faces)
    yield Fact(
        (29,),
        "a load starts with no picture, and gains only those that answer its own requests",
        implies(
            new.stage == LOADING_IMAGES,
            either(
                both(new.first_id == old.first_id, carries_on(new.pack)),
                both(change.asks(asked), every(new.pack.pictures, lambda _: False)),
            ),
        ),
    )
    if not isinstance(event, m.Answer):
        return
    is_last = isinstance(event, m.ImageReady) and both(
        old.stage == LOADING_IMAGES, same(old.waiting, only(event.id))
    )
    yield Fact(
        (29,),
        "no reply but the load's last picture changes the board",
        either(is_last, same(after.board, before.board)),
    )
    if isinstance(event, m.ImageReady):
        is_dealt = both(after.board.deal == before.board.deal + 1, carries_on(after.board.pack))
        holds = implies(is_last, is_dealt, new.stage == IDLE)
        yield Fact((29,), "the last picture deals the pack that was loading", holds)
    if isinstance(event, m.ManifestRead):
        is_ours = both(has(old.waiting, event.id), new.stage == LOADING_IMAGES)
        holds = implies(
            is_ours, new.pack.source == old.pack.source, same(new.pack.manifest, event.manifest)
        )
        yield Fact((4, 11), "a manifest carries on the load that asked for it", holds)
    if isinstance(event, m.Failed):
        holds = implies(has(old.waiting, event.id), new.stage == IDLE, after.error == event.reason)
        yield Fact((4, 10, 11, 29), "a failure ends the load, with its reason", holds)


def of_change(change: Change) -> Iterator[Fact]:
    for part in (of_board, of_scores, of_requests, of_loading):
        yield from part(change)
