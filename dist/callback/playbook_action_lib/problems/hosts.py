"""The hosts of a rehearsal, with the variables that its tasks have set."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Mapping

from ..internals import keywords
from ..internals.plays import Play
from ..internals.rehearsal import Rehearsal
from ..internals.tasks import Task
from ..internals.vault import LOCKED
from ..preview.names import HostNames, HostState, RunState
from ..preview.placeholders import placeholder
from ..preview.runner_files import RunnerFiles


class Hosts:
    def __init__(self, ansible: Rehearsal, root: str) -> None:
        self._ansible = ansible
        self.run = RunState(RunnerFiles(root), ansible.extra)
        # By host: the scope of its last task, with the variables there, and whether a vault among them is closed.
        self._last: dict[str, tuple[object, dict[str, object], bool]] = {}
        # For each stretch that may or may not run: its hosts, and the names that each has set in it.
        self._stretches: list[dict[str, set[str]]] = []

    def state_of(self, host: str) -> HostState:
        if host not in self.run.hosts:
            cached = self._ansible.cached_facts(host)
            self.run.hosts[host] = HostState(has_facts=keywords.keeps_facts(), cached_facts=cached)
        return self.run.hosts[host]

    def open(self, hosts: Iterable[str], unknown: str) -> None:
        """From now on they may have any name."""
        for host in hosts:
            self.state_of(host).open_to(unknown)

    def names_for(self, play: Play, task: Task | None, host: str) -> HostNames:
        self.state_of(host)
        scope = keywords.scope_of(task) if task else play
        if host not in self._last or self._last[host][0] is not scope:
            variables = self._ansible.variables(play, task, host)
            self._last[host] = scope, variables, any(str(name).startswith(LOCKED) for name in variables)
            self.run.files.note_vault(is_closed=self._last[host][2])
        return self._view(host, *self._last[host][1:])

    def _view(self, host: str, variables: Mapping[str, object], has_closed_vault: bool) -> HostNames:
        return HostNames(host, variables, self.run, has_closed_vault)

    def note_choices(self, seen: HostNames, targets: list[str], deciding: object, values: Mapping[str, object]) -> None:
        """Before a task sets these, if `deciding` lets it. To look for problems, it is enough that they may be set."""

    def forget(self) -> None:
        self._last.clear()

    def set_values(self, host: str, values: Mapping[str, object]) -> None:
        self._ansible.set_values(host, values)
        self._note(host, values)

    def set_variables(self, host: str, values: Mapping[str, object]) -> None:
        self._ansible.set_variables(host, values)
        self._note(host, values)

    def set_unknown(self, host: str, names: Iterable[str]) -> None:
        self.set_results(host, {name: placeholder("result", name) for name in names if not name.startswith(LOCKED)})

    def set_results(self, host: str, values: Mapping[str, str]) -> None:
        """They outrank all that could have been there, which spares asking Ansible for the variables again."""
        self._ansible.set_values(host, values)
        if host in self._last:
            self._last[host][1].update({name: value for name, value in values.items() if name not in self.run.extra})

    def _note(self, host: str, names: Iterable[str]) -> None:
        self._last.pop(host, None)
        for stretch in self._stretches:
            stretch.get(host, set()).update(names)

    @contextlib.contextmanager
    def perhaps(self, hosts: Iterable[str]) -> Iterator[None]:
        """For tasks that may not run on these hosts. What they set holds among them, and is unknown afterwards."""
        self._stretches.append({host: set() for host in hosts})
        yield
        for host, names in self._stretches.pop().items():
            self.set_unknown(host, names)
