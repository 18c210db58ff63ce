"""The parts of the callback plugin. src/record/events.ts describes what they send."""

from __future__ import annotations

import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader


class _LoaderThatLeavesNoBytecode(SourceFileLoader):
    def set_data(self, *args: object, **kwargs: object) -> None:
        """The action's folder is not ours to write to, and under sudo nobody could remove the files."""


class _Finder:
    _files = FileFinder(__path__[0], (_LoaderThatLeavesNoBytecode, [".py"]))

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return self._files.find_spec(name) if name.startswith(f"{__name__}.") else None


sys.meta_path.insert(0, _Finder())
