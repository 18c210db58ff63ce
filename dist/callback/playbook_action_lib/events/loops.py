"""What the items of a loop did. The stdout callback deletes them from the task's own result."""

from __future__ import annotations

from ..internals.results import TaskResult
from ..internals.tasks import Task
from .changes import changed_before_failing

MAX_FAILED_ITEMS = 10


class Loop:
    """One task's loop on one host. Items are numbered in the order in which they ran."""

    def __init__(self) -> None:
        self.count = 0
        self.skipped: list[int] = []
        self.failed: list[int] = []
        self.failures: list[TaskResult] = []
        # A task for each `notify` that a changed item had, since an item can render its own.
        self.changers: dict[str, Task] = {}

    def add(self, result: TaskResult) -> None:
        status = result.status
        if status == "skipped":
            self.skipped.append(self.count)
        elif status == "failed":
            self.failed.append(self.count)
            if len(self.failures) < MAX_FAILED_ITEMS:
                self.failures.append(result)
        if changed_before_failing(result) if status == "failed" else result.is_changed:
            self.changers[str(result.task.notify)] = result.task
        self.count += 1
