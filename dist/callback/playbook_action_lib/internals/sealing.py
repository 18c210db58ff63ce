"""Puts placeholders in place of all that Git does not show in the clear, wherever Ansible would get it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from typing import Any

from ansible import constants

from . import vault
from .executor import Executor
from .plays import Play
from .values import plain
from .variables import NoFacts, is_vaulted

# From a cause, a name and a value.
Seal = Callable[[str, str, object], str]


def _is_computed(inventory_file: str) -> bool:
    """Even `constructed` can read the environment, extra variables and vaults."""
    with open(inventory_file, "rb") as file:
        return is_vaulted(inventory_file) or bool(re.search(rb"^[\s{\"']*plugin[\"']?\s*:", file.read(), re.M))


class Sealing:
    def __init__(self, executor: Executor, is_clear: Callable[[str], bool], seal: Seal) -> None:
        self._manager, self._loader, self._inventory = executor.parts()
        self._is_clear, self._seal = is_clear, seal
        self.opened: set[str] = set()
        # Tasks or plays have been read from a secret file, and any value could be from there.
        self.is_broken = False
        self._manager._fact_cache = NoFacts()
        vault.replace_texts(lambda content: seal("vault", "", content))
        # An inventory plugin may have decrypted values in these.
        self._loader._FILE_CACHE.clear()
        self._seal_variable_files()
        self._seal_texts()
        self._seal_extra_variables()

    def _sealed(self, cause: str, values: Mapping[str, object], kept: tuple[str, ...] = (vault.LOCKED,)) -> Any:
        return {
            name: value if str(name).startswith(kept) else self._seal(cause, str(name), plain(value).value)
            for name, value in values.items()
        }

    def _cause_for(self, path: str) -> str:
        """Empty for a file in the clear."""
        self.opened.add(path)
        return "vault" if is_vaulted(path) else "" if self._is_clear(path) else "secret"

    def _seal_variable_files(self) -> None:
        load = self._loader.load_from_file

        def loading(path: Any, *args: Any, **options: Any) -> Any:
            data, file = load(path, *args, **options), str(self._loader.path_dwim(path))
            if not (cause := self._cause_for(file)):
                return data
            if isinstance(data, Mapping) and os.path.basename(os.path.dirname(file)) != "meta":
                return self._sealed(cause, data)
            self.is_broken |= bool(data)
            return data

        self._loader.load_from_file = loading

    def _seal_texts(self) -> None:
        from jinja2 import FileSystemLoader

        read, include = self._loader._get_file_contents, FileSystemLoader.get_source

        def reading(path: Any) -> Any:
            content, is_shown = read(path)
            if vault.is_loading_a_file() or self._cause_for(file := str(self._loader.path_dwim(path))) != "secret":
                return content, is_shown
            return self._seal("secret", os.path.basename(file), content).encode(), False

        def including(*args: Any) -> Any:
            text, file, is_current = include(*args)
            cause = self._cause_for(file)
            return self._seal(cause, os.path.basename(file), text) if cause else text, file, is_current

        self._loader._get_file_contents, FileSystemLoader.get_source = reading, including

    def _seal_extra_variables(self) -> None:
        """Ansible itself keeps them, since they can choose a play's hosts and files."""
        get, extra = self._manager.get_vars, self._sealed("given", self._manager.extra_vars)

        def getting(*args: Any, **options: Any) -> Any:
            variables = get(*args, **options)
            variables.update(extra if options.get("host") else {})
            if "{" in (name := Play(options["play"]).written_name if options.get("play") else ""):
                variables["ansible_play_name"] = self._seal("given", "ansible_play_name", name)
            return variables

        self._manager.get_vars = getting

    def seal_inventory(self, clear_files: list[str] | None) -> None:
        """It was read before any of this was in place, with group_vars too if the settings say so."""
        if clear_files is None or any(map(_is_computed, clear_files)) or constants.RUN_VARS_PLUGINS == "start":
            for each in (*self._inventory.hosts.values(), *self._inventory.groups.values()):
                each.vars = self._sealed("given", each.vars, ("inventory_file", "inventory_dir"))

    def seal_vars_plugins(self) -> None:
        """Such as that of sops. Each playbook can bring more."""
        from ansible.plugins.loader import vars_loader

        plugins = [*vars_loader.all(), *map(vars_loader.get, constants.VARIABLE_PLUGINS_ENABLED)]
        for kind in {type(each) for each in plugins if each is not None}:
            if not kind.__module__.endswith("vars.host_group_vars") and "is_sealed" not in vars(kind):
                kind.get_vars, kind.is_sealed = self._sealing(kind.get_vars), True

    def _sealing(self, get: Any) -> Any:
        return lambda *args, **options: self._sealed("secret", get(*args, **options) or {})
