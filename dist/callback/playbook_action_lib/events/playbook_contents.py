"""Tells a typo from a word that could have matched, had the run gone another way. In doubt, it is no typo."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from ..internals import options
from ..internals.plays import Play
from ..internals.tasks import Task

GROUP_MAKERS = {
    "group_by": ("key", "parents"),
    "add_host": ("groups", "group", "groupname", "name", "host", "hostname"),
}
MAX_FILES = 20_000


class PlaybookContents:
    """What the playbooks hold, whether or not it ran."""

    def __init__(self, plays: list[Play], tasks_run: list[Task], tags: list[str], skip_tags: list[str]) -> None:
        self._tasks = [*tasks_run, *(task for play in plays for task in play.tasks())]
        self._tags = {
            str(tag).strip()
            for tag in _split_at_commas([*(play.tags for play in plays), *(task.tags for task in self._tasks)])
        }
        self._includes = [
            task
            for task in self._tasks
            if task.is_include and ("{" in str(task.tags) or task.is_selected_by(tags, skip_tags))
        ]

    def may_have_tag(self, tag: str) -> bool:
        return any(_may_become(written, tag) for written in self._tags) or self._includes_may_hold(
            rf"tags\b.*{_whole_word(tag)}"
        )

    def may_make(self, name: str) -> bool:
        """Whether add_host or group_by could have made this host or group, had the run gone another way."""
        for task in self._tasks:
            fields = GROUP_MAKERS.get(task.action, ())
            values = [str(value) for field in fields for value in _split_at_commas(task.args.get(field))]
            # A host's name is nearly always a template, which would excuse every word.
            groups = [value for field in fields[:3] for value in _split_at_commas(task.args.get(field))]
            if name in values or any(_may_become(str(group).strip(), name) for group in groups):
                return True
        return self._includes_may_hold(rf"\b(add_host|group_by)\b.*{_whole_word(name)}")

    def _includes_may_hold(self, pattern: str) -> bool:
        """An include's file is read only if it runs, so the files that it could name are searched as text."""
        if not self._includes:
            return False
        if any(str(task.args.get("name") or "").count(".") >= 2 for task in self._includes):
            return True  # A collection's role.
        folders = {folder for task in self._includes for folder in task.search_path()}
        matches = re.compile(pattern, re.DOTALL).search
        for count, path in enumerate(yaml_files([*folders, *options.roles_path()])):
            with open(path, encoding="utf-8", errors="replace") as file:
                if count > MAX_FILES or matches(file.read()):
                    return True
        return False


def _whole_word(text: str) -> str:
    return rf"(?<![\w-]){re.escape(text)}(?![\w-])"


def _may_become(written: str, word: str) -> bool:
    return written == word or ("{{" in written and fnmatchcase(word, re.sub(r"\{\{.*?\}\}", "*", written)))


def _split_at_commas(value: object) -> list[object]:
    if isinstance(value, str):
        return [value] if "{{" in value else [*value.split(",")]
    return (
        [each for item in value for each in _split_at_commas(item)]
        if isinstance(value, (list, tuple))
        else [value] * (value is not None)
    )


def yaml_files(folders: list[str], extensions: tuple[str, ...] = (".yml", ".yaml")) -> Iterator[str]:
    for top in folders:
        for folder, subfolders, names in os.walk(top):
            # .github holds the workflow, and so the typo itself.
            subfolders[:] = [name for name in subfolders if not name.startswith(".") and name != "node_modules"]
            paths = (os.path.join(folder, name) for name in names if os.path.splitext(name)[1] in extensions)
            yield from filter(os.path.isfile, paths)
