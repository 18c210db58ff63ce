"""Finds and loads playbooks, roles and files as a run would, and runs nothing. It leaves Ansible unfit for a run."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Iterator, Mapping
from typing import Any

from ansible.errors import AnsibleError
from ansible.utils.display import Display

from ansible import constants

from .executor import Executor
from .frames import type_and_place_of
from .parsing import SECTIONS, Role, WrittenPlay, written_play
from .plays import Play
from .values import render
from .variables import VariableSource


def describe_error(error: Exception) -> str:
    """Only Ansible's own errors are quoted, which it would print itself."""
    if isinstance(error, AnsibleError):
        return str(error).partition("\n")[0]
    return type_and_place_of(error)


class Project:
    def __init__(self, executor: Executor) -> None:
        self._playbooks = executor.playbooks
        self._manager, self._loader, inventory = executor.parts()
        self.inventory = executor.inventory
        self.variables = VariableSource(self._manager, self._loader, inventory)
        self._rendered: dict[object, object] = {}
        self.load = functools.cache(self.variables.load)
        self.find_role = functools.cache(self._find_role)
        self.role_files = functools.cache(self._role_files)
        # The run itself warns of all that is worth it.
        Display().display = lambda *_, **__: None

    def plays(self) -> list[WrittenPlay]:
        """With their tasks and roles as they are written. Loading those as objects would take most of the time."""
        with _without_tasks():
            return [written_play(Play(play), folder, at) for play, folder, at in self._load_playbooks()]

    def load_as_a_run_would(self) -> None:
        """Raises the error that Ansible itself would give for a playbook that does not load."""
        list(self._load_playbooks())

    def _load_playbooks(self) -> Iterator[tuple[Any, str, int]]:
        from ansible.playbook import Playbook

        for position, name in enumerate(self._playbooks):
            playbook = Playbook.load(enter_playbook(name), variable_manager=self._manager, loader=self._loader)
            for play in playbook.get_plays():
                yield play, os.path.abspath(play._included_path or playbook._basedir), position

    def role_folders(self, playbook_folder: str) -> list[str]:
        return [os.path.join(playbook_folder, "roles"), *constants.DEFAULT_ROLES_PATH]

    def _find_role(self, name: str, playbook_folder: str, beside: str, collections: tuple[str, ...]) -> Role | None:
        """From then on Ansible finds the role's plugins too."""
        from ansible.playbook.role.definition import RoleDefinition
        from ansible.plugins.loader import add_all_plugin_dirs

        self._loader.set_basedir(playbook_folder)
        definition = RoleDefinition(role_basedir=beside, loader=self._loader, collection_list=list(collections))
        definition._ds = name
        try:
            short, folder = definition._load_role_path(name)
        except AnsibleError:
            return None
        collection = str(definition._role_collection or "")
        if not collection:
            add_all_plugin_dirs(folder)
        return Role(".".join(filter(None, [collection, short])), str(folder), collection)

    def _role_files(self, role: Role, folder: str, name: str) -> list[str]:
        extensions, is_variables = [".yml", ".yaml", ".json", ""], folder in ("vars", "defaults")
        path = os.path.join(role.folder, folder)
        # A name that was asked for is first tried as it is.
        order = extensions if name == "main" else ["", *extensions]
        return [os.fsdecode(each) for each in self._loader.find_vars_files(path, name, order, is_variables)]

    def role_meta(self, role: Role, name: str = "main") -> Mapping[str, object]:
        found = [self.load(path) for path in self.role_files(role, "meta", name)]
        return found[0] if found and isinstance(found[0], Mapping) else {}

    def argument_specs(self, role: Role) -> Mapping[str, object]:
        specs = (self.role_meta(role, "argument_specs") or self.role_meta(role)).get("argument_specs")
        return specs if isinstance(specs, Mapping) else {}

    def decrypted(self, path: str) -> bytes | None:
        """None if no password opens it."""
        try:
            return bytes(self._loader._get_file_contents(path)[0])
        except AnsibleError:
            return None

    def render(self, text: str, variables: dict[str, object]) -> object:
        key = text, repr(variables)
        if key not in self._rendered:
            self._rendered[key] = render(self._loader, text, variables)
        return self._rendered[key]


@contextlib.contextmanager
def _without_tasks() -> Iterator[None]:
    from ansible.playbook.block import Block
    from ansible.playbook.play import Play as AnsiblePlay

    load_data = AnsiblePlay.load_data

    def with_one_block(*args: Any, **options: Any) -> Any:
        play = load_data(*args, **options)
        play.pre_tasks = [Block(play=play)]
        return play

    patches: dict[str, object] = {**{f"_load_{name}": lambda *_: [] for name in SECTIONS}, "load_data": with_one_block}
    usual = {name: getattr(AnsiblePlay, name) for name in patches}
    try:
        for name, patch in patches.items():
            setattr(AnsiblePlay, name, patch)
        yield
    finally:
        for name, method in usual.items():
            setattr(AnsiblePlay, name, method)


def enter_playbook(name: str) -> str:
    """Returns its path. A playbook in a collection finds that collection's roles and modules by their short names."""
    from ansible.utils.collection_loader import AnsibleCollectionConfig
    from ansible.utils.collection_loader._collection_finder import (
        _get_collection_name_from_path,
        _get_collection_playbook_path,
    )

    _, path, collection = _get_collection_playbook_path(name) or (None, name, _get_collection_name_from_path(name))
    AnsibleCollectionConfig.default_collection = collection
    return os.fsdecode(path)
