"""Messages: English text that is put into its reader's language on the way to the page.

So rules, views and caches know nothing of languages, and each guest at a table has their own.
"""

import gettext
import io
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

LANGUAGES = ("de", "es", "fr", "ja", "pt")
"""Those that have catalogues. The page's `language.js` names them too."""
MADE_UP = "qaa"
"""German in full-width letters, in which any word that was not marked stands out."""
_WIDE = {code: code + 0xFEE0 for code in (*range(65, 91), *range(97, 123))}


class Message(str):
    """A string that can word itself in another language. Slicing or formatting it loses that."""

    in_language: Callable[[str], str]

    def __new__(cls, in_language: Callable[[str], str]) -> "Message":
        """`in_language` takes a language's code. It must pickle, if a job is to return this."""
        message = super().__new__(cls, in_language("en"))
        message.in_language = in_language
        return message

    def __reduce__(self) -> tuple[type["Message"], tuple[Callable[[str], str]]]:
        return Message, (self.in_language,)

    def __str__(self) -> str:
        return self  # so that `str(error)` is still a message


def translated(data: Any, language: str) -> Any:
    """Gives JSON data with its messages in a language. One that we lack leaves it English."""
    return _translated(data, language) if language in (*LANGUAGES, MADE_UP) else data


def _translated(data: Any, language: str) -> Any:
    if isinstance(data, Message):
        return data.in_language(language)
    if isinstance(data, dict):
        return {key: _translated(value, language) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_translated(item, language) for item in data]
    return data


class Catalogue:
    """The translations in a package's folder `locale`. Messages name their values in braces."""

    def __init__(self, module_file: str) -> None:
        self._folder = str(Path(module_file).with_name("locale"))

    def tr(self, text: str, /, **values: object) -> Message:
        return Message(partial(self._worded, "gettext", (text,), values))

    def ntr(self, one: str, many: str, n: int, /, **values: object) -> Message:
        """Words a message by a count, which is its value `{n}`."""
        return Message(partial(self._worded, "ngettext", (one, many, n), {"n": n, **values}))

    def ptr(self, context: str, text: str, /, **values: object) -> Message:
        """Words a message that is the same in English as one that means something else."""
        return Message(partial(self._worded, "pgettext", (context, text), values))

    def lookup(self, text: str, language: str) -> str | None:
        """Gives the translation of a text that is not in the code, or None if there is none."""
        found = _translations(self._folder, language).gettext(text)
        return None if found is text else _widened(found, language)

    def _worded(
        self, method: str, key: tuple[object, ...], values: Mapping[str, object], language: str
    ) -> str:
        text: str = getattr(_translations(self._folder, language), method)(*key)
        worded = {name: translated(value, language) for name, value in values.items()}
        return _widened(text.format_map(worded), language)


def _widened(text: str, language: str) -> str:
    return text.translate(_WIDE) if language == MADE_UP else text


@cache
def _translations(folder: str, language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    file = Path(folder, f"{'de' if language == MADE_UP else language}.mo")
    return gettext.GNUTranslations(io.BytesIO(file.read_bytes()))


def by_english(*messages: Message) -> dict[str, str]:
    """Lets a plain string find the message that reads the same in English."""
    return {message: message for message in messages}


def joined(sentences: Iterable[str]) -> Message:
    """Runs whole sentences together, leaving out the empty ones."""
    return Message(partial(_joined, tuple(filter(None, sentences))))


def _joined(sentences: tuple[str, ...], language: str) -> str:
    return ("" if language == "ja" else " ").join(translated(sentences, language))


def capitalised(text: str) -> Message:
    """Gives a message a capital first letter, in whichever language it comes to be."""
    return Message(partial(_capitalised, text))


def _capitalised(text: str, language: str) -> str:
    worded: str = translated(text, language)
    return worded[:1].upper() + worded[1:]
