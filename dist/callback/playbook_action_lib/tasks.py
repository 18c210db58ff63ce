"""Reads Ansible's tasks, and gives each a number."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .channel import Channel
from .masking import masked

# They run on one host for all, like a run_once task.
BYPASSING_THE_HOST_LOOP = ("add_host", "pause")


class TaskIds:
    """One id for a task in a play, though each batch and each include makes a new copy of it."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._count = 0
        self.start_play(None)

    def start_play(self, play: Any) -> None:
        self._play = play
        self._files = {_file_of(play)} if play else set()
        self._by_uuid: dict[str, int] = {}
        self._by_place: dict[tuple[str, str], int] = {}

    def of(self, task: Any) -> int:
        if task._uuid not in self._by_uuid:
            place = path, name = str(task.get_path() or ""), name_of(task)
            if place not in self._by_place:
                self._by_place[place] = self._count
                self._channel.send("task", id=self._count, name=name, path=path, **_facts_of(task))
                self._count += 1
                self._send_origin(task)
            self._by_uuid[task._uuid] = self._by_place[place]
        return self._by_uuid[task._uuid]

    def _send_origin(self, task: Any) -> None:
        """Once for each file but the play's own."""
        file = _file_of(task)
        if file and self._play and file not in self._files:
            from .origins import origins_of

            self._files.add(file)
            self._channel.send("origin", file=file, via=origins_of(task, self._play))


def _file_of(item: Any) -> str:
    return str(item.get_path() or "").rpartition(":")[0]


def _facts_of(task: Any) -> dict[str, Any]:
    role = getattr(task, "_role", None)
    return {
        "role": str(role.get_name()) if role else "",
        "written": _written_name(task),
        "action": action_of(task),
        "handler": hasattr(task, "listen"),
        "once": runs_once(task),
        "pause": _pause_kind(task),
    }


def action_of(task: Any) -> str:
    return str(task.action).removeprefix("ansible.builtin.").removeprefix("ansible.legacy.")


def runs_once(task: Any) -> bool:
    return task.run_once is True or action_of(task) in BYPASSING_THE_HOST_LOOP


def meta_of(task: Any) -> str | None:
    return str(task.args.get("_raw_params")) if action_of(task) == "meta" else None


def may_be_no_log(task: Any) -> bool:
    """A template that is not yet rendered counts as true."""
    return bool(task.no_log)


def name_of(task: Any) -> str:
    """no_log does not censor a rendered name, so such a task is named as it was written."""
    return _written_name(task) if may_be_no_log(task) else masked(str(task.name or task.action))


def _written_name(task: Any) -> str:
    source = getattr(task, "_ds", None)
    return str((source.get("name") if isinstance(source, Mapping) else None) or task.action)


def _pause_kind(task: Any) -> str | None:
    if action_of(task) != "pause":
        return None
    return "timed" if {"seconds", "minutes"} & set(task.args) else "prompting"


def blocks_around(task: Any) -> tuple[list[str], list[str]]:
    """The blocks whose rescue would catch the task's failure, and those whose rescue it is part of; innermost first."""
    guarding, rescuing = [], []
    lineage, parent = {task._uuid}, getattr(task, "_parent", None)
    while parent is not None:
        rescue = getattr(parent, "rescue", None)
        if rescue and any(other._uuid in lineage for other in rescue):
            rescuing.append(str(parent._uuid))
        elif rescue and not any(other._uuid in lineage for other in parent.always):
            guarding.append(str(parent._uuid))
        lineage.add(parent._uuid)
        parent = getattr(parent, "_parent", None)
    return guarding, rescuing


def handlers_notified_by(task: Any, play: Any) -> list[Any]:
    """Since 2.15 Ansible names a notified handler only once it is about to run, which after a failure is never."""
    topics = [task.notify] if isinstance(task.notify, str) else task.notify or []
    handlers = [each for block in reversed(play.handlers) for each in block.block if hasattr(each, "listen")]
    found = []
    for topic in topics:
        found += [each for each in handlers if each.name and topic in _names_of(each)][:1]
        # Of several listeners with one name, only the first runs.
        found += {each.name or each._uuid: each for each in handlers[::-1] if topic in _topics_of(each)}.values()
    return found


def _names_of(handler: Any) -> tuple[str, ...]:
    return handler.name, handler.get_name(include_role_fqcn=False), handler.get_name(include_role_fqcn=True)


def _topics_of(handler: Any) -> Any:
    return [handler.listen] if isinstance(handler.listen, str) else handler.listen or []
