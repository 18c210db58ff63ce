"""The parts of the callback plugin. src/record/events.ts describes what they send."""

from __future__ import annotations

import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from types import CodeType


class _LoaderThatLeavesNoBytecode(SourceFileLoader):
    """The action's folder is not ours to write to, and under sudo nobody could remove the files."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _Finder:
    _files = FileFinder(__path__[0], (_LoaderThatLeavesNoBytecode, [".py"]))

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return self._files.find_spec(name) if name.startswith(f"{__name__}.") else None


sys.meta_path.insert(0, _Finder())
