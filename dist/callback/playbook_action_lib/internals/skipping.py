"""Which role a task belongs to, and how a host passes over a task without Ansible ever starting it."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable
from typing import Any

from .executor import Executor
from .inventory import host_name
from .probe import HOST, expect
from .tasks import Task, ancestors_of

# By host and task.
Skips = Callable[[str, Task], bool]


@functools.cache
def skip_key(owner: str, path: str, action: str) -> str:
    """The same for a task in the source and in a run. The check of a role's argument spec is written nowhere."""
    return f"{owner} {action} {'' if action == 'validate_argument_spec' else _with_real_file(path)}"


def _with_real_file(path: str) -> str:
    file, _, line = path.rpartition(":")
    return f"{os.path.realpath(file)}:{line}"


def skip_key_of(task: Task) -> str:
    """Its owner is the outermost role that includes or imports it. A dependency is its own, and a handler has none."""
    roles = [each._role for each in (task.raw, *ancestors_of(task.raw)) if each._role and not task.is_handler]
    return skip_key(str(roles[-1].get_name()) if roles else "", task.path, task.action)


def is_gathering(task: Task) -> bool:
    """Ansible makes this one itself, so nobody has written it."""
    return bool(task.raw.action == "gather_facts" and not getattr(task.raw, "_ds", None))


def skip_tasks(skips: Skips) -> None:
    """Has Ansible's iterator pass over tasks, which keeps every role loaded and every host in its batch.

    A `when` would cost a worker for each task and host. A look ahead must leave the host's state as it is.
    """
    from ansible.executor.play_iterator import PlayIterator

    next_task = PlayIterator.get_next_task_for_host

    def skipping(iterator: Any, host: Any, peek: bool = False) -> Any:
        state, task = next_task(iterator, host, peek=True)
        while task and skips(host_name(host), Task(task)):
            state, task = iterator._get_next_task_from_state(state, host=host)
        if not peek:
            iterator.set_state_for_host(host.name, state)
        return state, task

    PlayIterator.get_next_task_for_host = skipping


def check_skipping(executor: Executor) -> None:
    from ansible.executor.play_iterator import PlayIterator

    play = executor.load_play({"hosts": HOST, "gather_facts": False, "tasks": [{"debug": {}}]})
    (task,) = (task for task in play.tasks() if not task.meta)
    expect(skip_key_of(task).startswith(" debug ") and task.raw._ds)
    expect(PlayIterator._get_next_task_from_state and PlayIterator.set_state_for_host)
