"""A task's result on a host, whose shape differs between versions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal

from .frames import callers
from .tasks import Task

Status = Literal["ok", "skipped", "failed", "unreachable"]
Values = Mapping[str, object]


class TaskResult:
    """Also of one item of a loop."""

    def __init__(self, result: Any, status: Status) -> None:
        self._raw = result
        self._is_public = hasattr(type(result), "task")  # Since 2.19.
        self.status = status

    @property
    def _host_record(self) -> Any:
        return self._raw.host if self._is_public else self._raw._host

    @cached_property
    def host(self) -> str:
        return str(self._host_record.get_name())

    @property
    def address(self) -> str:
        """As the inventory gives it. One from a variables file is not known here."""
        return str(self._host_record.vars.get("ansible_host", ""))

    @cached_property
    def task(self) -> Task:
        return Task(self._raw.task if self._is_public else self._raw._task)

    @cached_property
    def values(self) -> Values:
        """Costly on 2.19 and later, which converts the whole result."""
        values: Values = self._raw.result if self._is_public else self._raw._result
        return values

    @property
    def is_changed(self) -> bool:
        return bool(self._raw.is_changed())

    @property
    def is_censored(self) -> bool:
        return self.task.raw.no_log is True or "censored" in self.values

    @property
    def item_label(self) -> object:
        return self.values.get("_ansible_item_label", self.values.get(str(self.values.get("ansible_loop_var", "item"))))

    def uncensored_values(self) -> Values:
        """no_log hides even why a task was skipped, but not from the code that called back. Empty if not found."""
        if not self.is_censored:
            return self.values
        frame = next((each for each in callers() if each.f_code.co_name == "send_callback"), None)
        original: Any = next(iter(frame.f_locals.get("args", ())), None) if frame else None
        return _values_of(original) or {}


def _values_of(original: Any) -> Values | None:
    """Of a result as Ansible has it before it is copied for a callback."""
    if hasattr(original, "utr"):
        return dict(original.utr.as_result_dict())
    values = getattr(original, "_return_data", None)
    values = getattr(original, "_result", None) if values is None else values
    return values if isinstance(values, Mapping) else None


def before_callbacks(listener: Callable[[Values | None], None]) -> None:
    """The listener has each result that can hold a diff before any callback does, or None if it cannot be read."""
    from ansible.executor.task_queue_manager import TaskQueueManager

    send = TaskQueueManager.send_callback

    def sending(manager: Any, method: str, *args: Any, **kwargs: Any) -> Any:
        if method.endswith(("_on_ok", "_on_failed", "_on_file_diff", "_runner_retry")):
            listener(_values_of(args[0]))
        return send(manager, method, *args, **kwargs)

    TaskQueueManager.send_callback = sending
