"""A design's words for the player, in each language that it has."""

from functools import partial

from decktop.core.language import Message
from decktop.patience.design.model import DesignFile
from decktop.patience.i18n import CATALOGUE

Wording = dict[str, str]
"""One text by language code. "en" is always there, and may be a message."""


def wording(file: DesignFile, written: str) -> Wording:
    """Looks up a description, reason or label that may be a `$key`."""
    if written.startswith("$$") or not written.startswith("$"):
        return {"en": written.removeprefix("$")}
    key = written[1:]
    translated = {code: texts[key] for code, texts in file.translations.items() if key in texts}
    return {**translated, "en": file.text.get(key, translated.get("en", written))}


def reason_wording(file: DesignFile, written: str) -> Wording:
    """Words a `reason`. Where the design has no translation, the catalogues may have one."""
    found = wording(file, written)
    return {**found, "en": Message(partial(_if_translated, found["en"]))}


def _if_translated(text: str, language: str) -> str:
    return (text and CATALOGUE.lookup(text, language)) or text
