"""What the items of a loop did. The stdout callback deletes them from the task's own result."""

from __future__ import annotations

from typing import Any

from . import results

MAX_FAILED_ITEMS = 10


class Loop:
    """One task's loop on one host. Items are numbered in the order in which they ran."""

    def __init__(self) -> None:
        self.count = 0
        self.skipped: list[int] = []
        self.failed: list[int] = []
        self.failures: list[Any] = []
        # A task for each `notify` that a changed item had, since an item can render its own.
        self.changers: dict[str, Any] = {}

    def add(self, result: Any, status: str) -> None:
        if status == "skipped":
            self.skipped.append(self.count)
        elif status == "failed":
            self.failed.append(self.count)
            if len(self.failures) < MAX_FAILED_ITEMS:
                self.failures.append(results.values_of(result))
        if results.changed_before_failing(result) if status == "failed" else result.is_changed():
            task = results.task_of(result)
            self.changers[str(task.notify)] = task
        self.count += 1
