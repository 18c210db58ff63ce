"""What a plan of the first form compared. Only an apply of such a plan asks for it."""

from __future__ import annotations

import contextlib
import json
import re
import shlex
from collections.abc import Mapping

from ..events.json_values import as_json
from ..events.types import FirstForm, SentFile
from ..internals.masking import masked
from ..internals.results import TaskResult
from ..internals.tasks import Task
from .changes import UNORDERED

# Not even a digest is kept of these, since the action may not have been told that they are secret.
SECRET_NAME = re.compile(
    r"(?<!update_)pass(word|wd|phrase|$)|secret|token|(api|access|private)_key|authorization", re.I
)
SOURCE_FOLDERS = {
    "copy": "files",
    "unarchive": "files",
    "assemble": "files",
    "script": "files",
    "template": "templates",
}


def first_form_of(result: TaskResult, action: str) -> FirstForm:
    task, arguments = result.task, _arguments_of(result.task)
    # The commit is what git would deploy, and no argument need name it.
    commit = result.values.get("after") if action == "git" else None
    content = [arguments, as_json(_without_secrets(task.how_it_runs)), commit]
    return {
        "content": masked(json.dumps(content, sort_keys=True, ensure_ascii=False, default=str), "***"),
        "source": _source_of(task, action, arguments),
        "address": result.address,
    }


def _without_secrets(value: object) -> object:
    if isinstance(value, Mapping):
        return {
            str(key): "***" if SECRET_NAME.search(str(key)) else _without_secrets(each) for key, each in value.items()
        }
    return [_without_secrets(each) for each in value] if isinstance(value, (list, tuple)) else value


def _arguments_of(task: Task) -> dict[str, object]:
    arguments = {
        name: "***" if SECRET_NAME.search(name) else as_json(_without_secrets(value))
        for name, value in task.args.items()
    }
    for name in UNORDERED:
        # Filters such as `difference` give a new order each time.
        if isinstance(items := arguments.get(name), list):
            arguments[name] = sorted(items, key=str)
    return arguments


def _source_of(task: Task, action: str, arguments: dict[str, object]) -> SentFile | None:
    """The file on the runner that the task sends. A template's stands in only where there is no diff to compare."""
    if action not in SOURCE_FOLDERS or str(arguments.get("remote_src")).lower() in ("true", "yes"):
        return None
    with contextlib.suppress(Exception):
        name = shlex.split(str(arguments["cmd"]))[0] if action == "script" else str(arguments["src"])
        return {"path": task.find_file(SOURCE_FOLDERS[action], name), "isContent": action != "template"}
    return None
