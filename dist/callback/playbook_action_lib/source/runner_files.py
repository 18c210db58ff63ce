"""What reading a file on the runner leads to."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator

from . import tasks, texts, variables, wide
from .calls import SEARCHED_SUBFOLDERS
from .files import is_below, is_bounded
from .hosts import HostView
from .runner_writers import writers_of
from .steps import Scope

UNBOUNDED = "it reads a file whose name could be anything"


def sent(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    # A lookup searches the folder that fits its task.
    return _reads_of(
        names, view.search_path(scope, *SEARCHED_SUBFOLDERS), scope, view, lambda path: [view.outline.files.read(path)]
    )


def looked_at(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    """Digests only which files there are, and their kinds. Their content counts for whatever opens them."""

    def seen(path: str) -> list[object]:
        return [view.outline.files.read_as(path, [os.path.isdir(path), os.path.islink(path) and os.readlink(path)])]

    return _reads_of(names, view.search_path(scope, *SEARCHED_SUBFOLDERS), scope, view, seen)


def rendered(names: Iterable[str], scope: Scope, view: HostView, how: texts.Rendering) -> Iterator[object]:
    names = list(names)
    folders = (*view.search_path(scope, "templates"), *sorted(how.folders))
    if not all(map(is_bounded, names)):
        yield from wide.all_variables("it renders a template whose name could be anything", scope)

    def read(path: str) -> list[object]:
        return [texts.TemplateFile(path, scope, how)] * os.path.isfile(path)

    # A template that another includes is often one that may be missing.
    yield from _reads_of(names, folders, scope, view, read, may_be_written=not how.folders)
    yield from written_by_tasks(names, scope, view)


def written_by_tasks(names: list[str], scope: Scope, view: HostView) -> Iterator[object]:
    """A template or a variables file that a task writes cannot be parsed beforehand, so it could name any variable."""
    for step, hosts in writers_of(tuple(names), view.search_path(scope, *SEARCHED_SUBFOLDERS), False, view.hosts):
        yield from variables.on_hosts(hosts, [tasks.Outcome(step, "")], view)
        yield from wide.all_variables("it renders a file that a task writes on the runner", scope)


def named_by_a_module(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    """For arguments that may be paths. What is outside the project is the state of a host, and not source."""
    files = view.outline.files

    def read(path: str) -> Iterator[object]:
        if is_below(files.root, path):
            yield from (
                wide.checkout("it names a folder that holds the checkout", scope, view) if path == files.root else ()
            )
        elif files.is_in_project(path):
            yield files.read(path)
            if os.path.isfile(path) and (path.endswith(".j2") or "/templates/" in path):
                yield texts.TemplateFile(path, scope, texts.Rendering())

    paths = [name.removeprefix("file://") for name in names]
    return _reads_of(paths, view.search_path(scope, "files", "templates"), scope, view, read, may_be_written=False)


def _reads_of(
    names: Iterable[str],
    folders: tuple[str, ...],
    scope: Scope,
    view: HostView,
    read: Callable[[str], Iterable[object]],
    may_be_written: bool = True,
) -> Iterator[object]:
    files, wanted = view.outline.files, [name for name in dict.fromkeys(map(str.strip, names)) if name]
    paths = [path for name in wanted for path in [*files.find(name, folders), *files.find_anywhere(name)]]
    yield from (each for path in paths for each in read(path))
    if not all(map(is_bounded, wanted)):
        yield from wide.checkout(UNBOUNDED, scope, view)
    is_missing = not any(map(files.is_tracked_or_installed, paths))
    for step, hosts in writers_of(tuple(wanted), folders, is_missing, view.hosts) if may_be_written and wanted else ():
        yield from variables.on_hosts(hosts, [tasks.Outcome(step, "")], view)
