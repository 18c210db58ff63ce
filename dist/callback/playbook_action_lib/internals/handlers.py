"""A play's handlers, and the points of a run at which one can be notified by the plugin."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .executor import Executor
from .inventory import host_name
from .masking import masked
from .plays import Play
from .probe import expect
from .tasks import Task, ancestors_of, listed
from .values import Plain, plain


class Handler(Task):
    def __init__(self, raw: Any, name: str, executor: Executor) -> None:
        super().__init__(raw)
        # Its rendered name. Empty if it only listens.
        self.called = name
        self.listens = [str(topic) for topic in listed(raw.listen)]
        self._inventory = executor.parts()[2]

    @property
    def name(self) -> str:
        return self.written_name if self.may_be_no_log or not self.called else masked(self.called)

    def answers_to(self, topic: str) -> bool:
        roles = [self.role, self.role.split(".")[-1]] if self.role else []
        return bool(self.called) and topic in (self.called, *(f"{role} : {self.called}" for role in roles))

    def is_notified(self, host: str) -> bool:
        return bool(self.raw.is_host_notified(self._inventory.get_host(host)))

    def set_notified(self, host: str, is_notified: bool) -> None:
        if is_notified != self.is_notified(host):
            (self.raw.notify_host if is_notified else self.raw.remove_host)(self._inventory.get_host(host))


class Handlers:
    """The handlers of one batch of a play. An include_role adds to them while it runs."""

    def __init__(self, play: Play, executor: Executor) -> None:
        self._play, self._executor = play, executor
        self._by_uuid: dict[str, Handler] = {}
        self._in_order: list[Handler] = []
        self._blocks = 0

    def all(self) -> list[Handler]:
        """Of several with one name, the first of these is the one that runs."""
        blocks = self._play.raw.handlers
        if len(blocks) != self._blocks:
            raws = [each for block in reversed(blocks) for each in block.block if hasattr(each, "listen")]
            self._in_order = [self._by_uuid.get(raw._uuid) or self._wrapped(raw) for raw in raws]
            self._by_uuid, self._blocks = {each.uuid: each for each in self._in_order}, len(blocks)
        return self._in_order

    def _wrapped(self, raw: Any) -> Handler:
        return Handler(raw, self._rendered(raw.name or "", raw), self._executor)

    def _rendered(self, text: Any, task: Any, host: str | None = None, more: Mapping[str, object] | None = None) -> Any:
        """A text that cannot be rendered stays as it is written, as Ansible leaves a handler's name."""
        from ansible.template import Templar

        if "{" not in str(text):
            return text
        manager, loader, inventory = self._executor.parts()
        try:
            variables = manager.get_vars(play=self._play.raw, task=task, host=host and inventory.get_host(host))
            return Templar(loader=loader, variables={**variables, **(more or {})}).template(text)
        except Exception:
            return text

    def notified_by(self, task: Task) -> list[Handler]:
        """Since 2.15 Ansible names a notified handler only once it is about to run, which after a failure is never."""
        return self.answering(task.notify)

    def to_be_notified_by(self, task: Task, host: str) -> list[list[Handler]]:
        """For a task that has not been rendered yet. If its items can differ in that, there is a list for each."""
        raw, items = task.raw, list[Mapping[str, object]]()
        if "{" in str(raw.notify) and raw.loop_with in (None, "items", "list"):
            name = raw.loop_control.loop_var if raw.loop_control else "item"
            items = [{name: item} for item in listed(self._rendered(raw.loop, raw, host))]
        return [self.answering(listed(self._rendered(raw.notify, raw, host, item))) for item in items or [{}]]

    def in_running_order(self) -> list[Handler]:
        self.all()
        return [
            self._by_uuid[raw._uuid]
            for block in self._play.raw.handlers
            for raw in block.block
            if raw._uuid in self._by_uuid
        ]

    def answering(self, topics: Iterable[object]) -> list[Handler]:
        found: list[Handler] = []
        for topic in map(str, topics):
            found += [each for each in self.all() if each.answers_to(topic)][:1]
            found += {each.called or each.uuid: each for each in self.all()[::-1] if topic in each.listens}.values()
        return found

    def has_in_post_tasks(self, role: str) -> bool:
        return bool(role) and role in str(plain(self._play.raw._ds.get("post_tasks")).value)

    def handler_of(self, task: Task) -> Handler | None:
        """The handler that a task is, or that has included it."""
        if not task.is_handler or not self.all():
            return None
        lineage = (each._uuid for each in (task.raw, *ancestors_of(task.raw)))
        return next((self._by_uuid[uuid] for uuid in lineage if uuid in self._by_uuid), None)

    def is_in_post_tasks(self, task: Task) -> bool:
        blocks = {block._uuid for block in self._play.raw.post_tasks}
        return any(each._uuid in blocks for each in ancestors_of(task.raw))

    def mark_end_of(self, section: str) -> str:
        """Adds a task that does nothing, and returns its uuid. Ansible passes over a flush that has nothing to run."""
        from ansible.playbook.block import Block

        play, (manager, loader, _) = self._play.raw, self._executor.parts()
        block = Block.load({"meta": "noop", "tags": ["always"]}, play=play, variable_manager=manager, loader=loader)
        (task,) = block.block
        task.implicit = True
        setattr(play, section, [*getattr(play, section), block])
        return str(task._uuid)


def entry_of(task: Task) -> object:
    """The `tasks_from` and the like by which its role was entered."""
    return sorted(getattr(task.raw._role, "_from_files", {}).items())


def parameters_of(task: Task) -> dict[str, object]:
    """What its role and the includes around it were given, with the items of their loops."""
    raw = task.raw
    given = {**(raw._parent.get_vars() if raw._parent else {}), **raw.get_include_params()}
    given.update(raw._role.get_role_params(raw.get_dep_chain()) if raw._role else {})
    return {
        str(name): plain(value).value for name, value in given.items() if not name.lstrip("_").startswith("ansible_")
    }


def written_keywords(task: Task, *without: str) -> Plain:
    written = getattr(task.raw, "_ds", None) or {}
    return plain({name: value for name, value in written.items() if name not in without})


def written_notify(task: Task) -> str:
    return str((getattr(task.raw, "_ds", None) or {}).get("notify"))


def before_meta_tasks(listener: Callable[[Task, str], None]) -> None:
    """No callback says on which host a meta task runs."""
    from ansible.plugins.strategy import StrategyBase

    execute = StrategyBase._execute_meta
    expect(list(inspect.signature(execute).parameters) == ["self", "task", "play_context", "iterator", "target_host"])

    def executing(strategy: Any, task: Any, play_context: Any, iterator: Any, target_host: Any) -> Any:
        listener(Task(task), host_name(target_host))
        return execute(strategy, task, play_context, iterator, target_host)

    StrategyBase._execute_meta = executing


def after_remote_commands(listener: Callable[[str], None]) -> None:
    """In a worker, for each module or command but Ansible's housekeeping. It gets the connection's error, if any."""
    from ansible.plugins.action import ActionBase

    execute = ActionBase._low_level_execute_command
    expect(list(inspect.signature(execute).parameters)[:3] == ["self", "cmd", "sudoable"])

    def executing(action: Any, cmd: Any, sudoable: bool = True, *args: Any, **kwargs: Any) -> Any:
        error = ""
        try:
            return execute(action, cmd, sudoable, *args, **kwargs)
        except Exception as raised:
            error = str(raised)
            raise
        finally:
            if sudoable:
                listener(error)

    ActionBase._low_level_execute_command = executing
