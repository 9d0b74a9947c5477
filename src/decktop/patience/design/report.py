"""Gathers a design's faults, so that its author sees them all at once."""

from typing import Any

from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document, KeyPath
from decktop.patience.limits import MAX_FAULTS


class DesignError(FileError):
    """A design that cannot be played. `faults` has every error and warning, in file order."""


class Abandoned(Exception):
    """Checking cannot go on. Not a ValueError, which pydantic would take for one more fault."""


class Report:
    def __init__(self, document: Document) -> None:
        self.path: KeyPath = ()
        """Where in the file the model is being read."""
        self.named_rules: dict[str, Any] = {}
        self.rules_read: dict[tuple[type, str], Any] = {}
        self.root: KeyPath = ()
        self._document = document
        self._errors: dict[Fault, None] = {}
        self._error_paths: set[KeyPath] = set()
        self._warnings = dict.fromkeys(document.warnings)

    def error(self, path: KeyPath, message: str, character: int | None = None) -> None:
        self._errors[self._document.fault(path, message, character=character)] = None
        self._error_paths.add(path)
        if len(self._errors) >= MAX_FAULTS:
            self._errors[Fault(self._document.file, f"stopped after {MAX_FAULTS} errors")] = None
            raise Abandoned

    def fatal(self, path: KeyPath, message: str) -> Abandoned:
        """Reports an error after which checking cannot go on, and gives what to raise."""
        self.error(path, message)
        return Abandoned()

    def warn(self, path: KeyPath, message: str, at_key: bool = False) -> None:
        if self.wants_warnings:
            fault = self._document.fault(path, message, at_key=at_key, is_warning=True)
            self._warnings[fault] = None

    def has_error_under(self, path: KeyPath) -> bool:
        return any(at[: len(path)] == path for at in self._error_paths)

    @property
    def wants_warnings(self) -> bool:
        return len(self._warnings) < MAX_FAULTS

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    @property
    def faults(self) -> list[Fault]:
        return sorted(
            [*self._errors, *self._warnings], key=lambda f: (not f.line, f.line, f.column)
        )
