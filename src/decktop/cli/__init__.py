"""The `decktop` command."""

from decktop.cli.app import main

__all__ = ["main"]
