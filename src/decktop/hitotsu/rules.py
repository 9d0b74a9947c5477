"""What a move does."""

from typing import Any, cast

from decktop.hitotsu.cards import (
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD_FOUR,
    HitotsuCard,
    hitotsu_points,
    sort_hitotsu,
)
from decktop.hitotsu.chance import reshuffled_hitotsu
from decktop.hitotsu.dealing import next_hand
from decktop.hitotsu.frozen import FrozenDict, frozen
from decktop.hitotsu.game import Cards, HitotsuChallenge, HitotsuGame, HitotsuNews, HitotsuResult
from decktop.hitotsu.legal import accepted, hitotsu_matches, is_four_barred, moves_hands
from decktop.hitotsu.moves import Fields, HitotsuMove
from decktop.hitotsu.options import HITOTSU_CAUGHT, HITOTSU_CHALLENGE_LOST, HITOTSU_ONE_HAND

_PENALTIES = {DRAW_TWO: 2, WILD_FOUR: 4}


def play_hitotsu(game: HitotsuGame, move: HitotsuMove) -> HitotsuGame | None:
    """Gives the game after a move, or None if the move is not on offer.

    A move that ends a hand also deals the next.
    """
    after = play_without_dealing(game, move)
    return next_hand(after) if after and awaits_deal(after) else after


def play_without_dealing(
    game: HitotsuGame, move: HitotsuMove, counts_received: bool = False
) -> HitotsuGame | None:
    """Makes a move, and leaves the cards of a finished hand where they lie.

    The original's `took` news counts the cards owed, which may be more than there were to take.
    """
    kept = accepted(game, move)
    return kept and _Turn(game, counts_received).make(kept)


def awaits_deal(game: HitotsuGame) -> bool:
    return game.to_play is None and game.phase == "playing"


class _Turn:
    """The parts of a game that a move can change, while it changes them."""

    def __init__(self, game: HitotsuGame, counts_received: bool) -> None:
        self._game, self._counts_received = game, counts_received
        self._seat = cast(int, game.to_play)
        self._hands, self._stock, self._discard = list(game.hands), game.stock, game.discard
        self._colour, self._direction = game.colour, game.direction
        self._passes, self._turnovers = game.passes, game.turnovers
        self._drawn: HitotsuCard | None = None
        self._pending = 0
        self._challenge: HitotsuChallenge | None = None
        self._news: tuple[HitotsuNews, ...] = ()
        self._winners: tuple[int, ...] = ()
        self._moved_hands: tuple[Cards, ...] = ()

    def make(self, move: HitotsuMove) -> HitotsuGame:
        game, fields = self._game, cast(Fields, move)
        mover = fields.get("seat", self._seat)
        if "play" in fields:
            self._put_down(fields["play"], fields)
        elif "draw" in fields:
            self._draw()
        elif "jump" in fields:
            self._seat = mover
            self._tell("jump", seat=self._seat)
            self._put_down(fields["jump"], fields)
        elif "pass" in fields:
            self._pass()
        elif "take" in fields:
            self._take(self._seat, game.pending)
            self._seat = self._after(1)
        else:
            self._settle(cast(HitotsuChallenge, game.challenge))
        moment = (  # a Moment, but several times quicker to make
            game.hand, mover, len(game.hands[mover]), game.colour + game.discard[-1][1],
            game.drawn is not None, game.pending, fields, self._news, self._moved_hands,
        )  # fmt: skip
        # In the order of the fields: `_replace` would double the cost of a move.
        after = HitotsuGame(
            game.size, game.players, game.computers, game.seed, game.options,
            game.moves.then(move, moment), game.hand, game.scores, game.results, game.phase,
            tuple(self._hands), self._stock, self._discard, self._colour, self._direction,
            self._seat, self._drawn, self._pending, self._discard[-1][1] if self._pending else None,
            self._challenge, self._passes, self._turnovers, self._news,
        )  # fmt: skip
        return _scored(after, self._winners, "pass" in fields) if self._winners else after

    def _after(self, steps: int) -> int:
        return (self._seat + steps * self._direction) % len(self._hands)

    def _tell(self, kind: str, **facts: Any) -> None:
        self._news += (cast(HitotsuNews, FrozenDict(kind=kind, **facts)),)

    def _receive(self, seat: int) -> HitotsuCard | None:
        if not self._stock:
            if len(self._discard) == 1:
                return None
            self._turnovers += 1
            salt = 1000 * (self._game.hand + 1) + self._turnovers
            self._stock = tuple(reshuffled_hitotsu(self._discard[:-1], self._game.seed, salt))
            self._discard = self._discard[-1:]
        card, self._stock = self._stock[0], self._stock[1:]
        self._hands[seat] = tuple(sort_hitotsu((*self._hands[seat], card)))
        return card

    def _take(self, seat: int, owed: int) -> None:
        received = sum(self._receive(seat) is not None for _ in range(owed))
        self._tell("took", seat=seat, count=received if self._counts_received else owed)

    def _put_down(self, card: HitotsuCard, move: Fields) -> None:
        game, seat = self._game, self._seat
        held = self._hands[seat]
        place = held.index(card)
        left = self._hands[seat] = held[:place] + held[place + 1 :]
        self._discard += (card,)
        self._colour, self._passes = move.get("colour") or card[0], 0  # type: ignore[assignment]
        penalty, is_moving = _PENALTIES.get(card[1]), moves_hands(game, card)
        if not left:
            if penalty:
                self._take(self._after(1), game.pending + penalty)
            self._winners = (seat,)
            return
        if len(left) == 1 and not move.get("call") and not is_moving:
            for _ in range(HITOTSU_CAUGHT):
                self._receive(seat)
            self._tell("caught", seat=seat)
        steps = 1
        if penalty:
            steps = self._penalise(card, game.pending + penalty)
        elif is_moving:
            self._move_hands(move.get("swap"))
        elif card[1] == SKIP or (card[1] == REVERSE and len(self._hands) == 2):
            self._tell("skipped", seat=self._after(1))
            steps = 2
        elif card[1] == REVERSE:
            self._direction = -self._direction
            self._tell("reversed")
        self._seat = self._after(steps)

    def _penalise(self, card: HitotsuCard, total: int) -> int:
        """Gives how many seats the turn moves on."""
        game = self._game
        if card[1] == WILD_FOUR and game.options["wildFour"] == "challenge" and not game.pending:
            bluffed = any(held[0] == game.colour for held in game.hands[self._seat])
            self._challenge = frozen(HitotsuChallenge(by=self._seat, bluffed=bluffed))
        elif game.options["stacking"] == "off":
            self._take(self._after(1), total)
            return 2
        self._pending = total
        return 1

    def _move_hands(self, other: int | None) -> None:
        hands, seat = self._hands, self._seat
        self._moved_hands = self._game.hands
        if other is None:
            self._hands = hands[-self._direction :] + hands[: -self._direction]
            self._tell("rotate", direction=self._direction)
        else:
            hands[seat], hands[other] = hands[other], hands[seat]
            self._tell("swap", **{"seat": seat, "with": other})

    def _draw(self) -> None:
        game, seat, count = self._game, self._seat, 0
        while card := self._receive(seat):
            count += 1
            is_barred = card[1] == WILD_FOUR and is_four_barred(game, self._hands[seat])
            if hitotsu_matches(game, card) and not is_barred:
                self._drawn = card
            if self._drawn or not game.options["drawToMatch"]:
                break
        self._tell("drew", seat=seat, count=count)
        self._passes = 0
        self._seat = seat if self._drawn else self._after(1)

    def _pass(self) -> None:
        passes = 0 if self._game.drawn else self._passes + 1
        if passes < len(self._hands):
            self._passes, self._seat = passes, self._after(1)
        else:
            points = [sum(map(hitotsu_points, hand)) for hand in self._hands]
            self._winners = tuple(seat for seat, held in enumerate(points) if held == min(points))

    def _settle(self, challenge: HitotsuChallenge) -> None:
        by, guilty = challenge["by"], challenge["bluffed"]
        self._tell("challenge", seat=self._seat, by=by, guilty=guilty)
        if guilty:
            self._take(by, _PENALTIES[WILD_FOUR])
        else:
            self._take(self._seat, HITOTSU_CHALLENGE_LOST)
            self._seat = self._after(1)


def _scored(game: HitotsuGame, winners: tuple[int, ...], blocked: bool) -> HitotsuGame:
    losing = (hand for seat, hand in enumerate(game.hands) if seat not in winners)
    points = sum(hitotsu_points(card) for hand in losing for card in hand)
    scores = tuple(score + points * (seat in winners) for seat, score in enumerate(game.scores))
    result = frozen(HitotsuResult(winners=winners, points=points, blocked=blocked))
    is_over = game.size == HITOTSU_ONE_HAND or max(scores) >= game.size
    return game._replace(
        scores=scores,
        results=(*game.results, result),
        phase="over" if is_over else "playing",
        to_play=None,
    )
