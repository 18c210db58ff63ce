"""The parts of the callback plugin. src/record/events.ts describes what they send."""

from __future__ import annotations

import contextlib
import marshal
import os
import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from types import CodeType

_BYTECODE_FILE = os.environ.pop("PLAYBOOK_ACTION_BYTECODE", "")
_precompiled: dict[str, CodeType] = {}


def _read_precompiled() -> None:
    """What precompile.py writes may be missing, unfinished or from another Python."""
    version = sys.version.encode()
    with contextlib.suppress(OSError, EOFError, ValueError), open(_BYTECODE_FILE, "rb") as file:
        if file.read(len(version)) == version:
            _precompiled.update(marshal.loads(file.read()))


class _LoaderThatLeavesNoBytecode(SourceFileLoader):
    """The action's folder is not ours to write to, and under sudo nobody could remove the files."""

    def get_code(self, fullname: str) -> CodeType:
        if not _precompiled:
            _read_precompiled()
        return _precompiled.get(os.path.basename(self.path)) or self.source_to_code(self.get_data(self.path), self.path)


class _Finder:
    _files = FileFinder(__path__[0], (_LoaderThatLeavesNoBytecode, [".py"]))

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return self._files.find_spec(name) if name.startswith(f"{__name__}.") else None


sys.meta_path.insert(0, _Finder())
