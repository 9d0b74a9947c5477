"""What each thing that the player does must bring about, from any state."""

from collections.abc import Iterator
from typing import Any

from decktop.pairs import messages as m
from decktop.pairs.claims.changes import Change, turns_a_card
from decktop.pairs.claims.invariants import can_be_dealt, is_fresh, pair, shows_one_card
from decktop.pairs.claims.logic import (
    Fact,
    both,
    either,
    every,
    has,
    implies,
    no,
    pick,
    same,
    size,
)
from decktop.pairs.model import IDLE, LOADING_IMAGES, NONE, READING_MANIFEST


def of_move(change: Change) -> Iterator[Fact]:
    before, event, after, _ = change
    old, new, id = before.board, after.board, before.ledger.next_id
    match event:
        case m.Flip():
            yield from _flip(change, event)
        case m.TimerRang():
            is_due = both(event.deal == old.deal, event.flips == old.flips, old.second != NONE)
            is_hidden = same(new, old._replace(first=NONE, second=NONE))
            holds = both(implies(is_due, is_hidden), either(is_due, change.does_nothing()))
            yield Fact((31,), "a mismatch's own timer turns it back, and no other does", holds)
        case m.NewGame():
            holds = both(new.deal == old.deal + 1, is_fresh(new), same(new.pack, old.pack))
            yield Fact((3, 9), "the same pack is dealt afresh", holds)
            holds = both(change.keeps_all_but("board"), not change.requests)
            yield Fact((3, 9), "only the board changes", holds)
        case m.Open():
            yield from _open(change, event)
        case m.OpenBundled():
            yield from _open_bundled(change, event)
        case m.CancelLoad():
            holds = both(after.load.stage == IDLE, _ends_the_load(change), change.asks())
            yield Fact((5,), "the load ends, and its requests are called off", holds)
            yield Fact((5,), "nothing else changes", change.keeps_all_but("load", "ledger"))
        case m.OpenMenu():
            is_asked = both(change.asks(m.ListFolder(id)), after.list_id == id)
            holds = pick(before.list_id == NONE, is_asked, change.does_nothing())
            yield Fact((8,), "the folder is listed, unless a listing is under way", holds)
            yield Fact((8,), "nothing else changes", change.keeps_all_but("list_id", "ledger"))
        case m.Listed():
            is_ours = both(event.id == before.list_id, event.id != NONE)
            holds = implies(is_ours, same(after.installed, event.packs), after.list_id == NONE)
            yield Fact((8,), "the listing replaces the menu's packs", holds)
        case m.OpenFolder():
            holds = both(change.asks(m.RevealFolder(id)), change.keeps_all_but("ledger"))
            yield Fact((12,), "the folder is asked to be shown, and nothing else changes", holds)


def _flip(change: Change, event: m.Flip) -> Iterator[Fact]:
    old, new, card = change.before.board, change.after.board, event.card
    turns = turns_a_card(old, event)
    is_second = both(turns, shows_one_card(old))
    is_match = both(is_second, pair(old, card) == pair(old, old.first))
    yield Fact(
        (2,), "a click that turns no card does nothing", either(turns, change.does_nothing())
    )
    yield Fact(
        (2, 21),
        "a move's first card shows alone",
        implies(both(turns, no(is_second)), new.first == card, new.second == NONE),
    )
    yield Fact(
        (2,),
        "an unequal second card shows beside the first",
        implies(both(is_second, no(is_match)), new.first == old.first, new.second == card),
    )
    yield Fact(
        (2,),
        "a pair is matched exactly when its two cards are turned in one move",
        every(old.left, lambda p: same(no(has(new.left, p)), both(is_match, p == pair(old, card)))),
    )
    yield Fact(
        (2,),
        "the pack, the deal and any load stay as they were",
        both(
            same(new.pack, old.pack),
            new.deal == old.deal,
            change.keeps_all_but("board", "scores", "ledger"),
        ),
    )
    taken = event.now - new.started_at
    yield Fact(
        (22,),
        "the time runs from the first card turned to the last",
        implies(
            turns,
            new.started_at == pick(old.flips == 0, event.now, old.started_at),
            implies(both(new.time != NONE, taken >= 0), new.time == taken),
        ),
    )


def _ends_the_load(change: Change) -> Any:
    return every(change.before.load.waiting, lambda id: no(has(change.after.ledger.awaited, id)))


def _starts_a_load(change: Change, stage: int, source: str) -> Any:
    load = change.after.load
    return both(load.stage == stage, load.pack.source == source, change.after.error == "")


def _open(change: Change, event: m.Open) -> Iterator[Fact]:
    is_refused = event.refusal != ""
    yield Fact((4, 11), "the board waits", change.keeps_all_but("load", "ledger", "error"))
    yield Fact(
        (4, 11),
        "a refused address only sets the error",
        implies(
            is_refused,
            change.after.error == event.refusal,
            change.keeps_all_but("error"),
            not change.requests,
        ),
    )
    yield Fact(
        (4, 11),
        "any other has its manifest asked for, in place of the running load",
        implies(
            no(is_refused),
            _ends_the_load(change),
            _starts_a_load(change, READING_MANIFEST, event.source),
            change.asks(m.ReadManifest(change.before.ledger.next_id, event.source)),
        ),
    )


def _open_bundled(change: Change, event: m.OpenBundled) -> Iterator[Fact]:
    manifest = event.manifest
    is_playable = both(can_be_dealt(manifest), manifest.pairs <= 32, size(manifest.faces) <= 200)
    holds = both(change.keeps_all_but("load", "ledger", "error"), _ends_the_load(change))
    yield Fact((10,), "the running load ends, and the board waits", holds)
    yield Fact(
        (10,),
        "every picture of a pack within the limits is asked for",
        implies(
            is_playable,
            _starts_a_load(change, LOADING_IMAGES, event.source),
            same(change.after.load.pack.manifest, manifest),
            change.asks(m.LoadImages(change.before.ledger.next_id, event.source, manifest.faces)),
        ),
    )
