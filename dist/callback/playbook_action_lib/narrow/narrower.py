"""Keeps each host to the share of each play that the action has chosen for it."""

from __future__ import annotations

from ..events.types import PlayShare
from ..internals import skipping
from ..internals.executor import Executor
from ..internals.plays import Play
from ..internals.tasks import Task


class Narrower:
    """A host or a role that the action did not name is not skipped."""

    def __init__(self, plays: list[list[PlayShare]]) -> None:
        self._plays = iter(plays)
        self._shares: dict[str, PlayShare] = {}

    def put_in_place(self) -> None:
        skipping.check_skipping(Executor.find())
        skipping.skip_tasks(self._skips)

    def next_play(self) -> None:
        self._shares = {host: share for share in next(self._plays, []) for host in share["hosts"]}

    def _skips(self, host: str, task: Task, play: Play, is_gathering: bool) -> bool:
        share = self._shares.get(host)
        if share is None or task.is_handler:
            return False
        if is_gathering:
            return not share["gathers"]
        if share["runs"] == "nothing":
            return True
        if skipping.is_implicit(task):
            return False
        if share["runs"] == "always":
            return skipping.company_of(task, play) != "always"
        return skipping.owner_of(task) in share["skipped"] and not skipping.company_of(task, play)
