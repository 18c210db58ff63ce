"""The parts of the callback plugin. src/record/events.ts describes what they send."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader


class _LoaderThatLeavesNoBytecode(SourceFileLoader):
    def set_data(self, *args: object, **kwargs: object) -> None:
        """The action's folder is not ours to write to, and under sudo nobody could remove the files."""


sys.path_importer_cache[__path__[0]] = FileFinder(__path__[0], (_LoaderThatLeavesNoBytecode, [".py"]))
