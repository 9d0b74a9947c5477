"""How the beam is set for each shape of game. `benchmarks.solver.tuning` found the weights."""

from typing import NamedTuple

from decktop.patience.solver.kernel import estimate

FEATURES = {
    "progress": estimate.PROGRESS,  # nearness to the win condition
    "hidden": estimate.HIDDEN,  # face-down cards in the piles
    "blocked": estimate.BLOCKED,  # cards under one that goes to a goal later
    "crossed": estimate.CROSSED,  # the same, within a suit
    "buried": estimate.BURIED,  # cards on top of those that a goal wants now
    "breaks": estimate.BREAKS,  # cards not built on the one below
    "mixed": estimate.MIXED,  # built, but in another suit
    "height": estimate.HEIGHT,  # squared
    "cells": estimate.CELLS,  # that are empty
    "columns": estimate.COLUMNS,
    "stocked": estimate.STOCKED,  # cards in stocks and wastes
    "settled": estimate.SETTLED,  # an unbroken chain of links from a row's start
    "links": estimate.LINKS,  # cards lying where their neighbour wants them
    "live": estimate.LIVE,  # gaps that want a card
    "blockers": estimate.BLOCKERS,  # places beside a card that nothing follows
    "stuck": estimate.STUCK,  # gaps among those
}


class Style(NamedTuple):
    weights: dict[str, int]
    width: int = 4
    """The width of the first pass."""
    stall_limit: int = 40
    beam_share: int = 8
    """The beam's share of the effort, in sixteenths."""


def _weights(**weights: int) -> dict[str, int]:
    return weights


STYLES = {
    "linking": Style(
        _weights(settled=44, links=1, live=16, blockers=80, stuck=6), 32, stall_limit=200
    ),
    "shedding": Style(_weights(progress=40, height=3, stocked=-30), 16, beam_share=4),
    "staging": Style(
        _weights(
            progress=93, blocked=23, crossed=15, buried=40, breaks=18, height=1, cells=3, columns=2
        ),
        stall_limit=20,
        beam_share=12,
    ),
    "building": Style(
        _weights(progress=20, hidden=40, blocked=3, crossed=13, breaks=38, columns=17, stocked=11)
    ),
    "sorting": Style(
        _weights(progress=47, hidden=12, blocked=3, breaks=25, mixed=37, columns=2),
        stall_limit=24,
        beam_share=12,
    ),
}
