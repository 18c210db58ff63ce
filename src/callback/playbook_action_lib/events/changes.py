"""Whether a result changed its host."""

from __future__ import annotations

from ..internals.results import TaskResult

COMMANDS = ("command", "shell", "raw", "script", "expect", "win_command", "win_shell")


def changed_before_failing(result: TaskResult) -> bool:
    """A command that fails says "changed" whatever it did, so that alone is no sign of a change."""
    task, values = result.task, result.values
    is_guess = task.action.split(".")[-1] in COMMANDS and not task.conditions("changed_when") and values.get("rc") != 0
    return bool(values.get("changed")) and not is_guess
