"""What only Ansible's PlaybookExecutor knows: the live stats, the inventory, and the playbooks to come."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ansible import context

from .frames import callers
from .inventory import Inventory
from .plays import Play, plays_of
from .stats import Stats
from .tasks import Task
from .variables import sparing_options
from .vault import decrypt_unheard


class Executor:
    def __init__(self, executor: Any) -> None:
        self._raw = executor

    @staticmethod
    def find() -> Executor:
        owners = (frame.f_locals.get("self") for frame in callers())
        return Executor(next(owner for owner in owners if type(owner).__name__ == "PlaybookExecutor"))

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self._raw._inventory)

    @cached_property
    def stats(self) -> Stats:
        """Ansible counts a result here before it calls a plugin."""
        return Stats(self._raw._tqm._stats)

    @property
    def playbooks(self) -> list[str]:
        return [str(path) for path in self._raw._playbooks]

    def parts(self) -> tuple[Any, Any, Any]:
        """Ansible's variable manager, loader and inventory, for other internals."""
        return self._raw._variable_manager, self._raw._loader, self._raw._inventory

    def held(self) -> tuple[list[str], list[str]]:
        """The hosts that Ansible holds failed, and those that it holds unreachable."""
        return list(self._raw._tqm._failed_hosts), list(self._raw._tqm._unreachable_hosts)

    def has_vault_password(self) -> bool:
        return bool(self._raw._loader._vault.secrets)

    def decrypt_unheard(self, text: str) -> bytes:
        return decrypt_unheard(self._raw._loader._vault, text)

    def places_of_variables(self) -> list[str]:
        """The files and folders that the run's variables can come from, apart from the roles path."""
        extra = [str(word)[1:] for word in context.CLIARGS.get("extra_vars") or () if str(word).startswith("@")]
        files = [*self.playbooks, *map(str, self._raw._inventory._sources)]
        return [*extra, *files, *(os.path.dirname(file) for file in files if os.path.isfile(file)), os.getcwd()]

    def unreached_start(self) -> str | None:
        """The value of --start-at-task, if no task has had that name."""
        name = context.CLIARGS.get("start_at_task")
        return None if self._raw._tqm._start_at_done or not name else str(name)

    def render_hosts(self, play: Play) -> object:
        from ansible.template import Templar

        variables = self._raw._variable_manager.get_vars(play=play.raw)
        return Templar(loader=self._raw._loader, variables=variables).template(play.hosts)

    def variables_of(self, play: Play, task: Task, host: str) -> Mapping[str, object]:
        """Unrendered, so that no lookup runs. Empty for a host that is in no inventory."""
        manager, found = self._raw._variable_manager, self._raw._inventory.get_host(host)
        if found is None:
            return {}
        variables: Mapping[str, object] = manager.get_vars(
            play=play.raw, task=task.raw, host=found, **sparing_options(manager)
        )
        return variables

    def load_playbook(self, path: str) -> list[Play]:
        from ansible.playbook import Playbook

        return plays_of(Playbook.load(path, variable_manager=self._raw._variable_manager, loader=self._raw._loader))

    def load_play(self, written: dict[str, object]) -> Play:
        from ansible.playbook.play import Play as AnsiblePlay

        return Play(AnsiblePlay.load(written, variable_manager=self._raw._variable_manager, loader=self._raw._loader))

    def rename_inventory_sources(self, names: dict[str, str]) -> None:
        variables = self._raw._variable_manager._options_vars
        sources = variables.get("ansible_inventory_sources", ())
        variables["ansible_inventory_sources"] = [names.get(name, name) for name in sources]
