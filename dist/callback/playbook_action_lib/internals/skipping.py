"""Which role a task belongs to, and how a host passes over a task without Ansible ever starting it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal

from .executor import Executor
from .inventory import host_name
from .plays import Play
from .probe import HOST, expect
from .tasks import Task, ancestors_of

# By host, task, play, and whether it is the play's own gathering of facts.
Skips = Callable[[str, Task, Play, bool], bool]


def owner_of(task: Task) -> str:
    """The outermost role that includes or imports it. A dependency is its own, and a play's task has none."""
    roles = [each._role for each in (task.raw, *ancestors_of(task.raw)) if each._role]
    return str(roles[-1].get_name()) if roles else ""


def dependents_of(task: Task) -> list[str]:
    return sorted({str(role.get_name()) for role in task.raw.get_dep_chain() or ()} - {owner_of(task)})


def company_of(task: Task, play: Play) -> Literal["always", "along"] | None:
    """Whether it runs with whichever role does: in every play, or in its own."""
    if "always" in task.tags and task.action != "validate_argument_spec":
        return "always"
    # An include brings the defaults and handlers of its role, and may lead to one that is to run.
    if task.meta or (task.is_include and (not owner_of(task) or task.args.get("public"))):
        return "along"
    lineage = [task.raw, *ancestors_of(task.raw)]
    around = [*play.raw.pre_tasks, *play.raw.post_tasks]
    for block in (each for each in lineage if hasattr(each, "rescue") and not each._role):
        around += [*block.rescue, *block.always]
    return "along" if {each._uuid for each in lineage} & {each._uuid for each in around} else None


def is_implicit(task: Task) -> bool:
    return bool(task.raw.implicit)


def gathering_of(play: Play) -> str:
    """The same for plays that gather the same facts, and empty for one that gathers none."""
    raw = play.raw
    return "" if raw.gather_facts is False else repr([raw.gather_facts, raw.gather_subset, raw.fact_path, raw.become])


def _is_gathering(task: Any) -> bool:
    """Ansible makes this one itself, so nobody has written it."""
    return bool(task.action == "gather_facts" and not getattr(task, "_ds", None))


def skip_tasks(skips: Skips) -> None:
    """A `when` would still cost a worker for each task and host. A look ahead must leave the host's state as it is."""
    from ansible.executor.play_iterator import PlayIterator

    next_task = PlayIterator.get_next_task_for_host

    def skipping(iterator: Any, host: Any, peek: bool = False) -> Any:
        state, task = next_task(iterator, host, peek=True)
        play = Play(iterator._play)
        while task and skips(host_name(host), Task(task), play, _is_gathering(task)):
            state, task = iterator._get_next_task_from_state(state, host=host)
        if not peek:
            iterator.set_state_for_host(host.name, state)
        return state, task

    PlayIterator.get_next_task_for_host = skipping


def check_skipping(executor: Executor) -> None:
    from ansible.executor.play_iterator import PlayIterator

    tasks: dict[str, object] = {name: [{"name": name, "debug": {}}] for name in ("pre_tasks", "tasks")}
    play = executor.load_play({"hosts": HOST, "gather_facts": False, **tasks})
    before, own = (task for task in play.tasks() if not is_implicit(task))
    expect(
        [company_of(before, play), company_of(own, play), owner_of(own), dependents_of(own)] == ["along", None, "", []]
    )
    expect(not gathering_of(play) and own.raw._ds)
    expect(PlayIterator._get_next_task_from_state and PlayIterator.set_state_for_host)
    expect("_play" in PlayIterator.__init__.__code__.co_names)
