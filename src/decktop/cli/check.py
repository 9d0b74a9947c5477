import glob
import os
from typing import Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_faults, print_json
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import Fault, FileError, printable


def check(
    files: Annotated[list[str], typer.Argument(help="Design files, or catalogue names.")],
    settings: SetOption = None,
    as_json: AsJson = False,
) -> None:
    """Check design files, and list every fault with its place. Exits 2 if any has an error.

    Example: `decktop check my-game.cardz`
    """
    from decktop.core.jobs import complete
    from decktop.patience.loading import read
    from decktop.patience.studio.review import all_faults, faults_as_chosen, is_sound

    results, options = [], chosen(settings)
    for file in _expanded(files) if os.name == "nt" else files:
        try:
            text = read(file, options)
            faults = faults_as_chosen(text) if options else complete(all_faults(text))
        except FileError as error:
            faults = list(error.faults)
        listed = list(map(_as_json, faults))
        results.append({"file": file, "ok": is_sound(faults), "faults": listed})
        if not as_json:
            print_faults(faults)
            print(f"{printable(file)}: {_verdict(faults)}", flush=True)
    if as_json:
        print_json(results)
    if not all(result["ok"] for result in results):
        raise typer.Exit(2)


def _expanded(files: list[str]) -> list[str]:
    """Expands `*.cardz`, which the shells of Windows leave to the program."""
    expanded = []
    for file in files:
        expanded += sorted(glob.glob(file.replace("[", "[[]"))) or [file]  # noqa: PTH207
    return expanded


def _verdict(faults: list[Fault]) -> str:
    warnings = sum(fault.is_warning for fault in faults)
    errors = len(faults) - warnings
    counts = [_counted(errors, "error") if errors else "ok"]
    return ", ".join([*counts, _counted(warnings, "warning")] if warnings else counts)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _as_json(fault: Fault) -> dict[str, object]:
    return {
        "severity": "warning" if fault.is_warning else "error",
        "line": fault.line or None,
        "column": fault.column or None,
        "path": fault.path,
        "message": fault.message,
    }
