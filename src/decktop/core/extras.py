"""Says how to get a part of Decktop that is installed only on request."""


def how_to_get(extra: str) -> str:
    """Gives the command that installs an extra, in the double quotes that cmd.exe needs."""
    return f'the extra "{extra}": pip install "decktop[{extra}]"'
