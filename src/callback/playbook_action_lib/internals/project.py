"""Loads playbooks, includes and roles as a run would, and runs nothing. It leaves Ansible unfit for a run."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable, Iterator
from typing import Any

from ansible.errors import AnsibleError
from ansible.utils.display import Display

from ansible import constants

from .executor import Executor
from .plays import Play, tasks_in
from .tasks import Task
from .values import render
from .variables import Variables, VariableSource


def describe_error(error: Exception) -> str:
    """Only Ansible's own errors are quoted, which it would print itself."""
    if isinstance(error, AnsibleError):
        return str(error).partition("\n")[0]
    return f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1].name}"


def lacks_a_module(error: Exception) -> bool:
    return isinstance(error, AnsibleError) and "couldn't resolve module" in str(error)


class Project:
    def __init__(self, executor: Executor) -> None:
        self._playbooks = executor.playbooks
        # The position of the one in hand.
        self.playbook = 0
        self._manager, self._loader, inventory = executor.parts()
        self.inventory, self.load_play = executor.inventory, executor.load_play
        self.variables = VariableSource(self._manager, self._loader, inventory)
        # The run itself warns of all that is worth it.
        Display().display = lambda *_, **__: None

    @property
    def folder(self) -> str:
        """Of the playbook in hand."""
        return str(self._loader.get_basedir())

    def plays(self) -> Iterator[Play]:
        from ansible.playbook import Playbook

        for position, name in enumerate(self._playbooks):
            self.playbook = position
            playbook = Playbook.load(_enter_playbook(name), variable_manager=self._manager, loader=self._loader)
            for play in playbook.get_plays():
                self._loader.set_basedir(play._included_path or playbook._basedir)
                yield Play(play)

    def sections_of(self, play: Play) -> list[list[Task]]:
        """Its tasks, parted where Ansible runs the handlers by itself."""
        sections: list[list[Task]] = [[]]
        for task in play.tasks():
            if not task.raw.implicit:
                sections[-1].append(task)
            elif task.meta == "flush_handlers":
                sections.append([])
        return [section for section in sections if section]

    def handlers_of(self, play: Play) -> list[Task]:
        """With those of the roles that have been included so far."""
        return list(tasks_in([*play.raw.compile_roles_handlers(), *play.raw.handlers]))

    def is_selected(self, play: Play, task: Task, variables: Callable[[], Variables]) -> bool:
        """By --tags and --skip-tags. Tags that cannot be rendered may select it."""
        try:
            return bool(
                task.raw.evaluate_tags(
                    play.raw.only_tags, play.raw.skip_tags, all_vars=variables() if "{" in str(task.tags) else {}
                )
            )
        except Exception:
            return True

    def include_tasks(self, play: Play, include: Task, path: str) -> list[Task]:
        from ansible.playbook.helpers import load_list_of_blocks

        blocks = load_list_of_blocks(
            self.variables.load(path) or [],
            play=play.raw,
            parent_block=_copy_of(include).build_parent_block(),
            role=include.raw._role,
            use_handlers=include.is_handler,
            loader=self._loader,
            variable_manager=self._manager,
        )
        return list(tasks_in(blocks))

    def include_role(self, play: Play, include: Task, name: str, from_files: dict[str, str]) -> list[Task]:
        """`from_files` has keys such as `tasks`."""
        copy = _copy_of(include)
        copy._role_name, copy._from_files = name, from_files
        blocks, _ = copy.get_block_list(play=play.raw, variable_manager=self._manager, loader=self._loader)
        return [task for task in tasks_in(blocks) if not task.raw.implicit]

    def role_folders(self) -> list[str]:
        return [os.path.join(self.folder, "roles"), *constants.DEFAULT_ROLES_PATH]

    def find_role(self, name: str) -> str:
        from ansible.playbook.role.definition import RoleDefinition

        return str(RoleDefinition(variable_manager=self._manager, loader=self._loader)._load_role_path(name)[1])

    def decrypted(self, path: str) -> bytes:
        return bytes(self._loader._get_file_contents(path)[0])

    def render(self, text: str, variables: dict[str, object]) -> object:
        return render(self._loader, text, variables)


def _copy_of(include: Task) -> Any:
    copy = include.raw.copy(exclude_parent=True)
    copy._parent = include.raw._parent
    # Loading takes `apply` out of the arguments, and writes into it.
    copy.args = {name: dict(value) if name == "apply" else value for name, value in copy.args.items()}
    return copy


def _enter_playbook(name: str) -> str:
    """Returns its path. A playbook in a collection finds that collection's roles and modules by their short names."""
    from ansible.utils.collection_loader import AnsibleCollectionConfig
    from ansible.utils.collection_loader._collection_finder import (
        _get_collection_name_from_path,
        _get_collection_playbook_path,
    )

    _, path, collection = _get_collection_playbook_path(name) or (None, name, _get_collection_name_from_path(name))
    AnsibleCollectionConfig.default_collection = collection
    return os.fsdecode(path)
