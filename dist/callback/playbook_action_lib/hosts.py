"""Which hosts a pattern selects."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from ansible.errors import AnsibleError
from ansible.inventory.manager import split_host_pattern

from ansible import constants, context

from .orders import Orders


class Hosts:
    def __init__(self, inventory: Any, orders: Orders) -> None:
        self._inventory = inventory
        self._orders = orders
        self._select = inventory.get_hosts
        inventory.clear_caches()
        self._group_counts = {name: len(host.groups) for name, host in inventory.hosts.items() if orders.is_partial}

    def leave_out_the_settled(self) -> None:
        """A --limit would also drop the implicit localhost, and the hosts that add_host has yet to make."""
        left_out = self._orders.leave_out

        def narrowed(pattern: Any = "all", ignore_limits: bool = False, *args: Any, **kwargs: Any) -> Any:
            hosts = self._select(pattern, ignore_limits, *args, **kwargs)
            return hosts if ignore_limits else [host for host in hosts if host.name not in left_out]

        self._inventory.get_hosts = narrowed

    def in_batch(self, pattern: Any) -> list[str]:
        return _names(self._inventory.get_hosts(pattern))

    def in_run(self, pattern: Any) -> list[str]:
        return _names(self._inventory.get_hosts(pattern, ignore_restrictions=True))

    def in_inventory(self, pattern: Any) -> list[str]:
        return _names(self._select(pattern, ignore_restrictions=True, ignore_limits=True))

    def passed_on(self, pattern: Any, own: list[str], is_template: bool) -> list[str]:
        """The play's hosts that are another run's to do, where that run may not know that the play has them."""
        if not self._orders.is_partial:
            return []
        with self._mismatches("ignore"):
            self._inventory.subset(self._orders.limit or None)
            try:
                wanted = self._select(pattern, ignore_restrictions=True)
            finally:
                self._inventory.subset(context.CLIARGS.get("subset"))
        taken = set(own)
        return _names([host for host in wanted if host.name not in taken and (is_template or self._was_moved(host))])

    def _was_moved(self, host: Any) -> bool:
        return not host.implicit and self._group_counts.get(host.name) != len(host.groups)

    def look_ahead(self, pattern: Any) -> dict[str, Any]:
        """For a play that has not begun. It is open if earlier tasks may yet give it hosts."""
        with self._mismatches("ignore"):
            hosts = self.in_run(pattern)
            is_open = not (hosts or self.in_inventory(pattern))
        return {"hosts": hosts, "open": is_open or bool(self.unknown_in(pattern))}

    def unknown_in(self, pattern: Any) -> list[str]:
        """The parts of a play's pattern that could select hosts, and name neither a host nor a group."""
        return self.unknown([part for part in split_host_pattern(pattern) if not part.startswith("!")])

    def unknown(self, parts: list[str]) -> list[str]:
        words = [str(part).lstrip("!&") for part in parts]
        known = self._inventory.hosts, self._inventory.groups
        return [word for word in words if not any(word in names for names in known) and not self._matches(word)]

    def _matches(self, word: str) -> bool:
        with self._mismatches("error"):
            try:
                self.in_inventory([f"{word},"])
            except AnsibleError:
                return False
        return True

    @contextlib.contextmanager
    def _mismatches(self, treatment: str) -> Iterator[None]:
        """Neither warns, nor leaves a cached answer that would mute Ansible's own warning."""
        usual, constants.HOST_PATTERN_MISMATCH = constants.HOST_PATTERN_MISMATCH, treatment
        self._inventory.clear_caches()
        try:
            yield
        finally:
            constants.HOST_PATTERN_MISMATCH = usual
            self._inventory.clear_caches()


def _names(hosts: list[Any]) -> list[str]:
    return [str(host.name) for host in hosts]
