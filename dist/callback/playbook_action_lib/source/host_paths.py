"""The paths that a task names on its host, by which `changed_since` finds the roles that share a file."""

from __future__ import annotations

import os
from collections.abc import Iterable

from . import harmless
from .arguments import argument, has_remote_source
from .bounds import Bounds
from .files import is_bounded
from .hosts import HostView
from .patterns import ANY, may_equal
from .steps import Step

# Stands for inventory_hostname in a path, so that hosts can share their paths.
HOST_NAME = "(host)"
WORKING_ON_FOLDERS = ("archive", "assemble", "find", "git", "subversion", "synchronize", "unarchive")
WORKING_ON_SERVICES = ("runit", "service", "supervisorctl", "systemd", "systemd_service", "sysvinit", "win_service")


def removes(step: Step, view: HostView) -> bool:
    return any(may_equal("absent", each) for each in argument(step, Bounds(view, HOST_NAME), "state"))


def paths_of(step: Step, view: HostView, results: Iterable[Step] = ()) -> list[str]:
    """A path that could be anything is taken to be one of those of the tasks whose `results` it reads."""
    task, bounds = step.task, Bounds(view, HOST_NAME)
    if task.action in harmless.MODULES_WITH_NO_CONNECTION or task.is_includer:
        return []
    if task.module in WORKING_ON_SERVICES:
        return _service_paths(step, bounds)
    paths = [] if task.module == "fetch" else argument(step, bounds, "dest", "path", "paths", "destfile", "creates")
    if task.module in harmless.MODULES_THAT_WRITE_THEIR_PATH:
        paths += argument(step, bounds, "name")
    sources = argument(step, bounds, "src")
    if not paths and not sources:
        return []
    is_sent = task.module in harmless.ACTIONS_THAT_SEND or task.module in harmless.ACTIONS_THAT_RENDER
    inside = [f"{path}{os.path.basename(name)}" for path in paths if path.endswith("/") for name in sources]
    paths += sources if not is_sent or has_remote_source(step, bounds) else []
    is_deep = task.module in WORKING_ON_FOLDERS or any(name.endswith("/") for name in sources)
    is_deep = is_deep or "recurse" in task.arguments or removes(step, view)
    # A top folder such as /tmp or /opt would tie all roles together, so what is inside it does not count.
    inside += [f"{path}/{ANY}" for path in paths if is_deep and "/" in path.strip("/")]
    inside += () if all(map(is_bounded, paths)) else (path for each in results for path in paths_of(each, view))
    return sorted({os.path.normpath(path) for path in [*paths, *inside] if path and is_bounded(path)})


def _service_paths(step: Step, bounds: Bounds) -> list[str]:
    """A service counts as a folder. A task that could stop it names all of it, and any other a file of its own."""
    states = [] if step.context.is_handler else argument(step, bounds, "state")
    inside = ANY if any(may_equal("stopped", each) for each in states) else step.task.path
    names = argument(step, bounds, "name", "service", "unit") if states else []
    return sorted({f"(service {name.removesuffix('.service')})/{inside}" for name in names})
