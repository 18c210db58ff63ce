"""Reads Ansible's tasks and results, whose shapes differ between versions."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .channel import long_text

MAX_FAILED_ITEMS = 10


def _field(result: Any, name: str) -> Any:
    """2.19 made host, task and result public."""
    return getattr(result, name if hasattr(type(result), name) else f"_{name}")


def host_of(result: Any) -> str:
    return str(_field(result, "host").get_name())


def task_of(result: Any) -> Any:
    return _field(result, "task")


def values_of(result: Any) -> Any:
    """Costly on 2.19 and later, which converts the whole result."""
    return _field(result, "result")


def is_censored(values: Any) -> bool:
    return "censored" in values or bool(values.get("_ansible_no_log"))


def may_be_no_log(task: Any) -> bool:
    """A template that is not yet rendered counts as true."""
    return bool(task.no_log)


def name_of(task: Any) -> str:
    """no_log does not censor a rendered name, so such a task is named as it was written."""
    if not may_be_no_log(task):
        return str(task.name or task.action)
    source = getattr(task, "_ds", None)
    return str((source.get("name") if isinstance(source, Mapping) else None) or task.action)


def role_of(task: Any) -> str:
    role = getattr(task, "_role", None)
    return str(role.get_name()) if role else ""


def pause_kind(task: Any) -> str | None:
    if str(task.action) not in ("pause", "ansible.builtin.pause", "ansible.legacy.pause"):
        return None
    return "timed" if {"seconds", "minutes"} & set(task.args) else "prompting"


def clears_errors(task: Any) -> bool:
    return str(task.action).split(".")[-1] == "meta" and task.args.get("_raw_params") == "clear_host_errors"


def is_rescuable(task: Any) -> bool:
    """Whether the task is in the main part of a block that has a rescue."""
    child, parent = task, getattr(task, "_parent", None)
    while parent is not None:
        rescue = getattr(parent, "rescue", None)
        if rescue and all(other._uuid != child._uuid for other in [*rescue, *parent.always]):
            return True
        child, parent = parent, getattr(parent, "_parent", None)
    return False


def _text(value: Any) -> str:
    if isinstance(value, (Mapping, list)):
        return json.dumps(value, default=str, ensure_ascii=False, skipkeys=True)
    return "" if value is None else str(value)


def _message(values: Any) -> str:
    message = _text(values.get("msg") or values.get("reason"))
    if not message and values.get("failed_when_result"):
        return "The failed_when condition was met."
    return message


def _error_output(values: Any) -> str:
    """Over SSH with a terminal, and in many scripts, the error is on stdout."""
    streams = ("stderr", "module_stdout", "module_stderr", "stdout")
    return next((_text(values[name]) for name in streams if values.get(name)), "")


def describe_failure(values: Any, failed_items: list[Any]) -> dict[str, Any]:
    if any(is_censored(each) for each in [values, *failed_items]):
        return {"noLog": True, "message": "", "stderr": "", "rc": None}
    lines = [_message(values)]
    for item in failed_items:
        label = item.get("_ansible_item_label", item.get(item.get("ansible_loop_var", "item")))
        lines.append(f"item {_text(label)}: {_message(item)}")
    source = failed_items[0] if failed_items else values
    rc = source.get("rc")
    return {
        "noLog": False,
        "message": long_text("\n".join(lines)),
        "stderr": long_text(_error_output(source)),
        "rc": rc if isinstance(rc, int) else None,
    }
