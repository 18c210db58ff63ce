"""Which hosts a play has."""

from __future__ import annotations

import contextlib

from ..internals.executor import Executor
from ..internals.inventory import Inventory, split_pattern
from ..internals.plays import Play
from .types import PluginSettings, UpcomingPlay


def unknown_words(inventory: Inventory, parts: list[str]) -> list[str]:
    """The parts of a pattern that name neither a host nor a group."""
    return [word for word in (part.lstrip("!&") for part in parts) if not inventory.matches(word)]


def unknown_in(inventory: Inventory, pattern: object) -> list[str]:
    """Passes over exclusions, which select no host anyway."""
    return unknown_words(inventory, [part for part in split_pattern(pattern) if not part.startswith("!")])


class PlayHosts:
    def __init__(self, executor: Executor, settings: PluginSettings) -> None:
        self._executor = executor
        self._inventory = executor.inventory
        self._limit = settings["limit"]
        self._is_partial = settings["sharded"] or bool(settings["leaveOut"])
        self._first_group_counts = self._inventory.group_counts() if self._is_partial else {}

    def passed_on(self, pattern: object, own: list[str], is_template: bool) -> list[str]:
        """The hosts left to another shard or attempt that only a template, add_host or group_by put in this play."""
        if not self._is_partial:
            return []
        taken, counts = set(own), self._inventory.group_counts()
        others = [host for host in self._inventory.within_limit(pattern, self._limit) if host not in taken]
        return [host for host in others if is_template or counts.get(host) != self._first_group_counts.get(host)]

    def upcoming(self, play: Play, render: bool) -> UpcomingPlay:
        """A play that has not begun. A templated pattern can run lookups, so it is rendered only on request."""
        is_template = "{" in str(play.hosts)
        if render or not is_template:
            with contextlib.suppress(Exception):
                return self._look_ahead(play.name, self._executor.render_hosts(play) if is_template else play.hosts)
        return {"name": play.name, "hosts": [], "open": True}

    def upcoming_in(self, playbook: str) -> list[UpcomingPlay]:
        """For a playbook that Ansible skips after a failure, and so never loads."""
        try:
            return [self.upcoming(play, render=True) for play in self._executor.load_playbook(playbook)]
        except Exception:
            return [{"name": playbook, "hosts": [], "open": True}]

    def _look_ahead(self, name: str, pattern: object) -> UpcomingPlay:
        """A play is open if earlier tasks may yet give it hosts."""
        with self._inventory.on_mismatch("ignore"):
            hosts = self._inventory.in_run(pattern)
            is_open = not (hosts or self._inventory.in_inventory(pattern))
        return {"name": name, "hosts": hosts, "open": is_open or bool(unknown_in(self._inventory, pattern))}
