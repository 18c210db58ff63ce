"""What Ansible prints of a no_log task all the same."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice
from typing import Any

from ansible.executor import task_result
from ansible.playbook.task import Task as AnsibleTask
from ansible.plugins.action import ActionBase
from ansible.plugins.callback import CallbackBase

from .frames import callers
from .tasks import Task

# Since 2.19 a censored result keeps these, and callbacks print them.
MESSAGES = ("exception", "warnings", "deprecations")


def close_gaps() -> None:
    _hide_rendered_names()
    if hasattr(task_result, "CallbackTaskResult"):
        _hide_messages()


def _hide_rendered_names() -> None:
    """Only from callbacks and from `pause`. Ansible itself needs the real name, to find a handler by it."""

    def as_written(name_of: Callable[..., str], task_of: Callable[[Any], Any]) -> Callable[..., str]:
        def naming(owner: Any, *args: Any, **kwargs: Any) -> str:
            name, task = name_of(owner, *args, **kwargs), Task(task_of(owner))
            if not task.may_be_no_log or not task.raw.name or "{" not in task.written_name:
                return name
            caller = next(islice(callers(), 1, None)).f_locals.get("self")
            is_shown = isinstance(caller, (CallbackBase, ActionBase))
            role, is_found, _ = name.rpartition(f" : {task.raw.name}")
            return (f"{role} : " if is_found else "") + task.written_name if is_shown else name

        return naming

    AnsibleTask.get_name = as_written(AnsibleTask.get_name, lambda task: task)
    result: Any = task_result.TaskResult
    task_attribute = "task" if hasattr(result, "task") else "_task"
    result.task_name = property(as_written(result.task_name.fget, lambda each: getattr(each, task_attribute)))


def _hide_messages() -> None:
    censor = task_result.censor_result

    def censoring(*args: Any, **kwargs: Any) -> Any:
        return {key: value for key, value in censor(*args, **kwargs).items() if key not in MESSAGES}

    task_result.censor_result = censoring
