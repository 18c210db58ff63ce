"""Where a task runs: its delegates, its connection, and whether that is the runner."""

from __future__ import annotations

from collections.abc import Iterator

from ..internals import configuration
from . import harmless
from .bounds import Bounds
from .graph import Node
from .hosts import THE_RUNNER, HostView
from .patterns import is_exact
from .possible import texts
from .settings import PluginSettings
from .steps import Step


def delegates_of(step: Step, view: HostView) -> list[str]:
    written = view.outline.inheritance.values(step, "delegate_to")
    return view.hosts.matching(filter(None, Bounds(view).texts(written, step.scope))) if written else []


def _chosen(step: Step, view: HostView, keyword: str) -> list[str]:
    """What the connection or become method could be. A variable outranks the keyword, which outranks the setting."""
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
