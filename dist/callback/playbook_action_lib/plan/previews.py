"""In check mode: what each task would do, or that this could not be seen."""

from __future__ import annotations

import contextlib
import json
import re
import shlex
from collections.abc import Mapping

from ..events.changes import COMMANDS
from ..events.json_values import as_json
from ..events.types import PreviewEvent, PreviewKind, SentFile
from ..internals.masking import masked
from ..internals.results import TaskResult
from ..internals.tasks import Task

VARIES_TAG = "plan_varies"
CHANGES_NO_HOST = re.compile(
    r"debug|assert|fail|meta|pause|ping|setup|stat|slurp|find|getent|set_fact|set_stats|include_vars|async_status"
    r"|add_host|group_by|validate_argument_spec|wait_for|wait_for_connection|\w+_facts|\w+_info"
)
# Not even a digest is kept of these, since the action may not have been told that they are secret.
SECRET_NAME = re.compile(
    r"(?<!update_)pass(word|wd|phrase|$)|secret|token|(api|access|private)_key|authorization", re.I
)
UNORDERED = ("name", "pkg", "package", "groups")
TELLING = ("name", "path", "dest", "src", "url", "repo", "version", "method", "state")
SOURCE_FOLDERS = {
    "copy": "files",
    "unarchive": "files",
    "assemble": "files",
    "script": "files",
    "template": "templates",
}


def preview_of(result: TaskResult, task_id: int) -> PreviewEvent | None:
    """For a task with no loop, or for one item. None if it is of no concern to a plan."""
    task = result.task
    action = task.action.split(".")[-1].removeprefix("win_")
    kind = _kind_of(result, action)
    if kind is None:
        return None
    preview: PreviewEvent = {"event": "preview", "task": task_id, "host": result.host, "kind": kind}
    if kind == "idle":
        return preview
    if result.is_censored:
        return {**preview, "match": "no_log"}
    arguments = _arguments_of(task)
    preview["shown"] = masked(_shown(action, arguments))
    if VARIES_TAG in task.tags:
        return {**preview, "match": "tag"}
    # The commit is what git would deploy, and no argument need name it.
    commit = result.values.get("after") if action == "git" else None
    content = [arguments, as_json(_without_secrets(task.how_it_runs)), commit]
    return {
        **preview,
        "match": "content",
        "content": masked(json.dumps(content, sort_keys=True, ensure_ascii=False, default=str)),
        "source": _source_of(task, action, arguments),
        "address": result.address,
    }


def _kind_of(result: TaskResult, action: str) -> PreviewKind | None:
    task = result.task
    if result.status == "ok":
        is_change = result.is_changed and action not in ("add_host", "group_by")
        return ("change" if task.check_mode else "ran") if is_change else None
    if result.status == "failed":
        # As when a service's package is not installed yet: in a real run it may well work.
        is_unseen = task.ignores_errors and task.check_mode
    else:
        is_unseen = result.status == "skipped" and _was_skipped_by_check_mode(result)
    if not is_unseen:
        return None
    if CHANGES_NO_HOST.fullmatch(action):
        return "idle"
    return "quiet" if any(each.lower() in ("false", "no") for each in task.conditions("changed_when")) else "unchecked"


def _was_skipped_by_check_mode(result: TaskResult) -> bool:
    values = result.uncensored_values()
    if not values.get("skip_reason") and not values.get("skipped_reason"):
        return True
    # 2.14 does not say which condition was false.
    condition = values.get("false_condition", "" if values.get("skipped_reason") else result.task.conditions("when"))
    return "ansible_check_mode" in str(condition)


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


def _shown(action: str, arguments: dict[str, object]) -> str:
    """A command whole. Of another module only what it acts on, since any other argument could be a secret."""
    if isinstance(argv := arguments.get("argv"), list):
        return shlex.join(str(word) for word in argv)
    if arguments.get("cmd"):
        return str(arguments["cmd"]) if action in COMMANDS else f"{action} {arguments['cmd']}"
    words = [f"{name}={arguments[name]}" for name in TELLING if arguments.get(name) is not None]
    return re.sub(r"(?<=://)[^/@\s]*@", "***@", " ".join([action, *words]))


def _source_of(task: Task, action: str, arguments: dict[str, object]) -> SentFile | None:
    """The file on the runner that the task sends. A template's stands in only where there is no diff to compare."""
    if action not in SOURCE_FOLDERS or str(arguments.get("remote_src")).lower() in ("true", "yes"):
        return None
    with contextlib.suppress(Exception):
        name = shlex.split(str(arguments["cmd"]))[0] if action == "script" else str(arguments["src"])
        return {"path": task.find_file(SOURCE_FOLDERS[action], name), "isContent": action != "template"}
    return None
