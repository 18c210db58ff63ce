"""Reads Ansible's results, whose shapes differ between versions."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .channel import long_text
from .tasks import action_of

COMMANDS = ("command", "shell", "raw", "script", "expect", "win_command", "win_shell")


def _field(result: Any, name: str) -> Any:
    """2.19 made host, task and result public."""
    return getattr(result, name if hasattr(type(result), name) else f"_{name}")


def host_record_of(result: Any) -> Any:
    return _field(result, "host")


def host_of(result: Any) -> str:
    return str(host_record_of(result).get_name())


def task_of(result: Any) -> Any:
    return _field(result, "task")


def values_of(result: Any) -> Any:
    """Costly on 2.19 and later, which converts the whole result."""
    return _field(result, "result")


def is_censored(values: Any) -> bool:
    return "censored" in values or bool(values.get("_ansible_no_log"))


def changed_before_failing(result: Any) -> bool:
    """A command that fails says "changed" whatever it did, so that alone is no sign of a change."""
    task, values = task_of(result), values_of(result)
    is_guess = action_of(task).split(".")[-1] in COMMANDS and not task.changed_when and values.get("rc") != 0
    return bool(values.get("changed")) and not is_guess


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
