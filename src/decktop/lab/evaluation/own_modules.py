"""Has each deal import the user's own modules afresh, since a policy may keep notes in them."""

import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.machinery import ExtensionFileLoader, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType

import decktop

_INSTALLED = (sysconfig.get_path("stdlib"), *decktop.__path__)
_SITES = {"site-packages", "dist-packages"}


class _FirstReading(SourceFileLoader):
    """Keeps a module's code, so that editing its file does not change a run that is under way."""

    _code: CodeType | None = None

    def get_code(self, fullname: str) -> CodeType | None:
        self._code = self._code or super().get_code(fullname)
        return self._code


class _Finder:
    def __init__(self) -> None:
        self.specs: dict[str, ModuleSpec] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return self.specs.get(name)


_finder = _Finder()
"""A process serves only one run."""


def _own(names: Iterable[str]) -> list[str]:
    """Picks those that are not installed. A package with compiled parts can be imported once."""
    specs = {name: getattr(sys.modules[name], "__dict__", {}).get("__spec__") for name in names}
    loaders = {name: spec.loader for name, spec in specs.items() if spec}
    compiled = {
        name.partition(".")[0]
        for name, loader in loaders.items()
        if isinstance(loader, ExtensionFileLoader)
    }
    return sorted(
        name
        for name, loader in loaders.items()
        if isinstance(loader, SourceFileLoader)
        and name.partition(".")[0] not in compiled
        and not _is_installed(Path(loader.path))
    )


def _is_installed(file: Path) -> bool:
    return not _SITES.isdisjoint(file.parts) or any(map(file.is_relative_to, _INSTALLED))


def _forget(name: str) -> None:
    module = sys.modules.pop(name)
    package, _, last = name.rpartition(".")
    if getattr(sys.modules.get(package), last, None) is module:
        delattr(sys.modules[package], last)
    if (spec := module.__spec__) and spec.origin and name not in _finder.specs:
        spec.loader = loader = _FirstReading(spec.name, spec.origin)
        loader.get_code(spec.name)
        _finder.specs[name] = spec


@contextmanager
def imported_afresh() -> Iterator[Callable[[], object]]:
    """Forgets the user's modules that the block imports. Gives a function for their variables."""
    before = set(sys.modules)

    def variables() -> object:
        modules = (sys.modules[name] for name in _own(sys.modules.keys() - before))
        pairs = (pair for module in modules for pair in vars(module).items())
        return [value for name, value in pairs if not name.startswith("__")]

    sys.meta_path.insert(0, _finder)
    try:
        yield variables
    finally:
        sys.meta_path.remove(_finder)
        for name in _own(sys.modules.keys() - before):
            _forget(name)
