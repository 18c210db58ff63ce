"""The variables that a task sees on a host."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from ..internals.plays import Play
from ..internals.project import Project
from ..internals.tasks import Task
from ..internals.variables import FROM_HOST, Variables, depends_on_each_host, parameters_of
from .reads import Found

MISSING = object()


class Binding(NamedTuple):
    """A value that a task or a loop gives a name while the play runs."""

    # All that decides it, apart from what `unrendered` reads.
    found: Found
    # What it can be on a host.
    values: Callable[[str], list[object]]
    # The binding that stands if this one may not have been made.
    earlier: Binding | None = None
    is_certain: bool = True
    # From include_vars: it is rendered where it is used.
    unrendered: object = MISSING
    # Of the chain so far, whose order counts.
    digest: str = ""


Bindings = Mapping[str, Binding]


class HostVariables(NamedTuple):
    all: Variables
    # Those that are the host's own, and hold no template and no vault value.
    own: frozenset[str]
    # Those that say where and how to connect.
    connection: tuple[str, ...]
    # The same for hosts that differ only in their own values.
    kind: int


class Scope:
    """With no play, what `hostvars` has. Ansible is asked once for all hosts, unless that would give another answer."""

    def __init__(
        self,
        project: Project,
        of_host: Callable[[str], HostVariables],
        play: Play | None = None,
        task: Task | None = None,
        host_names: frozenset[str] = frozenset(),
    ) -> None:
        self._source = project.variables
        self._of_host, self._play, self._task = of_host, play, task
        self._on_each_host: dict[str, Variables] | None = {} if play and depends_on_each_host(play) else None
        is_shared = play and self._on_each_host is None
        self._shared = self._source.of_task_on_any_host(play, task, host_names) if play and is_shared else {}
        self.outranks_facts = {*self._source.extra, *(parameters_of(task) if task else ())}

    @property
    def is_shared(self) -> bool:
        return self._on_each_host is None

    @cached_property
    def without_host(self) -> Variables:
        return self._source.of_task(self._play, self._task) if self._play else {}

    def get(self, name: str, host: str) -> object:
        if self._on_each_host is not None:
            return self._exactly(host).get(name, MISSING)
        value = self._shared.get(name, FROM_HOST)
        if type(value) is not str or value != FROM_HOST:
            return value
        value = self._of_host(host).all.get(name, MISSING)
        return self.without_host.get(name, MISSING) if value is MISSING and name in self._shared else value

    def names(self, host: str) -> set[str]:
        return {*(self._shared if self._on_each_host is None else self._exactly(host)), *self._of_host(host).all}

    @cached_property
    def ansible_names(self) -> list[str]:
        return [name for name in self._shared or self.without_host if name.startswith("ansible_")]

    def _exactly(self, host: str) -> Variables:
        assert self._play and self._on_each_host is not None
        if host not in self._on_each_host:
            self._on_each_host[host] = self._source.of_task(self._play, self._task, host)
        return self._on_each_host[host]
