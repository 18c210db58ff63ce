"""In check mode: what each task would do, or that this could not be seen."""

from __future__ import annotations

import contextlib
import json
import re
import shlex
import sys
from collections.abc import Mapping
from types import FrameType
from typing import Any

from . import results, tasks
from .custom_stats import as_json
from .masking import masked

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


def preview_of(result: Any, status: str) -> dict[str, Any] | None:
    """For a task with no loop, or for one item. None if it is of no concern to a plan."""
    task = results.task_of(result)
    action = tasks.action_of(task).split(".")[-1].removeprefix("win_")
    kind = _kind_of(result, status, action)
    if kind is None:
        return None
    if kind == "idle":
        return {"kind": kind}
    values = results.values_of(result)
    if results.is_censored(values):
        return {"kind": kind, "match": "no_log"}
    arguments = _arguments_of(task)
    preview = {"kind": kind, "shown": masked(_shown(action, arguments))}
    if VARIES_TAG in (task.tags or ()):
        return {**preview, "match": "tag"}
    how = [bool(task.become) and (task.become_user or "root"), task.delegate_to, _without_secrets(task.environment)]
    # The commit is what git would deploy, and no argument need name it.
    content = [arguments, as_json(how), values.get("after") if action == "git" else None]
    return {
        **preview,
        "match": "content",
        "content": masked(json.dumps(content, sort_keys=True, ensure_ascii=False, default=str)),
        "source": _source_of(task, action, arguments),
        "address": results.address_of(result),
    }


def _kind_of(result: Any, status: str, action: str) -> str | None:
    task = results.task_of(result)
    if status == "ok":
        is_change = result.is_changed() and action not in ("add_host", "group_by")
        return ("change" if task.check_mode else "ran") if is_change else None
    if status == "failed":
        # As when a service's package is not installed yet: in a real run it may well work.
        is_unseen = task.ignore_errors is True and task.check_mode
    else:
        is_unseen = status == "skipped" and _was_skipped_by_check_mode(result)
    if not is_unseen:
        return None
    if CHANGES_NO_HOST.fullmatch(action):
        return "idle"
    conditions = task.changed_when if isinstance(task.changed_when, list) else [task.changed_when]
    return "quiet" if any(str(each).lower() in ("false", "no") for each in conditions) else "unchecked"


def _was_skipped_by_check_mode(result: Any) -> bool:
    values = results.values_of(result)
    if results.is_censored(values):
        values = _uncensored_reasons()
    if not values.get("skip_reason") and not values.get("skipped_reason"):
        return True
    # 2.14 does not say which condition was false.
    condition = values.get("false_condition", results.task_of(result).when if not values.get("skipped_reason") else "")
    return "ansible_check_mode" in str(condition)


def _uncensored_reasons() -> Mapping[str, Any]:
    """no_log hides why a task was skipped, but not from the code that called back. Unknown counts as unchecked."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_code.co_name != "send_callback":
        frame = frame.f_back
    original = next(iter(frame.f_locals.get("args", ())), None) if frame else None
    if hasattr(original, "utr"):
        return dict(original.utr.as_result_dict())  # type: ignore[union-attr]
    values = getattr(original, "_return_data", None) or getattr(original, "_result", None)
    return values if isinstance(values, Mapping) else {}


def _without_secrets(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {
            str(key): "***" if SECRET_NAME.search(str(key)) else _without_secrets(each) for key, each in value.items()
        }
    return [_without_secrets(each) for each in value] if isinstance(value, (list, tuple)) else value


def _arguments_of(task: Any) -> dict[str, Any]:
    named = {"cmd" if name == "_raw_params" else str(name): value for name, value in task.args.items()}
    arguments: dict[str, Any] = as_json(_without_secrets({name: named[name] for name in named if name[:1] != "_"}))
    for name in UNORDERED:
        # Filters such as `difference` give a new order each time.
        if isinstance(arguments.get(name), list):
            arguments[name] = sorted(arguments[name], key=str)
    return arguments


def _shown(action: str, arguments: dict[str, Any]) -> str:
    """A command whole. Of another module only what it acts on, since any other argument could be a secret."""
    if isinstance(arguments.get("argv"), list):
        return shlex.join(str(word) for word in arguments["argv"])
    if arguments.get("cmd"):
        return str(arguments["cmd"]) if action in results.COMMANDS else f"{action} {arguments['cmd']}"
    words = [f"{name}={arguments[name]}" for name in TELLING if arguments.get(name) is not None]
    return re.sub(r"(?<=://)[^/@\s]*@", "***@", " ".join([action, *words]))


def _source_of(task: Any, action: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """The file on the runner that the task sends. A template's stands in only where there is no diff to compare."""
    if action not in SOURCE_FOLDERS or str(arguments.get("remote_src")).lower() in ("true", "yes"):
        return None
    with contextlib.suppress(Exception):
        name = shlex.split(arguments["cmd"])[0] if action == "script" else arguments["src"]
        path = task.get_loader().path_dwim_relative_stack(task.get_search_path(), SOURCE_FOLDERS[action], name)
        return {"path": str(path), "isContent": action != "template"}
    return None
