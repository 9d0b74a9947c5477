from decktop.cli.options import AsJson
from decktop.cli.output import print_json


def games(as_json: AsJson = False) -> None:
    """List the solitaires that come with Decktop.

    Example: `decktop games --json`
    """
    from decktop import patience

    found = [(name, path, patience.load(path)) for name, path in patience.catalogue().items()]
    if as_json:
        print_json(
            [
                {
                    "name": name,
                    "path": str(path),
                    "title": design.name,
                    "family": design.family,
                    "aliases": design.aliases,
                }
                for name, path, design in found
            ]
        )
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Name", "Title", "Family", "Also called", box=None, pad_edge=False)
    for name, _, design in found:
        table.add_row(name, design.name, design.family, ", ".join(design.aliases))
    Console(markup=False).print(table)
