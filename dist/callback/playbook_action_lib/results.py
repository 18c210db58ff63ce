"""Reads Ansible's results, whose shapes differ between versions."""

from __future__ import annotations

from typing import Any

from .tasks import action_of

COMMANDS = ("command", "shell", "raw", "script", "expect", "win_command", "win_shell")


def _field(result: Any, name: str) -> Any:
    """2.19 made host, task and result public."""
    return getattr(result, name if hasattr(type(result), name) else f"_{name}")


def host_record_of(result: Any) -> Any:
    return _field(result, "host")


def host_of(result: Any) -> str:
    return str(host_record_of(result).get_name())


def address_of(result: Any) -> str:
    """As the inventory gives it. One from a variables file is not known here."""
    return str(host_record_of(result).vars.get("ansible_host", ""))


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
