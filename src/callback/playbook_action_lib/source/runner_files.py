"""What reading a file on the runner leads to."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Iterator

from . import placement, tasks, texts, variables, wide
from .calls import SEARCHED_SUBFOLDERS
from .files import is_below, is_bounded
from .hosts import Hosts, HostView
from .patterns import may_equal
from .steps import Scope, Step

UNBOUNDED = "it reads a file whose name could be anything"


def sent(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    # A lookup searches the folder that fits its task.
    return _reads_of(
        names, view.search_path(scope, *SEARCHED_SUBFOLDERS), scope, view, lambda path: [view.outline.files.read(path)]
    )


def looked_at(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    """Only which files there are, and of what kind. Whatever takes the path reads the file."""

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
    """For a file with templates in it, which cannot be read beforehand if a task writes it."""
    for step, hosts in _writers_of(tuple(names), view.search_path(scope, *SEARCHED_SUBFOLDERS), False, view.hosts):
        yield from variables.on_hosts(hosts, [tasks.Outcome(step, "")], view)
        yield from wide.all_variables("it renders a file that a task writes on the runner", scope)


def named_by_a_module(names: Iterable[str], scope: Scope, view: HostView) -> Iterator[object]:
    """For an argument that may be a path. The rest of the runner's disk is the state of a host, and no source."""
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
    for step, hosts in _writers_of(tuple(wanted), folders, is_missing, view.hosts) if may_be_written and wanted else ():
        yield from variables.on_hosts(hosts, [tasks.Outcome(step, "")], view)


@functools.cache
def _writers_of(
    names: tuple[str, ...], folders: tuple[str, ...], is_missing: bool, hosts: Hosts
) -> list[tuple[Step, list[str]]]:
    """The tasks that could write those files on the runner. A command could write any that Git does not hold."""
    places = {os.path.normpath(os.path.join(folder, name)) for name in filter(is_bounded, names) for folder in folders}
    overlaps = functools.cache(lambda path: any(_overlap(path, place, hosts.outline.files.root) for place in places))

    def could_write(writer: placement.Writer) -> bool:
        if writer.paths is None or not places:
            # With no name to go by, the tasks of other hosts that have a local connection are left out.
            return is_missing and (bool(places) or writer.is_sent_there)
        return any(map(overlaps, writer.paths))

    return [(each.step, each.hosts) for each in placement.writers_on_the_runner(hosts) if could_write(each)]


def _overlap(written: str, read: str, root: str) -> bool:
    """What is written to a folder around the checkout, such as /tmp, does not go into that."""
    is_inside = is_below(read, written) and not (is_below(read, root) and is_below(os.path.dirname(root), written))
    return is_inside or may_equal(written, read) or is_below(written, read)
