"""Variables as Ansible's own precedence gives them, unrendered and with no facts."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from typing import Any

from ansible import constants, template

Variables = Mapping[str, object]
VAULT_HEADER = b"$ANSIBLE_VAULT"


class NoFacts(dict):  # type: ignore[type-arg]
    """A fact cache can outlast a run, and facts are no part of a source."""

    def get(self, host: object, default: object = None) -> dict[str, object]:
        return {}


def is_vaulted(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(len(VAULT_HEADER)) == VAULT_HEADER


def sparing_options(manager: Any) -> dict[str, object]:
    """The options that keep `get_vars` cheap. Without `_hosts`, each call would list the play's hosts again."""
    options = {"include_hostvars": False, "_hosts": ["-"], "_hosts_all": ["-"]}
    # 2.14 would render each delegated task's loop, lookups and all, and add all of the delegate's variables.
    has_option = "include_delegate_to" in inspect.signature(manager.get_vars).parameters
    return {**options, "include_delegate_to": False} if has_option else options


class VariableSource:
    def __init__(self, manager: Any, loader: Any, inventory: Any) -> None:
        self._manager, self._loader, self._inventory = manager, loader, inventory
        self._files: dict[tuple[str, int], str] = {}
        self._shared: dict[str, object] = {}
        self._options = sparing_options(manager)
        self._load = loader.load_from_file
        loader.load_from_file = self._loading
        manager._fact_cache.get  # noqa: B018 (it must be there to be replaced)
        manager._fact_cache = NoFacts()

    def _loading(self, path: Any, *args: Any, **options: Any) -> Any:
        """Notes which file each value is from. What Ansible does not copy is read once, so that hosts share it."""
        file = str(self._loader.path_dwim(path))
        if not options.get("unsafe"):
            return self._load(path, *args, **options)
        if file not in self._shared:
            data = self._shared[file] = self._load(path, *args, **options)
            for name, value in data.items() if isinstance(data, Mapping) else ():
                self._files[name, id(value)] = file
        return self._shared[file]

    def load(self, path: str) -> object:
        """Any YAML file, as Ansible loads those of a playbook. It is not copied, and must not be changed."""
        trust = {"trusted_as_template": True} if hasattr(template, "trust_as_template") else {}
        return self._load(path, unsafe=True, **trust)

    def file_of(self, name: str, value: object) -> str:
        """Among group_vars and host_vars. Empty for a value from the inventory itself."""
        return self._files.get((name, id(value)), "")

    @property
    def extra(self) -> Variables:
        variables: Variables = self._manager.extra_vars
        return variables

    def groups(self) -> Mapping[str, list[str]]:
        groups: Mapping[str, list[str]] = self._inventory.get_groups_dict()
        return groups

    def of_host(self, name: str, folder: str) -> Variables:
        """As `hostvars` has them in a playbook of that folder."""
        self._loader.set_basedir(folder)
        variables = self._manager.get_vars(host=self._host(name), **self._options)
        return {name: value for name, value in variables.items() if name not in ("vars", "ansible_facts", "groups")}

    def own_of_host(self, name: str, folder: str) -> Variables:
        """Those that its line of the inventory and its host_vars give it."""
        return self._own_of(self._host(name), folder)

    def of_group(self, name: str, folder: str) -> Variables:
        """The group need not exist yet."""
        from ansible.inventory.group import Group

        return self._own_of(self._inventory.groups.get(name) or Group(name), folder)

    def name_of_the_runner(self, first_asked: str) -> str:
        """The implicit localhost answers to several names, and takes the first by which it is asked for."""
        return str(self._inventory.get_host(first_asked).name)

    def _host(self, name: str) -> Any:
        """The host need not exist yet, since add_host may make it."""
        from ansible.inventory.host import Host

        host = self._inventory.get_host(name)
        if host is None:
            host = Host(name)
            host.add_group(self._inventory.groups["all"])
        return host

    def _own_of(self, entity: Any, folder: str) -> Variables:
        from ansible.vars.plugins import get_vars_from_inventory_sources, get_vars_from_path

        near_inventory = get_vars_from_inventory_sources(self._loader, self._inventory._sources, [entity], "task")
        return {**entity.vars, **near_inventory, **get_vars_from_path(self._loader, folder, [entity], "task")}

    def sources(self) -> list[str]:
        return [str(source) for source in self._inventory._sources]

    def group_with_ancestors(self, name: str) -> list[str]:
        group = self._inventory.groups.get(name)
        return [name, *sorted(str(each.name) for each in (group.get_ancestors() if group else ()))]


def merges_mappings() -> bool:
    return bool(constants.DEFAULT_HASH_BEHAVIOUR != "replace")


def reads_variables_beside_tasks() -> bool:
    """Whether group_vars and host_vars count in any folder that holds tasks, and not only beside the playbook."""
    return bool(constants.PLAYBOOK_VARS_ROOT != "top")
