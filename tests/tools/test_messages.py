"""The catalogues hold every message of the code, translated, and nothing else."""

import re

import pytest
from babel.messages import Catalog

from decktop.core.language import LANGUAGES
from tools import messages


def unextracted(room, found):
    """Babel's reader of JavaScript passes over what follows a template within a template."""
    known = {each.id[0] if each.pluralizable else each.id for each in found}
    scripts = (path for path in messages.PACKAGE.rglob("*.js") if messages.room_of(path) == room)
    marked = re.compile(r'\bn?tr\(\s*"([^"\\]*)"')
    texts = (text for path in scripts for text in marked.findall(path.read_text("utf-8")))
    return [text for text in texts if text not in known]


@pytest.mark.slow
@pytest.mark.parametrize("room", messages.ROOMS.values(), ids=messages.ROOMS)
def test_no_message_is_missing_or_stale(room):
    found = messages.template(room)
    assert unextracted(room, found) == []
    for language in LANGUAGES:
        catalog = messages.updated(room, language, found)
        assert list(messages.faults(catalog)) == [], language
        stale = [
            p.name for p, new in messages.files(room, catalog).items() if p.read_bytes() != new
        ]
        assert stale == [], "run python -m tools.messages"


def test_a_missing_translation_and_a_changed_value_are_faults():
    catalog = Catalog("de")
    catalog.add("Undo")
    catalog.add("Deal {number}", "Spiel {nummer}")
    catalog.add(("{n} card", "{n} cards"), ("eine Karte", "{n} Karten"))
    assert list(messages.faults(catalog)) == [
        "missing: Undo",
        "has other values in braces: Deal {number}",
    ]


def test_each_file_takes_its_words_from_its_own_rooms_catalogue():
    """Or its messages would be looked up where they are not kept."""
    wrong = []
    for path in (*messages.PACKAGE.rglob("*.py"), *messages.PACKAGE.rglob("*.js")):
        room, text = messages.room_of(path), path.read_text("utf-8")
        named = re.findall(r"decktop\.(\w+)\.i18n import .*\b[np]?tr\b", text)
        files = re.findall(r'import .* from "(.*i18n\.js)"', text)
        folders = {(path.parent / file).resolve().parent for file in files}
        if {*named} - {room.name} or folders - {room.page_folder.resolve()}:
            wrong.append(path.name)
    assert wrong == []
