"""What only Ansible's private PlaybookExecutor knows: the live stats, and which hosts a play targets."""

from __future__ import annotations

import contextlib
import os
import sys
from types import FrameType
from typing import Any

from ansible import constants

from .counts import COUNTERS


def apply_poll_interval() -> None:
    """For `fast`. Ansible has no environment variable for this setting, and its config file is the user's."""
    interval = os.environ.pop("PLAYBOOK_ACTION_POLL_INTERVAL", None)
    if interval:
        constants.DEFAULT_INTERNAL_POLL_INTERVAL = float(interval)


def find_executor() -> Executor | None:
    """Look up the stack. None means that the private API has moved."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        try:
            return Executor(frame.f_locals.get("self"))
        except AttributeError:
            frame = frame.f_back
    return None


class Executor:
    def __init__(self, executor: Any) -> None:
        self._playbooks = list(executor._playbooks)
        self._queue = executor._tqm
        self._inventory = executor._inventory
        self._variables = executor._variable_manager
        self._loader = executor._loader
        self.stats = self._queue._stats
        # Touched now, so that a missing part degrades the whole run in one way.
        self.held()
        self._inventory.clear_caches()
        for counter in COUNTERS:
            getattr(self.stats, counter)

    def held(self) -> dict[str, list[str]]:
        return {"failed": list(self._queue._failed_hosts), "unreachable": list(self._queue._unreachable_hosts)}

    def hosts(self, pattern: Any, **options: bool) -> list[str]:
        return [str(host.name) for host in self._inventory.get_hosts(pattern, **options)]

    def upcoming(self, play: Any, render: bool) -> dict[str, Any]:
        """A play that has not begun. A templated pattern can run lookups, so it is rendered only on request."""
        is_template = "{" in str(play.hosts)
        hosts = None
        if render or not is_template:
            with contextlib.suppress(Exception):
                hosts = self._look_ahead(self._render(play) if is_template else play.hosts)
        return {"name": str(play.get_name()), "hosts": hosts}

    def _look_ahead(self, pattern: Any) -> list[str]:
        """A group may not exist yet, so this neither warns nor leaves a cached answer that would mute Ansible."""
        on_mismatch, constants.HOST_PATTERN_MISMATCH = constants.HOST_PATTERN_MISMATCH, "ignore"
        try:
            return self.hosts(pattern, ignore_restrictions=True)
        finally:
            constants.HOST_PATTERN_MISMATCH = on_mismatch
            self._inventory.clear_caches()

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
                plays.append({"name": str(path), "hosts": None})
        return plays
