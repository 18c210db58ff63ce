"""Where something is read: in which task, on which host, and after what."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..internals.tasks import Task
from .names import HOST_NAMES, is_connection_setting
from .scope import MISSING, Binding, Bindings, Scope
from .world import World

# A name, and whether it asks for the host's own value, or only for where the name gets its value from.
Question = tuple[str, bool]
CONNECTION = " connection"
ALL_NAMES = " names"


class Setting(NamedTuple):
    """The same for all hosts of a task."""

    world: World
    scope: Scope
    task: Task | None
    play_hosts: list[str]
    bindings: Mapping[str, Bindings]
    loop_variables: Bindings
    # A handler can run at several points, and so sees every value that a name has had.
    is_at_any_time: bool = False

    def with_loop(self, variables: Bindings) -> Setting:
        loop = {**self.loop_variables, **variables}
        return Setting(self.world, self.scope, self.task, self.play_hosts, self.bindings, loop, self.is_at_any_time)

    def snapshot(self) -> Setting:
        """For a value that is worked out later, if at all."""
        bindings = dict(self.bindings)
        return Setting(
            self.world, self.scope, self.task, self.play_hosts, bindings, self.loop_variables, self.is_at_any_time
        )

    def for_hostvars(self) -> Setting:
        return Setting(
            self.world, self.world.hostvars_scope, self.task, self.play_hosts, self.bindings, {}, self.is_at_any_time
        )

    def answer(self, question: Question, host: str) -> object:
        """Hosts that give the same answers to all that a reading asked would give the same reading."""
        name, is_exact = question
        variables, bindings = self.world.of_host(host), self.bindings.get(host)
        if name == CONNECTION:
            return variables.connection, tuple(filter(is_connection_setting, bindings or ()))
        if name == ALL_NAMES:
            return frozenset(variables.all), frozenset(bindings or ())
        if is_exact:
            return repr(variables.all.get(name))
        value = self.scope.get(name, host)
        is_own = name in variables.own and (value is variables.all[name] or name in HOST_NAMES)
        if is_own or name == "group_names":
            answer: object = None if is_own else repr(value)
        else:
            answer = id(value), id(variables.all.get(name)) if name not in variables.own else None
        return answer, id(bindings.get(name)) if bindings else id(None)


class Place:
    def __init__(self, setting: Setting, host: str, asked: set[Question] | None = None) -> None:
        self.setting, self.host = setting, host
        self.world = setting.world
        self.asked = set() if asked is None else asked
        # Texts that are being worked out, for a variable that refers to itself.
        self.in_hand: set[str] = set()

    def for_hostvars(self, host: str) -> Place:
        return Place(self.setting.for_hostvars(), host, self.asked if host == self.host else None)

    def bindings_of(self, name: str) -> tuple[list[Binding], bool]:
        """Those that can stand, newest first, and whether the value from before them all can too."""
        if name in self.setting.loop_variables:
            return [self.setting.loop_variables[name]], False
        self.asked.add((name, False))
        chain = []
        binding = self.setting.bindings.get(self.host, {}).get(name)
        while binding and name not in self.setting.scope.outranks_facts:
            chain.append(binding)
            if binding.is_certain and not self.setting.is_at_any_time:
                return chain, False
            binding = binding.earlier
        return chain, True

    def value_of(self, name: str) -> object:
        self.asked.add((name, False))
        return self.setting.scope.get(name, self.host)

    def is_defined(self, name: str) -> bool:
        return bool(self.bindings_of(name)[0]) or self.value_of(name) is not MISSING

    def is_own(self, name: str) -> bool:
        variables = self.world.of_host(self.host)
        return name in HOST_NAMES or (name in variables.own and self.value_of(name) is variables.all.get(name, MISSING))

    def depend_on_own_values(self, names: Iterable[str]) -> None:
        self.asked.update((name, True) for name in names)

    def names(self) -> list[str]:
        self.asked.add((ALL_NAMES, False))
        bound = [name for name in self.setting.bindings.get(self.host, {}) if " " not in name]
        return sorted({*self.setting.scope.names(self.host), *bound, *self.setting.loop_variables})
