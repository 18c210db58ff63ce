"""The name under which reports list a task on each host."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from ..internals.names import name_with
from ..internals.tasks import Task

# Each name is a task in the result, with a mark for every host. Further hosts share the name as it is written.
MAX_NAMES = 20


def may_differ_by_host(task: Task) -> bool:
    is_for_all = task.meta or task.is_handler or task.runs_on_one_host
    return bool(re.search(r"\{[{%]", task.written_name)) and not (is_for_all or task.may_be_no_log)


class HostNames:
    """Of one task, which Ansible has announced as `banner`."""

    def __init__(self, banner: str) -> None:
        self._banner = banner
        self._can_render: bool | None = None
        self._names: set[str] = set()

    def on(self, host: str, task: Task, variables_of: Callable[[str], Mapping[str, object]]) -> str:
        name = None if self._can_render is False else name_with(task, lambda: variables_of(host))
        if self._can_render is None:
            # The banner is the first host's. Another text there means a time or a random number.
            self._can_render = name == self._banner
        if not self._can_render:
            return self._banner
        if name and "inventory_hostname" in task.written_name:
            name = re.sub(rf"(?<![A-Za-z0-9]){re.escape(host)}(?![A-Za-z0-9])", "<host>", name)
        if name and len(self._names) < MAX_NAMES:
            self._names.add(name)
        return name if name in self._names else task.written_name
