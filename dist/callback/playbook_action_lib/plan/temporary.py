"""The files and folders that a run has made under a random name, which is another in each run."""

from __future__ import annotations

import re

from ..internals.results import TaskResult
from ..preview.shown import runs_command

WORD = re.compile(r"[\w.-]+")
MKTEMP = re.compile(r"\s*(/\S*/)?mktemp\b[^;&|\n]*\s*")


class TemporaryNames:
    def __init__(self) -> None:
        self._names: set[str] = set()

    def note(self, result: TaskResult, action: str) -> None:
        is_mktemp = runs_command(action) and MKTEMP.fullmatch(str(result.task.args.get("cmd")))
        if result.status == "ok" and (action == "tempfile" or is_mktemp):
            path = str(result.uncensored_values().get("stdout" if is_mktemp else "path") or "")
            self._names.update(WORD.findall(path)[-1:])

    def general(self, text: str) -> str:
        return (
            WORD.sub(lambda word: "(temporary)" if word[0] in self._names else word[0], text) if self._names else text
        )
