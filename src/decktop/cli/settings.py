"""Reads `--set`, which chooses among a design's options."""

from collections.abc import Mapping
from typing import Annotated

import typer

from decktop.core.errors import InputError, quoted
from decktop.core.text import decode

SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=CHOICE", help="Choose one of the design's options."),
]


def chosen(settings: list[str] | None) -> dict[str, str]:
    """Gives the choices by option. Raises `InputError`."""
    options = {}
    for setting in settings or ():
        name, _, choice = (part.strip() for part in setting.partition("="))
        if not name or not choice:
            raise InputError(f"--set takes OPTION=CHOICE, such as draw=3, not {quoted(setting)}")
        options[name] = choice
    return options


def with_choices(content: bytes, file: str, choices: Mapping[str, str]) -> bytes:
    """Writes any choices into a design file's content. Raises `FileError`."""
    from decktop.patience.design.choosing import with_options

    return with_options(decode(content, file), choices).content.encode() if choices else content
