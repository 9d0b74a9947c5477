"""Errors that are the user's to mend, and the faults they list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from heapq import nsmallest
from itertools import islice

from decktop.core.language import Message

_QUOTED_LENGTH = 40
_TYPOGRAPHIC_SPACES = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}"


class InputError(ValueError):
    """Bad input. Its message is complete, and is shown without a traceback."""


class Failure(Exception):
    """Not the input's fault. Its message is complete, and is shown without a traceback."""


class Busy(Exception):
    """A limit has been reached, for now."""


class NotFound(LookupError):
    """Something was asked for by a name that nothing has."""


@dataclass(frozen=True)
class Fault:
    """Something wrong, or doubtful, at one place in a file. Line 0 means the file as a whole."""

    file: str
    message: str
    line: int = 0
    column: int = 0
    path: str = ""
    is_warning: bool = False
    excerpt: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file

    def __str__(self) -> str:
        severity = "warning" if self.is_warning else "error"
        head = ": ".join(part for part in (self.place, severity, self.path, self.message) if part)
        lines = [head, *(f"    {line}" for line in self.excerpt.split("\n") if line)]
        return "\n".join(printable(line) for line in lines)


class FileError(InputError):
    """A file that cannot be used, with everything that is wrong in it."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(tuple(faults))
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def printable(text: str) -> str:
    """Keeps a file's control characters from driving the terminal that shows them."""
    if isinstance(text, Message):
        return Message(partial(_printable_in, text))
    return _escaped(text)


def _printable_in(message: Message, language: str) -> str:
    return _escaped(message.in_language(language), "" if language == "en" else _TYPOGRAPHIC_SPACES)


def _escaped(text: str, kept: str = "") -> str:
    return "".join(c if c.isprintable() or c in kept else repr(c)[1:-1] for c in text)


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[: _QUOTED_LENGTH - 3]}..."'


def closest(name: str, known: Iterable[str]) -> str | None:
    """Finds the known name that this one most likely misspells, in any letter case."""
    if len(name) > _QUOTED_LENGTH:
        return None
    by_lower = {word.lower(): word for word in islice(known, 2500) if len(word) <= _QUOTED_LENGTH}
    # difflib would take minutes over a file's thousands of names, so it sees only the likeliest.
    letters = set(name.lower())
    shortlist = nsmallest(8, by_lower, key=lambda word: len(letters.symmetric_difference(word)))
    matches = get_close_matches(name.lower(), shortlist, n=1, cutoff=0.65)
    return by_lower[matches[0]] if matches else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Words the end of a message about a misspelt name. It is empty if nothing is close."""
    match = closest(name, known)
    return f"; did you mean {quoted(match)}?" if match else ""


def pointer(text: str, index: int) -> str:
    """Draws two lines: the text around `index`, and a caret beneath that character."""
    start = max(0, index - 50)
    before = ("..." if start else "") + text[start:index]
    after = text[index : index + 30] + ("..." if len(text) > index + 30 else "")
    line = "".join(c if c.isprintable() else " " for c in before + after)
    return f"{line}\n{' ' * len(before)}^"


def how_to_get(extra: str) -> str:
    """Gives the command that installs an extra, in the double quotes that cmd.exe needs."""
    return f'the extra "{extra}": pip install "decktop[{extra}]"'
