"""Finds out, before the first task, whether this Ansible has the internals that the plugin uses, and that they behave.

The probe goes through the same functions as a run does. A name that it does not reach may only ever cost a detail.
It runs with the user's settings, which give keywords their defaults, so its own tasks spell out each keyword it checks.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .executor import Executor
from .inventory import host_name, included_hosts, split_pattern
from .results import TaskResult
from .stats import Counts, CustomStat
from .tasks import Task

HOST = "probe"


class UnexpectedError(Exception):
    """An internal is there, but does not behave as it did."""


def expect(holds: object) -> None:
    if not holds:
        raise UnexpectedError


def works(attempt: Callable[[], None]) -> bool:
    try:
        attempt()
    except Exception:
        return False
    return True


def checked_executor() -> Executor:
    """Raises unless all is there that it takes to follow each task on each host."""
    executor = Executor.find()
    _check_results(_check_tasks(executor))
    _check_stats(executor)
    expect(executor.playbooks and executor.held() == ([], []))
    executor.unreached_start()
    with executor.inventory.on_mismatch("ignore"):
        expect(
            set(executor.inventory.within_limit("all", [])) >= set(executor.inventory.group_counts()) - {"localhost"}
        )
    expect(split_pattern("a,b") == ["a", "b"])
    return executor


def _check_tasks(executor: Executor) -> Task:
    block = {
        "block": [{"name": "a", "meta": "noop", "no_log": False}],
        "rescue": [{"name": "b", "meta": "noop", "no_log": True}],
    }
    play = executor.load_play({"name": "p", "hosts": "all", "gather_facts": False, "tasks": [block]})
    guarded, rescuing = (task for task in play.tasks() if task.meta == "noop" and task.name in ("a", "b"))
    expect(play.written_name == "p" and len({play.uuid, guarded.uuid, rescuing.uuid}) == 3)
    expect(guarded.role == "" and rescuing.may_be_no_log and not guarded.may_be_no_log)
    (around,) = guarded.blocks().guarding
    expect(rescuing.blocks() == ([], [around]))
    return rescuing


def _check_results(no_log_task: Task) -> None:
    from ansible.executor import task_result
    from ansible.inventory.host import Host
    from ansible.playbook.included_file import IncludedFile

    host = Host(HOST)
    included: Any = IncludedFile("", {}, {}, no_log_task.raw)
    included.add_host(host)
    expect(list(included_hosts(included)) == [host_name(host)])
    if public := getattr(task_result, "CallbackTaskResult", None):
        expect(all(hasattr(public, name) for name in ("host", "task", "result", "is_changed")))
        return
    raw = task_result.TaskResult(host, no_log_task.raw, {"changed": True, "msg": "hidden"})
    result = TaskResult(raw.clean_copy(), "ok")
    expect(result.host == HOST and result.task.uuid == no_log_task.uuid and result.is_changed)
    expect(result.is_censored and "msg" not in result.values)


def _check_stats(executor: Executor) -> None:
    stats = executor.stats.blank()
    heard: list[CustomStat] = []
    stats.on_custom_stat(heard.append)
    stats.add("sum", 1)
    stats.add("sum", 2)
    expect(len(heard) == 2 and stats.run_values() == {"sum": 3} and stats.counts(HOST) == Counts())
