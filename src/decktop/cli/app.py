"""Gathers the commands, and turns errors into messages and exit codes."""

import io
import os
import sys
from typing import Annotated

import typer

from decktop import __version__
from decktop.cli import (
    arena,
    associate,
    backup,
    check,
    games,
    make24,
    pack,
    prove,
    replay,
    restore,
    schema,
    serve,
    site,
    solve,
    survey,
)
from decktop.cli.output import complain
from decktop.core.errors import Failure, FileError, InputError

_COMMANDS = (
    serve.serve,
    site.site,
    check.check,
    games.games,
    replay.replay,
    solve.solve,
    survey.survey,
    arena.arena,
    make24.make24,
    pack.pack,
    prove.prove,
    schema.schema,
    backup.backup,
    restore.restore,
    associate.associate,
)

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in _COMMANDS:
    # Lets a card such as -3 through as an argument.
    app.command(context_settings={"ignore_unknown_options": _command is make24.make24})(_command)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"decktop {__version__}")
        raise typer.Exit


@app.callback()
def _decktop(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """A card-game desktop in the browser. With no command, or just a file, it runs `serve`.

    Example: `decktop my-game.cardz`
    """


def _with_default_command(arguments: list[str]) -> list[str]:
    first = arguments[0] if arguments else "--"
    if first in ("-h", "--help", "--version", *(command.__name__ for command in _COMMANDS)):
        return arguments
    # Any other bare word is more likely a misspelt command, which Typer will say.
    is_for_serve = first.startswith("-") or "." in first or os.path.exists(first)  # noqa: PTH110
    return ["serve", *arguments] if is_for_serve else arguments


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(_with_default_command(sys.argv[1:]), prog_name="decktop")
    except FileError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except InputError as error:
        complain(error)
        sys.exit(2)
    except (Failure, OSError) as error:
        complain(error)
        sys.exit(1)
