"""The inventory of the run. A pattern is whatever a play's `hosts` can be."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from ansible.errors import AnsibleError

from ansible import constants, context


def host_name(host: Any) -> str:
    return str(host.get_name())


def included_hosts(included_file: Any) -> Iterator[str]:
    for host in included_file._hosts:
        yield host_name(host)


def split_pattern(pattern: object) -> list[str]:
    from ansible.inventory.manager import split_host_pattern

    return [str(part) for part in split_host_pattern(pattern)]


class Inventory:
    def __init__(self, manager: Any) -> None:
        self._raw = manager
        self._select = manager.get_hosts
        self._idle: frozenset[str] = frozenset()
        manager.clear_caches()

    def in_batch(self, pattern: object) -> list[str]:
        return self.not_idle(_names(self._raw.get_hosts(pattern)))

    def in_run(self, pattern: object) -> list[str]:
        return self.not_idle(_names(self._raw.get_hosts(pattern, ignore_restrictions=True)))

    def note_idle(self, names: frozenset[str]) -> None:
        """Hosts that have nothing to run stay in their plays, but are left out of this class's answers."""
        self._idle = names

    def not_idle(self, names: list[str]) -> list[str]:
        return [name for name in names if name not in self._idle]

    def in_inventory(self, pattern: object) -> list[str]:
        return _names(self._select(pattern, ignore_restrictions=True, ignore_limits=True))

    def within_limit(self, pattern: object, limit: list[str]) -> list[str]:
        """As if the run had that limit, and left no host out."""
        with self.on_mismatch("ignore"):
            self._raw.subset(limit or None)
            try:
                return self.not_idle(_names(self._select(pattern, ignore_restrictions=True)))
            finally:
                self._raw.subset(context.CLIARGS.get("subset"))

    def group_counts(self) -> dict[str, int]:
        """For each host but the implicit localhost."""
        return {str(name): len(host.groups) for name, host in self._raw.hosts.items() if not host.implicit}

    def matches(self, word: str) -> bool:
        if word in self._raw.hosts or word in self._raw.groups:
            return True
        with self.on_mismatch("error"):
            try:
                self.in_inventory([f"{word},"])
            except AnsibleError:
                return False
        return True

    @contextlib.contextmanager
    def on_mismatch(self, treatment: str) -> Iterator[None]:
        """Sets HOST_PATTERN_MISMATCH for a while. A cached answer would mute Ansible's own warning later."""
        usual, constants.HOST_PATTERN_MISMATCH = constants.HOST_PATTERN_MISMATCH, treatment
        self._raw.clear_caches()
        try:
            yield
        finally:
            constants.HOST_PATTERN_MISMATCH = usual
            self._raw.clear_caches()

    def leave_out(self, names: frozenset[str]) -> None:
        """Hides hosts. A --limit would also drop the implicit localhost, and those that add_host has yet to make."""

        def narrowed(pattern: Any = "all", ignore_limits: bool = False, *args: Any, **kwargs: Any) -> Any:
            hosts = self._select(pattern, ignore_limits, *args, **kwargs)
            return hosts if ignore_limits else [host for host in hosts if host.name not in names]

        self._raw.get_hosts = narrowed

    def move_sources(self, moves: dict[str, tuple[str, str]]) -> None:
        """Gives the hosts of each named source another inventory_file and inventory_dir."""
        for host in self._raw.hosts.values():
            if move := moves.get(host.vars.get("inventory_file")):
                host.set_variable("inventory_file", move[0])
                host.set_variable("inventory_dir", move[1])

    def around_parsing(self, around: Callable[[], contextlib.AbstractContextManager[None]]) -> None:
        parse = self._raw.parse_sources

        def parsing(*args: Any, **kwargs: Any) -> Any:
            with around():
                return parse(*args, **kwargs)

        self._raw.parse_sources = parsing


def _names(hosts: list[Any]) -> list[str]:
    return [str(host.name) for host in hosts]
