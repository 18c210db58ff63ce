"""Finds the files that a task names, also where a part of the name is not known."""

from __future__ import annotations

import functools
import glob
import os
import re
from collections.abc import Iterable

from ..preview.placeholders import PLACEHOLDER
from .findings import Mistake

NO_TASKS = r"^(- |  )(hosts|(ansible\.builtin\.)?import_playbook):|^\w+:"


def existing(names: Iterable[str], folders: list[str]) -> list[str]:
    """All that these could be. A name of which nothing is known could be anything, and gives none."""
    patterns = [
        "*".join(map(glob.escape, PLACEHOLDER.split(name)[::3])) for name in names if not PLACEHOLDER.fullmatch(name)
    ]
    found = (
        path
        for pattern in patterns
        for folder in folders
        for path in sorted(glob.glob(os.path.join(glob.escape(folder), pattern)))
    )
    return list(dict.fromkeys(os.path.normpath(path) for path in found if os.path.isfile(path)))


@functools.cache
def text_of(path: str | None) -> str:
    """Empty if there is no such file."""
    if not path or not os.path.isfile(path):
        return ""
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


def could_be_chosen(path: str, includer: str) -> bool:
    """For an include whose name is not known. A playbook is not meant, nor a file that is included by its own name."""
    text, name = text_of(path), re.escape(os.path.basename(path))
    is_of_tasks = re.search(r"^\s*[-\[]", text, re.M) and not re.search(NO_TASKS, text, re.M)
    neighbours = glob.glob(os.path.join(glob.escape(os.path.dirname(path)), "*.y*ml"))
    is_named = any(re.search(rf"(_tasks|file):\s*['\"]?{name}", text_of(each)) for each in neighbours)
    return bool(is_of_tasks) and not is_named and path != includer and not name.startswith("requirements")


def folders_for(search_path: list[str], kind: str) -> list[str]:
    return [each for folder in search_path for each in (os.path.join(folder, kind), folder)]


def missing(what: str, name: str, place: str | None, folders: list[str]) -> Mistake:
    def neighbours() -> list[str]:
        near = (os.path.join(folder, os.path.dirname(name)) for folder in folders)
        return [
            os.path.join(os.path.dirname(name), each)
            for folder in near
            if os.path.isdir(folder)
            for each in os.listdir(folder)
        ]

    return Mistake("file", f"The {what} `{name}` was not found", place, name, neighbours)
