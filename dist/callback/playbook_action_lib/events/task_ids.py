"""Gives each task a number, and describes it the first time that it comes up."""

from __future__ import annotations

from ..internals.origins import origins_of
from ..internals.plays import Play
from ..internals.tasks import Task
from .channel import Channel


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

    def of(self, task: Task) -> int:
        uuid = task.uuid
        if uuid not in self._by_uuid:
            place = task.path, task.name
            if place not in self._by_place:
                self._by_place[place] = self._count
                self._count += 1
                self._describe(task, self._by_place[place])
            self._by_uuid[uuid] = self._by_place[place]
        return self._by_uuid[uuid]

    def _describe(self, task: Task, number: int) -> None:
        is_timed = bool({"seconds", "minutes"} & set(task.args))
        self._send(
            {
                "event": "task",
                "id": number,
                "name": task.name,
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
