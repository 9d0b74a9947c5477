"""JSON as people write it: with comments and trailing commas, and with every value's place."""

import json
import re
from typing import Any, NoReturn

from decktop.core.errors import Fault, FileError, pointer, quoted
from decktop.core.text import MAX_BYTES, Text, line_and_column, too_large

MAX_NESTING = 40
MAX_VALUES = 20_000

KeyPath = tuple[str | int, ...]

# A group under `*+` must be atomic: Python 3.11.2 keeps what its last, failed, round had matched.
_BLANK = re.compile(r"(?>\s++|//[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_STRING = re.compile(r'"(?>[^"\\\n]++|\\.)*+"')
_WORD = re.compile(r"[\w.+-]+")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")
_STRING_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.|.")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LITERALS = {"true": True, "false": False, "null": None}
_WRONG_QUOTES = "'“”„‘’"


class Document:
    """A parsed file: its `value`, and the means to point at any part of it."""

    def __init__(self, text: Text) -> None:
        if len(text.content) > MAX_BYTES:
            raise too_large(text.file)
        self.file = text.file
        self.warnings: list[Fault] = []
        self._text = text.content
        self._at = 0
        self._count = 0
        self._starts: dict[KeyPath, int] = {}
        self._ends: dict[KeyPath, int] = {}
        self._key_starts: dict[KeyPath, int] = {}
        if not self._peek():
            raise FileError([Fault(self.file, "the file is empty")])
        self.value = self._value(())
        if self._peek():
            self._fail((), "there is more text after the closing bracket")

    def fault(
        self,
        path: KeyPath,
        message: str,
        *,
        character: int | None = None,
        at_key: bool = False,
        is_warning: bool = False,
    ) -> Fault:
        """Makes a fault at a value, at its key, or at one character of a string."""
        path, value = follow(self.value, path)
        offset = (
            self._key_starts[path] if at_key and path in self._key_starts else self._starts[path]
        )
        excerpt = ""
        if character is not None and isinstance(value, str):
            excerpt = pointer(value, character)
            offset += 1
            for _ in range(character):
                spelt = _STRING_CHARACTER.match(self._text, offset)
                offset = spelt.end() if spelt else offset
        line, column = line_and_column(self._text, offset)
        return Fault(self.file, message, line, column, path_text(path), is_warning, excerpt)

    def span(self, path: KeyPath) -> tuple[int, int]:
        """Finds where the value at an exact path starts and ends in the text."""
        return self._starts[path], self._ends[path]

    def _peek(self) -> str:
        blank = _BLANK.match(self._text, self._at)
        self._at = blank.end() if blank else self._at
        return self._text[self._at : self._at + 1]

    def _fail(self, path: KeyPath, message: str) -> NoReturn:
        if self._text.startswith("/*", self._at):
            message = "this comment is never closed"
        elif self._text.startswith("```", self._at):
            message = "remove the Markdown fence (```) from around the JSON"
        elif self._at >= len(self._text):
            message = f"the file ends too soon; {message}"
        elif self._text[self._at] in _WRONG_QUOTES:
            message += '; text goes in straight double quotes (")'
        line, column = line_and_column(self._text, self._at)
        excerpt = pointer(self._text.split("\n", line)[line - 1], column - 1)
        fault = Fault(self.file, message, line, column, path_text(path), excerpt=excerpt)
        raise FileError([fault])

    def _value(self, path: KeyPath) -> Any:
        first = self._peek()
        self._starts[path] = self._at
        self._count += 1
        if self._count > MAX_VALUES:
            self._fail((), f"the file has more than the limit of {MAX_VALUES:,} values")
        if len(path) > MAX_NESTING:
            self._fail(path[:2], f"nested deeper than the limit of {MAX_NESTING} levels")
        value = self._value_from(first, path)
        self._ends[path] = self._at
        return value

    def _value_from(self, first: str, path: KeyPath) -> Any:
        if first == "{":
            return self._object(path)
        if first == "[":
            items: list[Any] = []
            while self._has_next(path, "]", is_first=not items):
                items.append(self._value((*path, len(items))))
            return items
        return self._string(path) if first == '"' else self._word(path)

    def _has_next(self, path: KeyPath, closer: str, *, is_first: bool) -> bool:
        if is_first or self._peek() == ",":
            self._at += 1
        elif self._peek() != closer:
            self._fail(path, f'expected "," or "{closer}"')
        if self._peek() != closer:
            return True
        self._at += 1
        return False

    def _object(self, path: KeyPath) -> dict[str, Any]:
        members: dict[str, Any] = {}
        while self._has_next(path, "}", is_first=not members):
            start = self._at
            if self._peek() != '"':
                self._fail(path, "expected a key in quotes")
            key = self._string(path)
            inner = (*path, key)
            if key in members:
                self._warn_of_repeat(inner, start)
            self._key_starts[inner] = start
            if self._peek() != ":":
                self._fail(inner, 'expected ":" after the key')
            self._at += 1
            members[key] = self._value(inner)
        return members

    def _warn_of_repeat(self, path: KeyPath, start: int) -> None:
        if len(self.warnings) < 100:
            earlier, _ = line_and_column(self._text, self._key_starts[path])
            message = f"this key is given twice; the one on line {earlier} is ignored"
            line, column = line_and_column(self._text, start)
            self.warnings.append(Fault(self.file, message, line, column, path_text(path), True))

    def _string(self, path: KeyPath) -> str:
        match = _STRING.match(self._text, self._at)
        if not match:
            self._fail(path, r"this text has no closing quote on its line (write \n for a break)")
        try:
            text: str = json.loads(match[0], strict=False)
        except json.JSONDecodeError as error:
            self._at += error.pos
            self._fail(path, r"this is not an escape that JSON has (write \\ for a backslash)")
        if _SURROGATE.search(text):
            self._fail(path, r"this text holds half of a \u pair, which is no character")
        self._at = match.end()
        return text

    def _word(self, path: KeyPath) -> Any:
        match = _WORD.match(self._text, self._at)
        if not match:
            self._fail(path, "expected a value")
        word = match[0]
        if word not in _LITERALS and not _NUMBER.fullmatch(word):
            if word.lower() in _LITERALS:
                self._fail(path, f"write {word.lower()} in lower case")
            if word[0] in "0123456789+-.":
                self._fail(path, f"{quoted(word)} is not a JSON number of at most 100 digits")
            self._fail(path, f"expected a value; text such as {quoted(word)} goes in quotes")
        self._at = match.end()
        return json.loads(word)


def follow(value: Any, wanted: KeyPath) -> tuple[KeyPath, Any]:
    """Follows a path in any letter case, passing over the keys that a shorthand leaves out."""
    path: KeyPath = ()
    for key in wanted:
        if isinstance(value, dict) and isinstance(key, str):
            spelt = [key] if key in value else [k for k in value if k.lower() == key.lower()]
            if spelt:
                path, value = (*path, spelt[-1]), value[spelt[-1]]
        elif isinstance(value, list) and isinstance(key, int) and key < len(value):
            path, value = (*path, key), value[key]
    return path, value


def path_text(path: KeyPath) -> str:
    keys = (f"[{key}]" if isinstance(key, int) else f".{key[:60]}" for key in path)
    return "".join(keys).removeprefix(".")
