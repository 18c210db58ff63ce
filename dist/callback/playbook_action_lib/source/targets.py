"""What a step could include, load or set on a host: all that makes the graph grow."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..internals.parsing import Role
from .bounds import Bounds
from .files import is_bounded, walk
from .mentions import is_template, strings_in
from .patterns import ANY, WORD, is_exact
from .possible import iterated, members, texts
from .steps import Step
from .written import ROLE_ENTRY, VARS_FILE

FROM_FILES = {"tasks": "tasks_from", "vars": "vars_from", "defaults": "defaults_from", "handlers": "handlers_from"}
LOADING_VARIABLES = ("include_vars", "load_vars", VARS_FILE)
NOT_VARIABLES_OF_A_HOST = ("name", "host", "hostname", "groups", "group", "groupname")


class Target(NamedTuple):
    """`unbounded` says that it could load any file, and `missing` that a name which is written out finds none."""

    kind: Literal["tasks", "role", "variables", "fact", "group", "host", "unbounded", "missing"]
    name: str = ""
    # For tasks, whether the file is named exactly. For variables, the name to put them under. For a fact, its key.
    detail: object = None
    role: Role | None = None
    # For each folder of a role, the names that `tasks_from` and the like could give.
    files: tuple[tuple[str, tuple[str, ...]], ...] = ()


def has_targets(step: Step) -> bool:
    task = step.task
    is_computed = task.action == "set_fact" and any(
        is_template(key) or key in ("args", "cmd") for key in task.arguments
    )
    return task.is_includer or is_computed or task.module in (*LOADING_VARIABLES, "group_by", "add_host")


def depends_on_hosts(step: Step) -> bool:
    named = {name: value for name, value in step.task.arguments.items() if name != "apply"}
    return not step.task.is_includer or any(map(is_template, strings_in(named)))


def targets_of(step: Step, bounds: Bounds) -> Iterator[Target]:
    task = step.task

    def given(*names: str) -> list[str]:
        values = [task.arguments[name] for name in names if name in task.arguments]
        packed = members(bounds.value(task.arguments.get("args"), step.scope), list(names))
        return list(dict.fromkeys(text.strip() for text in [*bounds.texts(values, step.scope), *texts(packed)]))

    if task.action in (ROLE_ENTRY, "include_role", "import_role"):
        chosen = {folder: given(name) for folder, name in FROM_FILES.items()}
        yield from (each for name in given("name", "role") for each in _roles(step, bounds, name, chosen))
    elif task.is_includer:
        yield from (each for name in given("cmd", "file") for each in _task_files(step, bounds, name))
    elif task.module in LOADING_VARIABLES:
        for name in given("cmd", "file", "dir"):
            yield from _variable_files(step, bounds, name, given("name") or [""])
    elif task.action == "set_fact":
        for key, value in task.arguments.items():
            names = (
                iterated(bounds.value(value, step.scope)) if key in ("args", "cmd") else bounds.value(key, step.scope)
            )
            yield from (Target("fact", name, key) for name in texts(names))
    else:
        hosts = given("name", "host", "hostname") if task.action == "add_host" else []
        groups = given("groups", "group", "groupname") if hosts else given("key", "parents")
        yield from (Target("host", name) for name in hosts)
        for group in (part.strip().replace(" ", "-") for each in groups for part in each.split(",")):
            yield from (Target("group", name) for name in {group, group.replace("-", "_").replace(".", "_")})


def _task_files(step: Step, bounds: Bounds, name: str) -> Iterator[Target]:
    outline, role = bounds.view.outline, step.body.context.role
    files = [each.task.file for each in (step, *step.body.ancestors()) if each.task.action != ROLE_ENTRY]
    near = [os.path.join(role.folder, "handlers" if step.context.is_handler else "tasks")] if role else []
    near += [os.path.dirname(file) for file in files if not role or file.startswith(f"{role.folder}/")]
    far = bounds.view.search_path(step.scope, "tasks")
    if name[:1] == ANY or not is_bounded(name):
        yield Target("unbounded")
        name, far = name if is_bounded(name) else f"{ANY}.y{WORD}", ()
    paths = outline.files.find(name, tuple(near))
    paths = paths if paths and is_exact(name) else [*paths, *outline.files.find(name, far)]
    yield from (Target("tasks", path, is_exact(name)) for path in paths if os.path.isfile(path))
    yield from [Target("missing")] if not paths else ()


def _roles(step: Step, bounds: Bounds, name: str, chosen: dict[str, list[str]]) -> Iterator[Target]:
    outline, outer = bounds.view.outline, step.body.context.role
    project, names = outline.project, [name]
    if not is_exact(name):
        yield from [Target("unbounded")] if name[:1] == ANY or not is_bounded(name) else ()
        patterns = [os.path.join(folder, name.replace(ANY, WORD)) for folder in project.role_folders(step.play.folder)]
        found = [path for pattern in patterns for path in outline.files.find(pattern, ("/",)) if os.path.isdir(path)]
        names = list(map(os.path.basename, found))
    beside = os.path.dirname(outer.folder) if outer and step.task.action == ROLE_ENTRY else ""
    for each in names:
        role = project.find_role(each, step.play.folder, beside, outline.inheritance.collections(step))
        if role is None:
            yield Target("missing")
            continue
        files = tuple((folder, tuple(_in_role(bounds, role, folder, given))) for folder, given in chosen.items())
        yield Target("role", role.name, None, role, files)


def _in_role(bounds: Bounds, role: Role, folder: str, names: list[str]) -> Iterator[str]:
    """Ansible takes no file from outside that folder."""
    top = os.path.join(role.folder, folder)
    for name in names:
        found = bounds.view.outline.files.find(os.path.join(top, name + WORD), ("/",))
        yield from [name or "main"] if is_exact(name) else (os.path.relpath(path, top) for path in found)


def _variable_files(step: Step, bounds: Bounds, name: str, under: list[str]) -> Iterator[Target]:
    files = bounds.view.outline.files
    found = [*files.find(name, bounds.view.search_path(step.scope, "vars")), *files.find_anywhere(name)]
    # One from elsewhere on the runner that is not there yet could hold anything by then.
    if not is_bounded(name) or (not found and name and name[0] in f"/~{ANY}" and not files.is_in_project(name)):
        yield Target("unbounded")
    for path in (each for top in found for each in [top, *walk(top)] if os.path.isfile(each)):
        yield from (Target("variables", path, each) for each in under)
