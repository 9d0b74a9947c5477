"""A design's file with its options settled, whose faults still point at what was written."""

from contextlib import suppress
from typing import Any

from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document, KeyPath, follow
from decktop.core.text import Text
from decktop.patience.design.option_parts import KEYS, Declarations
from decktop.patience.design.options import Options, check_options
from decktop.patience.design.parsing import member, validate_at
from decktop.patience.design.report import Abandoned, DesignError, Report
from decktop.patience.design.settling import Origin, Settler


class DesignDocument(Document):
    def __init__(self, text: Text) -> None:
        """Raises `DesignError` if it is no JSON, or if its options or their uses are faulty."""
        try:
            super().__init__(text)
        except FileError as error:
            raise DesignError(error.faults) from None
        self.report, self.options = Report(self), Options()
        self.written = self.value
        """The design's own object, out of any wrapper."""
        if member(self.value, "setup") is not None and member(self.value, "depots") is None:
            key = [k for k, v in self.value.items() if k.lower() == "setup" and v is not None][-1]
            self.written, self.report.root = self.value[key], (key,)
        self.plain = self.written
        """That object as it is chosen, with no trace of options."""
        self._origins: dict[KeyPath, Origin] = {}
        if isinstance(self.written, dict):
            with suppress(Abandoned):
                self._settle()
        if self.report.has_errors:
            raise DesignError(self.report.faults)

    def fault(
        self,
        path: KeyPath,
        message: str,
        *,
        character: int | None = None,
        at_key: bool = False,
        is_warning: bool = False,
    ) -> Fault:
        """Makes a fault at the place where a value of the plain design was written."""
        if self._origins:
            inside, _ = follow(self.plain, path[len(self.report.root) :])
            path, offsets = self._origins.get(inside) or Origin((*self.report.root, *inside))
            if offsets and character is not None:
                character = offsets[min(character, len(offsets) - 1)]
        return super().fault(
            path, message, character=character, at_key=at_key, is_warning=is_warning
        )

    def _settle(self) -> None:
        report, root = self.report, self.report.root
        ours = {k: v for k, v in self.written.items() if k.lower() in KEYS and v is not None}
        self.plain = {k: v for k, v in self.written.items() if k.lower() not in KEYS}
        declared = member(ours, "options")
        if not isinstance(declared, dict) or not any(map(_is_option, declared.values())):
            # Another program may use these keys for something else.
            for key in ours:
                message = 'ignored: the design has no "options" with a "label" and a "default"'
                report.warn((*root, key), message, at_key=True)
            return
        file = validate_at(
            report, root, lambda o: Declarations.model_validate(o, context=report), ours
        )
        if file is None or report.has_errors:
            return
        title = member(self.plain, "name")
        self.options = check_options(file, title if isinstance(title, str) else "", report)
        settler = Settler(self.options, report)
        self.plain = settler.settle(self.plain, root, ()) or {}
        for name in self.options.declared.keys() - settler.used:
            report.warn((*root, "options", name), "nothing uses this option", at_key=True)
        self._origins = settler.origins
        if isinstance(title, str) and title.strip() and isinstance(self.plain, dict):
            self._retitle()

    def _retitle(self) -> None:
        changed: dict[str, Any] = {"name": self.options.title}
        if (aliases := self.options.nearest.aliases) is not None:
            changed["aliases"] = aliases
        spellings = {key.lower(): key for key in self.plain}
        self.plain |= {spellings.get(key, key): value for key, value in changed.items()}


def _is_option(raw: Any) -> bool:
    return any(member(raw, key) is not None for key in ("label", "choices", "default"))
