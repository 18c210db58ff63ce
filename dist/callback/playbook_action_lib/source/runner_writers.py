"""The tasks that could write a file on the runner before another task reads it."""

from __future__ import annotations

import functools
import os
from typing import NamedTuple

from .arguments import argument
from .bounds import Bounds
from .files import is_below, is_bounded
from .hosts import THE_RUNNER, Hosts, HostView
from .patterns import ANY, may_equal
from .placement import is_on_the_runner
from .steps import Step


class Writer(NamedTuple):
    step: Step
    hosts: list[str]
    # None if it names no path, as a command does not.
    paths: list[str] | None
    # It is delegated or fetches, or its host is localhost.
    is_sent_there: bool


@functools.cache
def _all_writers(hosts: Hosts) -> list[Writer]:
    outline, found = hosts.outline, []

    def written(step: Step, view: HostView) -> list[str] | None:
        is_fetched = step.task.module == "fetch" or step.task.arguments.get("mode") == "pull"
        if not is_fetched and not is_on_the_runner(step, view):
            return []
        paths = [path for path in argument(step, Bounds(view, ANY), "dest", "path", "destfile") if is_bounded(path)]
        folders = dict.fromkeys([step.play.folder, os.getcwd()])
        return [os.path.normpath(os.path.join(folder, path)) for path in paths for folder in folders] or None

    for play, steps in outline.links.steps.items():
        for step in steps:
            if not (step.task.is_static or step.task.meta or outline.is_read_only(step)):
                answers = hosts.ask_by_kind(hosts.kinds_in(play), functools.partial(written, step))
                is_sent = step.task.module == "fetch" or bool(outline.inheritance.values(step, "delegate_to"))
                found += [
                    Writer(step, some, paths, is_sent or some[0] in THE_RUNNER)
                    for paths, some in answers
                    if paths != []
                ]
    return found


@functools.cache
def writers_of(
    names: tuple[str, ...], folders: tuple[str, ...], is_missing: bool, hosts: Hosts
) -> list[tuple[Step, list[str]]]:
    """The tasks that could write those files on the runner. A command could write any that Git does not hold."""
    places = {os.path.normpath(os.path.join(folder, name)) for name in filter(is_bounded, names) for folder in folders}
    overlaps = functools.cache(lambda path: any(_overlap(path, place, hosts.outline.files.root) for place in places))

    def could_write(writer: Writer) -> bool:
        if writer.paths is None or not places:
            # With no name to go by, the tasks of other hosts that have a local connection are left out.
            return is_missing and (bool(places) or writer.is_sent_there)
        return any(map(overlaps, writer.paths))

    return [(each.step, each.hosts) for each in _all_writers(hosts) if could_write(each)]


def _overlap(written: str, read: str, root: str) -> bool:
    """What is written to a folder around the checkout, such as /tmp, does not go into that."""
    is_inside = is_below(read, written) and not (is_below(read, root) and is_below(os.path.dirname(root), written))
    return is_inside or may_equal(written, read) or is_below(written, read)
