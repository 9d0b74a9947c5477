"""A design's words for the player, in each language that it has."""

from decktop.patience.design.model import DesignFile

Wording = dict[str, str]
"""One text by language code. "en" is always there."""


def indefinite(noun: str) -> str:
    """Puts "a" or "an" before an English noun."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def wording(file: DesignFile, written: str) -> Wording:
    """Looks up a description, reason or label that may be a `$key`."""
    if written.startswith("$$") or not written.startswith("$"):
        return {"en": written.removeprefix("$")}
    key = written[1:]
    translated = {code: texts[key] for code, texts in file.translations.items() if key in texts}
    return {**translated, "en": file.text.get(key, translated.get("en", written))}
