"""Who bluffs a Wild Draw Four and who challenges one, judging by the latest hands."""

from itertools import pairwise

from decktop.hitotsu.cards import WILD_FOUR
from decktop.hitotsu.expert.beliefs import chance_of_none, guesses
from decktop.hitotsu.expert.knowledge import Knowledge
from decktop.hitotsu.expert.sets import COLOUR
from decktop.hitotsu.game import Moment

_LONG_HAND = 6
_TRUST = 0.7
"""How many observations a first impression is worth."""
_WORTH_A_CHALLENGE = 0.3
"""Right, a challenge moves four cards to the other hand; wrong, it costs only two more."""


def chance_of_challenge(known: Knowledge) -> float:
    """Estimates whether the next seat would challenge a four. Long hands are suspected more."""
    is_long = len(known.view.hand) > _LONG_HAND
    answers = [
        "challenge" in answer.move
        for four, answer in pairwise(known.past)
        if answer.pending and answer.seat == known.view.next
        if _is_open_four(four) and (four.held > _LONG_HAND) == is_long
    ]
    return (sum(answers) + _TRUST * (0.9 if is_long else 0.05)) / (len(answers) + _TRUST)


def should_challenge(known: Knowledge) -> bool:
    by, past = known.view.challenge_from, known.past
    if by is None or not past:
        return False
    hand, colour = guesses(known)[by], COLOUR[past[-1].facing[0]]
    if any(could & colour and could.bit_count() == 1 for could in hand) and _saw_a_hand(known):
        return True
    verdicts = [
        _was_exposed(past[place:])
        for place, moment in enumerate(past[:-1])
        if moment.seat == by and _is_open_four(moment)
    ]
    # About half of all bluffs never come to light.
    habit = min(1.0, (2 * sum(verdicts) + 0.15) / (len(verdicts) + _TRUST))
    return habit * (1 - chance_of_none(hand, colour)) > _WORTH_A_CHALLENGE


def _saw_a_hand(known: Knowledge) -> bool:
    return any(moment.moved_hands for moment in known.past if moment.hand == known.hand_number)


def _is_open_four(moment: Moment) -> bool:
    return not moment.pending and moment.move.get("play", "  ")[1] == WILD_FOUR


def _was_exposed(moments: list[Moment]) -> bool:
    """Says whether a challenge, or the colour's turning up before a draw, exposed a bluff."""
    number, by, left, facing, *_ = moments[0]
    for hand, seat, held, _, _, _, move, news, moved in moments[1:]:
        if hand != number or moved:
            break
        if "challenge" in move and news[0]["by"] == by:
            return news[0]["guilty"]
        if seat == by:
            left -= 1
            if held != left or "play" not in move:
                break
            if move["play"][0] == facing[0]:
                return True
    return False
