"""Where a task runs, and which paths it names there."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..events.changes import COMMANDS
from ..internals import configuration
from . import harmless
from .bounds import Bounds
from .code import changes_no_host
from .files import is_bounded
from .graph import Node
from .hosts import THE_RUNNER, Hosts, HostView
from .patterns import ANY, is_exact, may_equal
from .possible import members, texts
from .settings import PluginSettings
from .steps import Step
from .written import is_false, is_true

# It is the same in the paths of all hosts, so that those can share them.
HOST_NAME = "(host)"
WORKING_ON_FOLDERS = ("archive", "assemble", "find", "git", "subversion", "synchronize", "unarchive")


def argument(step: Step, bounds: Bounds, *names: str) -> list[str]:
    """All that the arguments of these names could be, also where a template gives the arguments as a whole."""
    written = [value for name in names for value in bounds.view.outline.inheritance.arguments(step, name)]
    is_packed = step.task.module not in (*COMMANDS, "meta") and "cmd" not in names
    packs = [step.task.arguments[name] for name in ("args", "cmd")[: 1 + is_packed] if name in step.task.arguments]
    packed = [each for pack in packs for each in members(bounds.value(pack, step.scope), list(names))]
    return list(dict.fromkeys([*(bounds.texts(written, step.scope) if written else ()), *texts(packed)]))


def delegates_of(step: Step, view: HostView) -> list[str]:
    written = view.outline.inheritance.values(step, "delegate_to")
    return view.hosts.matching(filter(None, Bounds(view).texts(written, step.scope))) if written else []


def _chosen(step: Step, view: HostView, keyword: str) -> list[str]:
    """The connection or the become method. A variable outranks the keyword, and that the setting."""
    bounds, name, written = Bounds(view), f"ansible_{keyword}", view.outline.inheritance.values(step, keyword)
    names = list(texts(bounds.variable(name, step.scope))) if name in view.connection_names(step.scope) else []
    if names and view.given(name, step.scope):
        return names
    names += bounds.texts(written, step.scope) if written else ()
    is_surely_set = written and any(keyword in layer for layer in (*step.task.layers, step.play.keywords))
    return names if is_surely_set else [*names, str(configuration.command_option(keyword))]


def plugins_of(step: Step, view: HostView) -> Iterator[Node]:
    for kind, keyword in (("become", "become_method"), ("connection", "connection")):
        yield from (PluginSettings(kind, name) for name in _chosen(step, view, keyword) if is_exact(name))


def is_on_the_runner(step: Step, view: HostView) -> bool:
    def is_local(there: HostView) -> bool:
        names = _chosen(step, there, "connection")
        return not all(name.split(".")[-1] in harmless.CONNECTIONS_TO_ANOTHER_MACHINE for name in names)

    hosts, delegates = view.hosts, delegates_of(step, view)
    if set(delegates) & set(THE_RUNNER) or any(
        each for each, _ in hosts.ask_by_kind(hosts.by_kind(delegates), is_local)
    ):
        return True
    is_surely_delegated = "{" not in str(step.task.keywords.get("delegate_to") or "{")
    return not is_surely_delegated and is_local(view)


def has_remote_source(step: Step, bounds: Bounds) -> bool:
    # The older way to say so.
    if step.task.module == "unarchive" and is_false(step.task.arguments.get("copy", True)):
        return True
    given = argument(step, bounds, "remote_src") or [str(step.task.module == "assemble")]
    is_written = "remote_src" in step.task.arguments or step.task.module == "assemble"
    return (is_written and all(map(is_true, given))) or step.task.arguments.get("mode") == "pull"


def removes(step: Step, view: HostView) -> bool:
    return any(may_equal("absent", each) for each in argument(step, Bounds(view, HOST_NAME), "state"))


def paths_of(step: Step, view: HostView, results: Iterable[Step] = ()) -> list[str]:
    """Those that it names on its host. One that could be anything is among those of the results that it reads."""
    task, bounds = step.task, Bounds(view, HOST_NAME)
    if task.action in harmless.MODULES_WITH_NO_CONNECTION or task.is_includer:
        return []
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
    # A folder such as /tmp or /opt is everyone's.
    inside += [f"{path}/{ANY}" for path in paths if is_deep and "/" in path.strip("/")]
    inside += () if all(map(is_bounded, paths)) else (path for each in results for path in paths_of(each, view))
    return sorted({os.path.normpath(path) for path in [*paths, *inside] if path and is_bounded(path)})


class Writer(NamedTuple):
    step: Step
    hosts: list[str]
    # None for a command.
    paths: list[str] | None
    # It is delegated or fetches, or its host is localhost.
    is_sent_there: bool


@functools.cache
def writers_on_the_runner(hosts: Hosts) -> list[Writer]:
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
            if not (step.task.is_static or step.task.meta or is_read_only(step, hosts)):
                answers = hosts.ask_by_kind(hosts.kinds_in(play), functools.partial(written, step))
                is_sent = step.task.module == "fetch" or bool(outline.inheritance.values(step, "delegate_to"))
                found += [
                    Writer(step, some, paths, is_sent or some[0] in THE_RUNNER)
                    for paths, some in answers
                    if paths != []
                ]
    return found


def is_read_only(step: Step, hosts: Hosts) -> bool:
    """Whether it is sure to change no host."""
    task = step.task
    if task.is_static or task.meta:
        return task.is_static or task.meta in harmless.META_WITH_NO_EFFECT
    return changes_no_host(task.full_action, hosts.outline.inheritance.collections(step))
