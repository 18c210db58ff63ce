"""Hosts that remember what a variable could be, once it is not known whether a task has set it."""

from __future__ import annotations

from collections.abc import Mapping

from ..internals.rehearsal import Rehearsal
from ..preview.names import HostNames, HostState
from ..preview.placeholders import placeholder
from ..problems.hosts import Hosts
from .names import StampedNames
from .stamps import Stamps

# With a variable's name, this names one that lists its choices. Ansible renders them where that variable is read.
CHOICES = "playbook_action_choices_for_"


class TracedHosts(Hosts):
    def __init__(self, ansible: Rehearsal, root: str, stamps: Stamps) -> None:
        super().__init__(ansible, root)
        self._stamps = stamps

    def state_of(self, host: str) -> HostState:
        state = super().state_of(host)
        # The play that gathers its facts may be left out.
        state.gather_facts()
        return state

    def _view(self, host: str, variables: Mapping[str, object], has_closed_vault: bool) -> HostNames:
        return StampedNames(self._stamps, host, variables, self.run, has_closed_vault)

    def note_choices(self, seen: HostNames, targets: list[str], deciding: object, values: Mapping[str, object]) -> None:
        def choices_for(name: str) -> list[object]:
            before = seen.variables.get(name)
            is_open = isinstance(before, str) and before == placeholder("result", name)
            return [deciding, values[name], seen.variables.get(CHOICES + name) if is_open else before]

        choices = {CHOICES + name: choices_for(name) for name in map(str, values) if name in values}
        for host in targets:
            self._ansible.set_variables(host, choices if host == seen.host else dict.fromkeys(choices))
            self._last.pop(host, None)
        seen.add_variables(choices)
