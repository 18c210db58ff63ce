"""Variables as Ansible's own precedence gives them, unrendered and with no facts."""

from __future__ import annotations

import inspect
import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ansible import constants

from .plays import Play
from .tasks import Task

Variables = Mapping[str, object]
# Stands for a host's variables, to see which of them win.
FROM_HOST = "\0from the host"
VAULT_HEADER = b"$ANSIBLE_VAULT"


class Definition(NamedTuple):
    value: object
    file: str
    is_vaulted: bool


class _NoFacts(dict):  # type: ignore[type-arg]
    """A fact cache can outlast a run, and facts are no part of a source."""

    def get(self, host: object, default: object = None) -> dict[str, object]:
        return {}


def is_vaulted(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(len(VAULT_HEADER)) == VAULT_HEADER


def sparing_options(manager: Any) -> dict[str, object]:
    """For `get_vars`. The play's hosts are given, or each call would list them again."""
    options = {"include_hostvars": False, "_hosts": ["-"], "_hosts_all": ["-"]}
    # 2.14 would render each delegated task's loop, lookups and all, and add all of the delegate's variables.
    has_option = "include_delegate_to" in inspect.signature(manager.get_vars).parameters
    return {**options, "include_delegate_to": False} if has_option else options


class VariableSource:
    def __init__(self, manager: Any, loader: Any, inventory: Any) -> None:
        from ansible.vars.hostvars import HostVars

        self._manager, self._loader, self._inventory = manager, loader, inventory
        self._definitions: dict[tuple[str, int], Definition] = {}
        self._shared: dict[str, object] = {}
        self._options = sparing_options(manager)
        self._load = loader.load_from_file
        loader.load_from_file = self._loading
        manager._fact_cache.get  # noqa: B018 (it must be there to be replaced)
        manager._fact_cache = _NoFacts()
        self.hostvars: object = HostVars(inventory=inventory, variable_manager=manager, loader=loader)

    def _loading(self, path: Any, *args: Any, **options: Any) -> Any:
        """Notes which file each value is from. What Ansible does not copy is read once, so that hosts share it."""
        file = str(self._loader.path_dwim(path))
        if options.get("unsafe") and file in self._shared:
            return self._shared[file]
        data = self._load(path, *args, **options)
        if options.get("unsafe"):
            self._shared[file] = data
        if isinstance(data, Mapping):
            vaulted = is_vaulted(file)
            for name, value in data.items():
                # Equal small values are one object, and in doubt such a value is a vault's.
                if vaulted or not self._definitions.get((name, id(value)), Definition(None, "", False)).is_vaulted:
                    self._definitions[name, id(value)] = Definition(value, file, vaulted)
        return data

    def load(self, path: str) -> object:
        from ansible import template

        trust = {"trusted_as_template": True} if hasattr(template, "trust_as_template") else {}
        return self._loading(path, **trust)

    def definition_of(self, name: str, value: object) -> Definition | None:
        return self._definitions.get((name, id(value)))

    @property
    def extra(self) -> Variables:
        variables: Variables = self._manager.extra_vars
        return variables

    def groups(self) -> Mapping[str, list[str]]:
        groups: Mapping[str, list[str]] = self._inventory.get_groups_dict()
        return groups

    def of_host(self, name: str) -> Variables:
        """As `hostvars` has them."""
        return self._get(host=self._inventory.get_host(name))

    def own_of_host(self, name: str) -> Variables:
        """Those that its line of the inventory and its host_vars give it."""
        host = self._inventory.get_host(name)
        return {**host.vars, **self._from_files(host)}

    def of_group(self, name: str) -> Variables:
        """The group need not exist yet."""
        from ansible.inventory.group import Group

        group = self._inventory.groups.get(name) or Group(name)
        return {**group.vars, **self._from_files(group)}

    def _from_files(self, entity: Any) -> Variables:
        from ansible.vars.plugins import get_vars_from_inventory_sources, get_vars_from_path

        near_inventory = get_vars_from_inventory_sources(self._loader, self._inventory._sources, [entity], "task")
        return {**near_inventory, **get_vars_from_path(self._loader, self._loader.get_basedir(), [entity], "task")}

    def sources(self) -> list[str]:
        return [str(source) for source in self._inventory._sources]

    def folders(self) -> list[str]:
        """Those that may hold group_vars and host_vars."""
        sources = list(filter(os.path.exists, self.sources()))
        return [
            *(each if os.path.isdir(each) else os.path.dirname(each) for each in sources),
            self._loader.get_basedir(),
        ]

    def group_with_ancestors(self, name: str) -> list[str]:
        group = self._inventory.groups.get(name)
        return [name, *(str(each.name) for each in (group.get_ancestors() if group else ()))]

    def add_host(self, name: str) -> None:
        if name not in self._inventory.hosts:
            self._inventory.add_host(name, "all")
            self._inventory.reconcile_inventory()

    def of_task(self, play: Play, task: Task | None, host: str | None = None) -> Variables:
        return self._get(play=play.raw, task=task and task.raw, host=host and self._inventory.get_host(host))

    def of_task_on_any_host(self, play: Play, task: Task | None, host_names: Iterable[str]) -> Variables:
        """Where a host's value would win, the value is FROM_HOST."""
        from ansible.inventory.host import Host

        stand_in = Host("(any host)")
        stand_in.get_vars = lambda: dict.fromkeys(host_names, FROM_HOST)
        return self._get(play=play.raw, task=task and task.raw, host=stand_in)

    def _get(self, **where: Any) -> Variables:
        variables = self._manager.get_vars(**where, **self._options)
        return {name: value for name, value in variables.items() if name not in ("vars", "ansible_facts")}


def depends_on_each_host(play: Play) -> bool:
    """Whether a host can do more to a task's variables than win or lose each name."""
    is_usual = constants.DEFAULT_HASH_BEHAVIOUR == "replace" and constants.PLAYBOOK_VARS_ROOT == "top"
    return not is_usual or "{" in str(play.raw.vars_files)


def scope_key(play: Play, task: Task) -> object:
    """Tasks with one key have the same variables."""
    raw = task.raw
    own = {**raw.get_vars(), **raw.get_include_params()}
    roles = [raw._role, *(raw.get_dep_chain() or ())]
    folder = constants.PLAYBOOK_VARS_ROOT != "top" and task.path
    return len(play.raw.roles), tuple(map(id, roles)), repr(own), folder


def parameters_of(task: Task) -> set[str]:
    """The names that not even set_fact overrides, apart from the extra variables."""
    raw = task.raw
    return {*(raw._role.get_role_params(raw.get_dep_chain()) if raw._role else ()), *raw.get_include_params()}
