"""Keeps each host to the tasks that the action has chosen for it."""

from __future__ import annotations

from ..events.types import NarrowedPlay
from ..internals import skipping
from ..internals.executor import Executor
from ..internals.tasks import Task


class Narrower:
    """A host or a task that the action did not know of is not skipped."""

    def __init__(self, plays: list[NarrowedPlay]) -> None:
        self._plays = iter(plays)
        self._known: set[str] = set()
        self._shares: dict[str, tuple[set[str], bool]] = {}

    def put_in_place(self) -> None:
        skipping.check_skipping(Executor.find())
        skipping.skip_tasks(self._skips)

    def next_play(self) -> None:
        play = next(self._plays, None) or {"tasks": [], "shares": []}
        self._known, self._shares = set(play["tasks"]), {}
        for share in play["shares"]:
            kept = {play["tasks"][at] for at in share["kept"]}
            self._shares.update(dict.fromkeys(share["hosts"], (kept, share["gathers"])))

    def _skips(self, host: str, task: Task) -> bool:
        if host not in self._shares or task.is_handler:
            return False
        kept, gathers = self._shares[host]
        if skipping.is_gathering(task):
            return not gathers
        key = skipping.skip_key_of(task)
        return not kept or (key in self._known and key not in kept)
