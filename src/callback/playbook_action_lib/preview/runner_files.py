"""Which files on the runner may be other in a run than they are now."""

from __future__ import annotations

import os

USUAL_FOLDERS = ("", ".", "..", "files", "templates", "vars", "tasks")


class RunnerFiles:
    def __init__(self, root: str) -> None:
        self._root = os.path.join(root, "")
        self._written = ""
        # A task has run on the runner that can write anything, such as a command.
        self.may_be_any = False
        self.has_closed_vault = False

    def note_vault(self, is_closed: bool) -> None:
        self.has_closed_vault |= is_closed

    def note_written(self, text: str, is_opaque: bool) -> None:
        """`text` has the arguments of a task that writes on the runner."""
        self._written += "" if text in self._written else f"{text}\n"
        self.may_be_any |= is_opaque

    def may_differ(self, name: str, search_path: list[str]) -> bool:
        """Whether it is outside the project, as a key is, or an earlier task names it or its folder."""
        name = os.path.expanduser(name)
        folders = (self._root, *(os.path.join(each, "") for each in search_path))
        if os.path.isabs(name) and not os.path.normpath(name).startswith(folders):
            return True
        folder, file = os.path.split(name.rstrip("/"))
        inner = os.path.basename(folder)
        is_own_folder = inner not in USUAL_FOLDERS and os.path.join(folder, "") not in folders
        return (bool(file) and file in self._written) or (is_own_folder and inner in self._written)
