"""Gives each task a number, and describes it the first time that it comes up."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping

from ..internals.origins import origins_of
from ..internals.plays import Play
from ..internals.tasks import Task
from .channel import Channel
from .task_names import HostNames, may_differ_by_host


class TaskIds:
    """One id for a task in a play, though each batch and each include makes a new copy of it."""

    def __init__(self, channel: Channel) -> None:
        self._send = channel.send
        self._count = 0
        self.start_play(None)

    def start_play(self, play: Play | None) -> None:
        self._play = play
        self._files = {_file_of(play.path)} if play else set()
        self._by_uuid: dict[str, int] = {}
        self._by_place: dict[tuple[str, str], int] = {}
        self._host_names: dict[str, HostNames] = {}
        # The task that each host was last started on, if it is named by host.
        self._by_host: dict[str, tuple[str, int]] = {}
        self._begun: set[int] = set()

    def of(self, task: Task, host: str = "") -> int:
        uuid = task.uuid
        started, number = self._by_host.get(host, ("", 0))
        if started == uuid:
            return number
        if uuid not in self._by_uuid:
            self._by_uuid[uuid] = self._number(task, task.name)
        return self._by_uuid[uuid]

    def begin(self, task: Task) -> None:
        """One that is named by host begins under each name as its first host starts."""
        self._begun.clear()
        if may_differ_by_host(task):
            self._host_names.setdefault(task.uuid, HostNames(task.name))
        else:
            self._begin(self.of(task))

    def start(self, task: Task, host: str, variables_of: Callable[[str], Mapping[str, object]]) -> None:
        if names := self._host_names.get(task.uuid):
            self._by_host[host] = task.uuid, self._number(task, names.on(host, task, variables_of))
            self._begin(self.of(task, host))

    def _begin(self, number: int) -> None:
        if number not in self._begun:
            self._begun.add(number)
            self._send({"event": "begin", "time": time.time(), "task": number})

    def _number(self, task: Task, name: str) -> int:
        place = task.path, name
        if place not in self._by_place:
            self._by_place[place] = self._count
            self._count += 1
            self._describe(task, name, self._by_place[place])
        return self._by_place[place]

    def _describe(self, task: Task, name: str, number: int) -> None:
        is_timed = bool({"seconds", "minutes"} & set(task.args))
        self._send(
            {
                "event": "task",
                "id": number,
                "name": name,
                "path": task.path,
                "role": task.role,
                "written": task.written_name,
                "action": task.action,
                "handler": task.is_handler,
                "once": task.runs_on_one_host,
                "pause": None if task.action != "pause" else "timed" if is_timed else "prompting",
            }
        )
        # Once for each file but the play's own.
        file = _file_of(task.path)
        if file and self._play and file not in self._files:
            self._files.add(file)
            self._send({"event": "origin", "file": file, "via": origins_of(task, self._play)})


def _file_of(path: str) -> str:
    return path.rpartition(":")[0]
