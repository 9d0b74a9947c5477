import sys
from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_faults, print_json
from decktop.cli.settings import SetOption, chosen
from decktop.core.errors import InputError, printable


def site(
    out: Annotated[Path, typer.Argument(help="The folder to write: new, empty or an older site.")],
    designs: Annotated[
        list[Path] | None, typer.Argument(help="`.cardz` files to add to the catalogue.")
    ] = None,
    settings: SetOption = None,
    as_json: AsJson = False,
) -> None:
    """Write Decktop as static files, which play in any browser with no server. Needs Node.js.

    Example: `decktop site public my-game.cardz`
    """
    from decktop.hosts.browser.site import build
    from decktop.patience.library.publishing import catalogue_with

    if settings and not designs:
        raise InputError("--set needs a design file to add")
    build.require_usable(out)
    catalogue = catalogue_with(designs or [], chosen(settings))
    print_faults(catalogue.warnings)
    print("Building the site. The first time takes a minute or so.", file=sys.stderr)
    files = build.build(catalogue.files)
    build.write(files, out)
    size = sum(map(len, files.values()))
    if as_json:
        print_json({"folder": str(out), "files": len(files), "bytes": size, "games": catalogue.ids})
        return
    print(printable(f"Wrote {len(files)} files ({size / 1e6:.1f} MB) to {out}."))
    for id in catalogue.ids:
        print(f"The site's address followed by #game={id} opens that game.")
    print(printable(f"To try it: python -m http.server --bind 127.0.0.1 --directory {out}"))
