"""Tells a typo from a word that could have matched, had the run gone another way. In doubt, it is no typo."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from ansible import constants

from .tasks import action_of

GROUP_MAKERS = {
    "group_by": ("key", "parents"),
    "add_host": ("groups", "group", "groupname", "name", "host", "hostname"),
}
INCLUDES = ("include", "include_tasks", "include_role")
MAX_FILES = 20_000


class Survey:
    """What the playbooks hold, whether or not it ran."""

    def __init__(self, plays: list[Any], tasks_run: list[Any], tags: list[str], skip_tags: list[str]) -> None:
        self._tasks = [*tasks_run, *(task for play in plays for task in _tasks_in(play.compile()))]
        self._tags = {str(tag).strip() for each in [*plays, *self._tasks] for tag in _listed(each.tags)}
        self._includes = [
            task
            for task in self._tasks
            if action_of(task) in INCLUDES and ("{" in str(task.tags) or task.evaluate_tags(tags, skip_tags, {}))
        ]

    def may_have_tag(self, tag: str) -> bool:
        return any(_may_become(written, tag) for written in self._tags) or self._includes_may_hold(
            rf"tags\b.*{_word(tag)}"
        )

    def may_make(self, name: str) -> bool:
        """Whether add_host or group_by could have made this host or group, had the run gone another way."""
        for task in self._tasks:
            fields = GROUP_MAKERS.get(action_of(task), ())
            values = [str(value) for field in fields for value in _listed(task.args.get(field))]
            # A host's name is nearly always a template, which would excuse every word.
            groups = [value for field in fields[:3] for value in _listed(task.args.get(field))]
            if name in values or any(_may_become(str(group).strip(), name) for group in groups):
                return True
        return self._includes_may_hold(rf"\b(add_host|group_by)\b.*{_word(name)}")

    def _includes_may_hold(self, pattern: str) -> bool:
        """An include's file is read only if it runs, so the files that it could name are searched as text."""
        if not self._includes:
            return False
        if any(str(task.args.get("name") or "").count(".") >= 2 for task in self._includes):
            return True  # A collection's role.
        folders = {folder for task in self._includes for folder in task.get_search_path()}
        matches = re.compile(pattern, re.DOTALL).search
        for count, path in enumerate(_yaml_files([*folders, *constants.DEFAULT_ROLES_PATH])):
            with open(path, encoding="utf-8", errors="replace") as file:
                if count > MAX_FILES or matches(file.read()):
                    return True
        return False


def _word(text: str) -> str:
    return rf"(?<![\w-]){re.escape(text)}(?![\w-])"


def _may_become(written: str, word: str) -> bool:
    return written == word or ("{{" in written and fnmatchcase(word, re.sub(r"\{\{.*?\}\}", "*", written)))


def _listed(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [value] if "{{" in value else value.split(",")
    return (
        [each for item in value for each in _listed(item)]
        if isinstance(value, (list, tuple))
        else [value] * (value is not None)
    )


def _tasks_in(items: list[Any]) -> Iterator[Any]:
    for item in items:
        if hasattr(item, "rescue"):
            yield from _tasks_in([*item.block, *item.rescue, *item.always])
        else:
            yield item


def _yaml_files(folders: list[str]) -> Iterator[str]:
    for top in folders:
        for folder, subfolders, names in os.walk(top):
            # .github holds the workflow, and so the typo itself.
            subfolders[:] = [name for name in subfolders if not name.startswith(".") and name != "node_modules"]
            paths = (os.path.join(folder, name) for name in names if name.endswith((".yml", ".yaml")))
            yield from filter(os.path.isfile, paths)
