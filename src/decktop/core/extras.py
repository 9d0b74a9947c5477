"""Says how to get a part of Decktop that is installed only on request."""


def how_to_get(extra: str) -> str:
    """In double quotes, which every shell takes; cmd.exe would pass single ones on to pip."""
    return f'the extra "{extra}": pip install "decktop[{extra}]"'
