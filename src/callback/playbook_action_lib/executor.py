"""What only Ansible's private PlaybookExecutor knows: the live stats, and which hosts a play targets."""

from __future__ import annotations

import contextlib
import os
import sys
from types import FrameType
from typing import Any

from ansible import constants, context

from .counts import COUNTERS
from .hosts import Hosts
from .masking import masked
from .orders import Orders


def apply_poll_interval() -> None:
    """For `fast`. Ansible has no environment variable for this setting, and its config file is the user's."""
    interval = os.environ.pop("PLAYBOOK_ACTION_POLL_INTERVAL", None)
    if interval:
        constants.DEFAULT_INTERNAL_POLL_INTERVAL = float(interval)


def find_executor(orders: Orders) -> Executor | None:
    """Look up the stack. None means that the private API has moved."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        try:
            return Executor(frame.f_locals.get("self"), orders)
        except AttributeError:
            frame = frame.f_back
    return None


class Executor:
    def __init__(self, executor: Any, orders: Orders) -> None:
        self._playbooks = list(executor._playbooks)
        self._queue = executor._tqm
        self._variables = executor._variable_manager
        self._loader = executor._loader
        self.stats = self._queue._stats
        # Touched now, so that a missing part degrades the whole run in one way.
        self.held()
        for counter in COUNTERS:
            getattr(self.stats, counter)
        self._inventory = executor._inventory
        self.hosts = Hosts(self._inventory, orders)

    def held(self) -> dict[str, list[str]]:
        return {"failed": list(self._queue._failed_hosts), "unreachable": list(self._queue._unreachable_hosts)}

    def repoint_inventory(self, stand_ins: list[dict[str, str]]) -> None:
        from .stand_ins import repoint_inventory

        repoint_inventory(stand_ins, self._inventory, self._variables)

    def has_vault_password(self) -> bool:
        return bool(self._loader._vault.secrets)

    def is_last(self, playbooks_started: int) -> bool:
        return playbooks_started >= len(self._playbooks)

    def unreached_start(self) -> str | None:
        """The value of --start-at-task, if no task has had that name."""
        name = context.CLIARGS.get("start_at_task")
        return str(name) if name and not self._queue._start_at_done else None

    def upcoming(self, play: Any, render: bool) -> dict[str, Any]:
        """A play that has not begun. A templated pattern can run lookups, so it is rendered only on request."""
        is_template = "{" in str(play.hosts)
        targets = {"hosts": [], "open": True}
        if render or not is_template:
            with contextlib.suppress(Exception):
                targets = self.hosts.look_ahead(self._render(play) if is_template else play.hosts)
        return {"name": masked(str(play.get_name())), **targets}

    def _render(self, play: Any) -> Any:
        from ansible.template import Templar

        return Templar(loader=self._loader, variables=self._variables.get_vars(play=play)).template(play.hosts)

    def upcoming_playbooks(self, started: int) -> list[dict[str, Any]]:
        """The plays of the playbooks that Ansible skips after a failure, and so never loads."""
        from ansible.playbook import Playbook

        plays = []
        for path in self._playbooks[started:]:
            try:
                playbook = Playbook.load(path, variable_manager=self._variables, loader=self._loader)
                plays += [self.upcoming(play, render=True) for play in playbook.get_plays()]
            except Exception:
                plays.append({"name": str(path), "hosts": [], "open": True})
        return plays
