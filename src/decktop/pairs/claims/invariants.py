"""What holds in every state that the game can reach, and at every turn of its two loops."""

from collections.abc import Callable, Iterator
from typing import Any

from decktop.pairs.claims.logic import (
    Fact,
    at,
    between,
    both,
    either,
    every,
    has,
    implies,
    is_empty,
    is_subset,
    no,
    pick,
    same,
    shuffled,
    size,
    span,
    where,
)
from decktop.pairs.model import (
    IDLE,
    LOADING_IMAGES,
    MAX_FACES,
    MAX_PAIRS,
    NONE,
    READING_MANIFEST,
    Board,
    Entry,
    Ledger,
    Load,
    Manifest,
    Model,
    Pack,
    Score,
)

NO_SCORE = Score(NONE, NONE)


def pair(board: Board, card: Any) -> Any:
    return at(board.order, card) // 2


def is_card(board: Board, card: Any) -> Any:
    return between(0, card, size(board.order))


def is_unmatched(board: Board, card: Any) -> Any:
    return both(is_card(board, card), has(board.left, pair(board, card)))


def shows_one_card(board: Board) -> Any:
    return both(board.first != NONE, board.second == NONE)


def is_fresh(board: Board) -> Any:
    return both(
        same(board.left, span(0, board.pack.manifest.pairs)),
        *(count == 0 for count in (board.flips, board.moves)),
        *(unset == NONE for unset in (board.first, board.second, board.started_at, board.time)),
    )


def is_permutation(items: Any, count: Any) -> Any:
    def is_undone(there: Any, back: Any) -> Any:
        return every(
            span(0, count),
            lambda x: both(between(0, there(items, x), count), back(items, there(items, x)) == x),
        )

    return both(size(items) == count, is_undone(at, where), is_undone(where, at))


def is_shuffled(items: Any, seed: Any, first_roll: Any, turns: Any) -> Any:
    item_at = shuffled(seed, first_roll, turns)
    return every(span(0, size(items)), lambda place: at(items, place) == item_at(place))


def is_drawn(board: Board, seed: Any) -> Any:
    """Whether the faces and cards are shuffled by rolls of the seed that no other deal uses."""
    first_roll = board.deal * (MAX_FACES + 2 * MAX_PAIRS)
    return both(
        is_shuffled(board.faces, seed, first_roll, size(board.faces)),
        is_shuffled(board.order, seed, first_roll + MAX_FACES, size(board.order)),
    )


def can_be_dealt(manifest: Manifest) -> Any:
    return both(manifest.pairs >= 2, manifest.pairs <= size(manifest.faces))


def has_every_picture(pack: Pack) -> Any:
    return is_subset(span(0, size(pack.manifest.faces)), pack.pictures)


def covers(best: Any, source: Any, score: Score | Entry) -> Any:
    record = at(best, source, NO_SCORE)
    return both(has(best, source), record.moves <= score.moves, record.ms <= score.ms)


def is_no_worse(new: Any, old: Any) -> Any:
    return new is old or every(old, lambda key: covers(new, key, at(old, key, NO_SCORE)), str)


def absorbs(best: Any, entries: Any, count: Any) -> Any:
    return every(span(0, count), lambda i: covers(best, at(entries, i).key, at(entries, i)))


def of_board(board: Board) -> Iterator[Fact]:
    manifest, first, second = board.pack.manifest, board.first, board.second
    yield Fact((20,), "the pack has a face for each pair", can_be_dealt(manifest))
    yield Fact((20,), "no face repeats", is_permutation(board.faces, size(manifest.faces)))
    yield Fact((20,), "no card repeats", is_permutation(board.order, 2 * manifest.pairs))
    yield Fact((29,), "the pack in play has every picture", has_every_picture(board.pack))
    yield Fact(
        (21,),
        "no card shows, or one unmatched card, or two of different pairs",
        both(
            implies(first != NONE, is_unmatched(board, first)),
            implies(
                second != NONE,
                first != NONE,
                is_unmatched(board, second),
                pair(board, first) != pair(board, second),
            ),
        ),
    )
    yield Fact(
        (22, 23), "the pairs left were dealt", is_subset(board.left, span(0, manifest.pairs))
    )
    yield Fact(
        (22,),
        "a time is recorded exactly when no pair is left",
        same(board.time != NONE, is_empty(board.left)),
    )
    yield Fact(
        (24,),
        "the cards turned are twice the moves, and one more while a lone card shows",
        both(board.moves >= 0, board.flips == 2 * board.moves + pick(shows_one_card(board), 1, 0)),
    )


def of_load(load: Load, ledger: Ledger) -> Iterator[Fact]:
    faces = size(load.pack.manifest.faces)
    yield Fact(
        (27,),
        "what is awaited was issued, and includes what the load waits for",
        both(
            ledger.next_id >= 0,
            every(ledger.awaited, lambda id: between(0, id, ledger.next_id)),
            is_subset(load.waiting, ledger.awaited),
        ),
    )
    yield Fact(
        (27,),
        "a load waits for something exactly while it runs",
        same(load.stage == IDLE, is_empty(load.waiting)),
    )
    yield Fact(
        (20,),
        "a pack whose pictures are loading has a face for each pair",
        implies(load.stage == LOADING_IMAGES, can_be_dealt(load.pack.manifest)),
    )
    yield Fact(
        (29,),
        "a load waits for its manifest, or for each picture that it lacks",
        either(
            load.stage == IDLE,
            both(load.stage == READING_MANIFEST, every(load.waiting, lambda x: x == load.first_id)),
            both(
                load.stage == LOADING_IMAGES,
                is_subset(load.waiting, span(load.first_id, load.first_id + faces)),
                every(
                    span(0, faces),
                    lambda f: either(
                        has(load.pack.pictures, f), has(load.waiting, load.first_id + f)
                    ),
                ),
            ),
        ),
    )


def of_files(model: Model) -> Iterator[Fact]:
    scores = model.scores
    ids = (scores.read_id, scores.write_id, model.list_id)
    yield Fact(
        (27,),
        "the read, the write and the listing under way are awaited, each under an id of its own",
        both(
            *(
                implies(
                    id != NONE,
                    has(model.ledger.awaited, id),
                    no(has(model.load.waiting, id)),
                    id != ids[index - 1],
                )
                for index, id in enumerate(ids)
            )
        ),
    )
    yield Fact(
        (26,),
        "unsaved scores wait only for a good read or an earlier write",
        implies(both(scores.is_unsaved, scores.is_read), scores.write_id != NONE),
    )


def of_model(model: Model) -> list[Fact]:
    return [*of_board(model.board), *of_load(model.load, model.ledger), *of_files(model)]


def of_the_first_deal(model: Model, seed: Any) -> Fact:
    holds = both(model.seed == seed, is_drawn(model.board, seed))
    return Fact((20,), "the first deal is in the order drawn from the seed", holds)


def _while_shuffling(start: Any, items: Any, done: Any, shuffle: Any) -> Fact:
    holds = both(
        is_permutation(shuffle.order, size(start.order)),
        shuffle.seed == start.seed,
        shuffle.first_roll == start.first_roll,
        is_shuffled(shuffle.order, start.seed, start.first_roll, done),
    )
    return Fact((20,), "a swap loses nothing, and follows the seed's roll", holds)


def _while_merging(start: Any, entries: Any, done: Any, best: Any) -> Fact:
    holds = both(is_no_worse(best, start), absorbs(best, entries, done))
    return Fact((26,), "merging an entry absorbs it and worsens nothing", holds)


OF_LOOPS: dict[str, Callable[[Any, Any, Any, Any], Fact]] = {
    "_swapped": _while_shuffling,
    "improved": _while_merging,
}
"""The invariant of each loop, by the name of the function that is folded."""
