"""Brings the gettext catalogues up to date with the code, and compiles them.

    python -m tools.messages

Each game has a catalogue for each language, and so has what the games share. Python reads the
compiled `.mo`, and the page a module, each of which holds only the messages of its own side.
"""

import gettext
import io
import json
import string
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale
from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract_from_file

import decktop
from decktop.core.language import LANGUAGES
from decktop.games import GAMES

PACKAGE = Path(decktop.__file__).parent
_WEB = PACKAGE / "web"
_KEYWORDS: dict[str, Any] = {"tr": None, "ntr": (1, 2), "ptr": ((1, "c"), 2)}
_METHODS = {".py": "python", ".js": "javascript"}
_PLURAL_SAMPLES = range(200)
_HEADER = "# A model wrote these translations. After a change, run: python -m tools.messages"


class Room(NamedTuple):
    """A part of Decktop that has catalogues of its own."""

    name: str
    page_folder: Path

    def po(self, language: str) -> Path:
        return PACKAGE / self.name / f"locale/{language}.po"


SHARED = Room("core", _WEB / "language")
ROOMS = {"core": SHARED} | {name: Room(name, _WEB / "games" / name) for name in GAMES}


def room_of(source: Path) -> Room:
    folders = source.relative_to(PACKAGE).parts
    return ROOMS.get(folders[2] if folders[:2] == ("web", "games") else folders[0], SHARED)


def template(room: Room) -> Catalog:
    """Finds a room's messages. More may come from the module that `DATA_MESSAGES` names."""
    found = Catalog()
    for path in sorted(PACKAGE.rglob("*")):
        if path.suffix not in _METHODS or room_of(path) != room:
            continue
        if b"i18n" not in path.read_bytes() and path.stem != "i18n":
            continue
        place = path.relative_to(PACKAGE).as_posix()
        for _, id, comments, context in extract_from_file(
            _METHODS[path.suffix],
            path,
            _KEYWORDS,
            comment_tags=["Translators:"],
            options={"jsx": False},
        ):
            found.add(id, locations=[(place, 0)], auto_comments=comments, context=context)
    more = getattr(import_module(f"decktop.{room.name}.i18n"), "DATA_MESSAGES", None)
    for place, text in import_module(more).messages() if more else ():
        found.add(text, locations=[(place, 0)])
    return found


def updated(room: Room, language: str, messages: Catalog) -> Catalog:
    """Gives a catalogue with just these messages, and the translations that it had of them."""
    path, new = room.po(language), Catalog(language, fuzzy=False)
    old = pofile.read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()
    for message in (each.clone() for each in messages if each.id):
        was = old.get(message.id, message.context)
        message.flags = set()
        message.string = ("",) * new.num_plurals if message.pluralizable else ""
        if was and not was.fuzzy and was.id == message.id:
            message.string, message.user_comments = was.string, was.user_comments
        new[message.id] = message
    return new


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def _names(text: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def faults(catalog: Catalog) -> Iterator[str]:
    """Names each message that is not translated, or whose values are not those of the English."""
    for message in filter(lambda each: each.id, catalog):
        english, forms = _forms(message.id)[-1], _forms(message.string)
        count = {"n"} if message.pluralizable else set()
        if not all(forms):
            yield f"missing: {english}"
        elif any(_names(form) | count != _names(english) | count for form in forms):
            yield f"has other values in braces: {english}"


def _is_for_page(message: Message) -> Iterator[bool]:
    return (place.startswith("web/") for place, _ in message.locations)


def _page_module(catalog: Catalog) -> bytes:
    """Writes the page's messages. A plural's forms go by the categories of `Intl.PluralRules`."""
    index, category = gettext.c2py(catalog.plural_expr), Locale.parse(catalog.locale).plural_form
    lines = ["// Made by tools/messages.py from the .po file.", "export default ["]
    for message in catalog:
        if any(_is_for_page(message)) and all(forms := _forms(message.string)):
            key = "\x04".join(filter(None, (message.context, _forms(message.id)[0])))
            value: object = forms[0]
            if message.pluralizable:
                value = {category(n): forms[index(n)] for n in _PLURAL_SAMPLES}
            lines.append(f"{json.dumps([key, value], ensure_ascii=False)},")
    return "\n".join([*lines, "];\n"]).encode()


def files(room: Room, catalog: Catalog) -> dict[Path, bytes]:
    """Gives the content of a catalogue's file, and of the two that are compiled from it."""
    language, po, mo = str(catalog.locale), io.BytesIO(), io.BytesIO()
    for_python = _Undated(language, fuzzy=False)
    for message in catalog:
        if not all(_is_for_page(message)):
            for_python[message.id] = message
    whole = _Undated(language, header_comment=_HEADER, fuzzy=False)
    for message in filter(lambda each: each.id, catalog):
        whole[message.id] = message
    pofile.write_po(po, whole, width=100, include_lineno=False)
    mofile.write_mo(mo, for_python)
    return {
        room.po(language): po.getvalue(),
        room.po(language).with_suffix(".mo"): mo.getvalue(),
        room.page_folder / f"locale/{language}.js": _page_module(catalog),
    }


class _Undated(Catalog):
    """Has only the headers that matter, so that the same messages always give the same file."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        wanted = ("Language", "Plural-Forms", "Content-Type")
        return [header for header in super().mime_headers if header[0] in wanted]


def write(room: Room, catalog: Catalog) -> None:
    for path, content in files(room, catalog).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)


def main() -> None:
    for room in ROOMS.values():
        messages = template(room)
        for language in LANGUAGES:
            write(room, catalog := updated(room, language, messages))
            for fault in faults(catalog):
                print(f"{room.po(language).relative_to(PACKAGE)}: {fault}")


if __name__ == "__main__":
    main()
