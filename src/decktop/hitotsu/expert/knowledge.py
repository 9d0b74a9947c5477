"""What one seat knows. Nothing else in the Expert looks at the game."""

from typing import NamedTuple

from decktop.hitotsu.cards import WILD_FOUR
from decktop.hitotsu.expert.sets import EVERY, FACE, set_of
from decktop.hitotsu.frozen import NOTES_KEPT, frozen
from decktop.hitotsu.game import HitotsuGame, Moment
from decktop.hitotsu.options import HitotsuOptions
from decktop.hitotsu.seats import HitotsuView, hitotsu_view

RECENT_MOVES = 36


class Knowledge(NamedTuple):
    view: HitotsuView
    options: HitotsuOptions
    is_in_turn: bool
    direction: int
    facing: str
    """The colour in force and the top card's face."""
    pending: int
    unseen: int
    """The cards that are neither in this hand nor in the discard pile."""
    needs: tuple[int, ...]
    """The points that each seat is short of winning."""
    hand_number: int
    past: list[Moment]
    """The latest moves. Of hands that changed places, they show only this seat's."""


def knowledge_of(game: HitotsuGame, seat: int) -> Knowledge:
    view = hitotsu_view(game, seat)
    hand = set_of(view.hand)
    # Only a four, held or faced, makes it worth recalling who bluffs and who challenges.
    is_four_about = game.challenge or hand & FACE[WILD_FOUR]
    moments = map(Moment._make, game.moves.notes(NOTES_KEPT if is_four_about else RECENT_MOVES))
    return Knowledge(
        view=view,
        options=frozen(game.options),
        is_in_turn=seat == game.to_play,
        direction=game.direction,
        facing=game.colour + game.discard[-1][1],
        pending=game.pending,
        unseen=EVERY & ~hand & ~set_of(game.discard),
        needs=tuple([game.size - score for score in game.scores]),
        hand_number=game.hand,
        past=[_as_seen(moment, seat) if moment.moved_hands else moment for moment in moments],
    )


def _as_seen(moment: Moment, seat: int) -> Moment:
    hands = tuple(hand if each == seat else () for each, hand in enumerate(moment.moved_hands))
    return moment._replace(moved_hands=hands)
