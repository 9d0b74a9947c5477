"""The one contract between a game and the table it is played on.

A game is pure: a state and an event give a new state. Chance comes from the seed, time arrives as
`now_ms`, and anything else is asked for with a request. `now_ms` is table time, which stands still
while nobody is playing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from decktop.core.errors import InputError
from decktop.core.jsonc import MAX_VALUES

S = TypeVar("S")
T = TypeVar("T")

Json = Any

COUNTS = range(2**48)
"""What a loaded counter may be, with room to go on counting in SQLite and in a page."""
Count = Annotated[int, Field(ge=0, lt=COUNTS.stop)]


@dataclass(frozen=True)
class Move:
    """What the player in `seat` asks for. The game checks every part of `move`."""

    seat: int
    move: Json


@dataclass(frozen=True)
class Woke:
    """The time of a `Wake` has come."""

    token: Json


@dataclass(frozen=True)
class Resumed:
    """The table was opened again. Requests made before may have been lost."""

    setup: Json = None
    """The set-up that it was opened with, if that has changed."""


@dataclass(frozen=True)
class Reply:
    """The effects' answer to the `Ask` with this id."""

    id: int
    answer: Json


Event = Move | Woke | Resumed | Reply


@dataclass(frozen=True)
class Wake:
    """Asks for `Woke(token)` at a table time, in place of any waiting with an equal token."""

    at_ms: int
    token: Json


@dataclass(frozen=True)
class Record:
    """Asks for a result to be kept, with today's date, on one of the game's score boards."""

    board: str
    score: int
    details: Json
    id: str | None = None
    """Of two results with one id, only the higher is kept."""


@dataclass(frozen=True)
class Outcome:
    """Asks for the end of one deal to be counted, in place of any but a win with this id."""

    id: str
    """The same wherever the deal is carried, and no other deal's: see `deal_id`."""
    title: str
    result: Literal["won", "lost", "assisted"]
    """A win that was not the player's own is `assisted`."""
    score: int | None = None
    time_ms: int | None = None
    moves: int | None = None
    low_is_better: bool = False
    variant: str = ""
    """Keeps apart the deals of one table whose figures do not compare."""


@dataclass(frozen=True)
class Withdraw:
    """Asks for the `Outcome` with this id to count no longer, unless it was a win."""

    id: str


@dataclass(frozen=True)
class SetAside:
    """Asks for a game to be kept among the games set aside."""

    state: Any = None
    """By default, the state before this event."""


@dataclass(frozen=True)
class Ask:
    """Asks the game's `Effects` for some work, unless this id is already under way."""

    id: int
    work: Json


@dataclass(frozen=True)
class Cancel:
    """Calls off an `Ask`, whose reply then never comes."""

    id: int


Request = Wake | Record | Outcome | Withdraw | SetAside | Ask | Cancel


class Effects(Protocol):
    """Does for a game what pure rules cannot, such as reading files and the network."""

    async def perform(self, work: Json) -> Json:
        """Does the work of an `Ask`. A failure is an answer too: `{"error": why}`."""


class Transition(NamedTuple, Generic[S]):
    state: S
    frames: tuple[S, ...] = ()
    """States on the way, which the page animates through."""
    requests: tuple[Request, ...] = ()


class Refused(InputError):
    """An event or a set-up that the game does not allow. Nothing has changed."""

    def __init__(self, reason: str, translations: Mapping[str, str] | None = None) -> None:
        super().__init__(reason)
        self.wording = {**(translations or {}), "en": reason}

    @classmethod
    def because(cls, error: ValidationError, what: str) -> "Refused":
        problem = error.errors()[0]
        place = ".".join(map(str, (what, *problem["loc"])))
        return cls(f"{place}: {problem['msg']}"[:300])


MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What a game's own code raises on a state that it never wrote."""


class Playable(Protocol[S]):
    def start(self, setup: Json, seed: int) -> Transition[S]:
        """Begins a table. Raises `Refused`."""

    def update(self, state: S, event: Event, now_ms: int) -> Transition[S]:
        """Applies one event, and leaves `state` as it was. Raises `Refused`."""

    def view(self, state: S, seat: int) -> Json:
        """Builds what the page draws, with the legal moves, from what the seat may see."""

    def dump(self, state: S) -> Json:
        """Gives the state as a JSON object, with its `version`.

        Its member `pages`, if any, has long texts by keys that never pass to other texts. The
        store writes each only once, so that a long history does not slow every snapshot.
        """

    def load(self, saved: Json, now_ms: int) -> S:
        """Checks a dump of any release, and gives a state on which every later event is safe.

        The dump may come from anyone's file, and no time in it may be after `now_ms`. Raises
        `Refused`, or one of `MALFORMED`.
        """


def deal_id(*facts: int | str) -> str:
    """Makes an id from the facts that tell one deal from every other."""
    return blake2b(repr(facts).encode(), digest_size=12).hexdigest()


def checked(shape: TypeAdapter[T], value: Json, what: str) -> T:
    """Reads a value as its type, or refuses it and says which part is wrong."""
    try:
        return shape.validate_python(value)
    except ValidationError as error:
        raise Refused.because(error, what) from None


def require(is_so: object, fault: str) -> None:
    if not is_so:
        raise Refused(fault)


def small(saved: Json) -> Json:
    """Refuses a huge dump of a small game, of which pydantic would list a million faults."""
    values = [saved]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        require(len(values) <= MAX_VALUES, "state: too large for this game")
    return saved
