"""Reads `--set` and `--sweep`, which choose among a design's options."""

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


def swept(sweeps: list[str]) -> dict[str, list[str]]:
    """Gives the lists of choices by option. Raises `InputError`."""
    options = {}
    for sweep in sweeps:
        name, _, listed = (part.strip() for part in sweep.partition("="))
        choices = [choice.strip() for choice in listed.split(",")]
        if not name or not all(choices):
            raise InputError(f"--sweep takes OPTION=CHOICES, such as draw=1,3, not {quoted(sweep)}")
        if name in options:
            raise InputError(f"--sweep names {quoted(name)} twice")
        options[name] = choices
    return options


def with_choices(content: bytes, file: str, choices: Mapping[str, str]) -> bytes:
    """Writes any choices into a design file's content. Raises `FileError`."""
    from decktop.patience.design.choosing import with_options

    return with_options(decode(content, file), choices).content.encode() if choices else content
