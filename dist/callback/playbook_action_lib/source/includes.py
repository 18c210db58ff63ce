"""What a dynamic include can load, and what include_vars can."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import NamedTuple

from ..internals.tasks import Task
from ..internals.written import files_around
from .files import UNKNOWN, walk
from .guess import is_known, texts_in
from .place import Place
from .scan import guess_at

FROM_FILES = {"tasks": "tasks_from", "vars": "vars_from", "defaults": "defaults_from", "handlers": "handlers_from"}
VARIABLE_FILES = (".yml", ".yaml", ".json")


class Included(NamedTuple):
    # A file's path, or a role's name.
    name: str
    # Else it is only one of the things that an unknown name could be.
    is_named: bool
    from_files: tuple[tuple[str, str], ...] = ()


def _names(place: Place, *values: object) -> list[str]:
    guess = guess_at(place)
    return list(
        dict.fromkeys(name.strip() for value in values for name in texts_in(guess.value(value)) if name.strip())
    )


def task_files(place: Place, task: Task, arguments: Mapping[str, object]) -> list[Included]:
    files, role = place.world.files, task.role_folder
    near = [os.path.join(role, "handlers" if task.is_handler else "tasks")] if role else []
    near = list(dict.fromkeys([*near, *map(os.path.dirname, files_around(task))]))
    far = [*([role, os.path.join(role, "tasks")] if role else []), place.world.project.folder]
    far.append(os.path.join(place.world.project.folder, "tasks"))
    found = []
    for name in _names(place, arguments.get("cmd"), arguments.get("file")):
        # Versions differ in which of the near folders comes first, so each counts.
        paths = files.matching(name, near[:1] if role and name[0] == UNKNOWN else near, deeply=bool(role))
        paths = paths or files.matching(name, far)
        found += [Included(path, is_known(name)) for path in paths if _may_hold_yaml(path, name)]
    return list(dict.fromkeys(found))


def roles(place: Place, arguments: Mapping[str, object]) -> list[Included]:
    world, found = place.world, []
    for name in _names(place, arguments.get("name"), arguments.get("role")):
        folders = world.files.matching(name, world.project.role_folders())
        for role in [name] if is_known(name) else filter(os.path.isdir, folders):
            choices: list[tuple[tuple[str, str], ...]] = [()]
            is_named = is_known(name)
            for kind, argument in FROM_FILES.items():
                if written := _names(place, arguments.get(argument)):
                    is_named &= all(map(is_known, written))
                    names = [each for text in written for each in _from_files(place, role, kind, text)]
                    choices = [(*choice, (kind, each)) for choice in choices for each in names]
            found += [Included(role, is_named, choice) for choice in choices]
    return found


def _from_files(place: Place, role: str, kind: str, name: str) -> list[str]:
    if is_known(name):
        return [name]
    folder = os.path.join(place.world.project.find_role(role), kind)
    return [
        os.path.relpath(path, folder) for path in place.world.files.matching(f"{name}{UNKNOWN}", [folder], deeply=True)
    ]


def variable_files(place: Place, task: Task | None, arguments: Mapping[str, object]) -> list[Included]:
    files, found = place.world.files, []
    for name in _names(place, arguments.get("cmd"), arguments.get("file")):
        found += [
            Included(path, is_known(name)) for path in files.find(task, "vars", name) if _may_hold_yaml(path, name)
        ]
    for name in _names(place, arguments.get("dir")):
        folders = [path for each in files.search_path(task) for path in (os.path.join(each, "vars"), each)]
        inside = [path for folder in files.matching(name, folders) for path in walk(folder)]
        found += [Included(path, is_named=False) for path in inside if os.path.isfile(path)]
    return list(dict.fromkeys(found))


def _may_hold_yaml(path: str, name: str) -> bool:
    return os.path.isfile(path) and (not name.endswith(UNKNOWN) or path.endswith(VARIABLE_FILES))
