"""A play."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .masking import masked
from .tasks import Task, listed


def plays_of(playbook: Any) -> list[Play]:
    return [Play(play) for play in playbook.get_plays()]


class Play:
    def __init__(self, play: Any) -> None:
        self.raw = play
        # Ansible renders the pattern in place.
        self.written_hosts = str(play.hosts)

    @property
    def uuid(self) -> str:
        return str(self.raw._uuid)

    @property
    def name(self) -> str:
        return masked(str(self.raw.get_name()))

    @property
    def written_name(self) -> str:
        return str(self.raw._ds.get("name") or "")

    @property
    def path(self) -> str:
        return str(self.raw.get_path() or "")

    @property
    def hosts(self) -> object:
        """Its pattern."""
        return self.raw.hosts

    @property
    def tags(self) -> list[object]:
        return listed(self.raw.tags)

    def tasks(self) -> list[Task]:
        """All that are known before it runs."""
        return list(tasks_in(self.raw.compile()))


def tasks_in(items: list[Any]) -> Iterator[Task]:
    for item in items:
        if hasattr(item, "rescue"):
            yield from tasks_in([*item.block, *item.rescue, *item.always])
        else:
            yield Task(item)
