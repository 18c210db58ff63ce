"""Every definition that could give a name its value."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from ..events.types import ReadOrigin
from ..internals.parsing import ParseError
from ..internals.project import Project
from ..internals.values import Plain, plain
from . import harmless
from .files import Files
from .magic import MAGIC
from .mentions import meaning_of
from .patterns import ANY, WORD, is_exact, may_equal
from .portable import Portable
from .reads import Read, read_of
from .steps import Body, PlayOutline, Scope, Step
from .written import VARS_FILE

FACT = re.compile(r"(ansible|facter|ohai|discovered)_")


class Definition(NamedTuple):
    """`written` is rendered where it is used, and `fact` where its step sets it. `item` is a member of a loop,
    `own` a plain value of one host, `result` what a task returns, and `gathered` a fact from `setup`.
    """

    kind: Literal["written", "own", "fact", "item", "result", "gathered"]
    value: object = ANY
    read: Read | None = None
    # The task, include or role entry without which it would not be there.
    step: Step | None = None


class Assignment(NamedTuple):
    """What a task could set while the play runs."""

    pattern: str
    definition: Definition
    # The hosts that could get it. None stands for all.
    hosts: Container[str] | None
    # For a module's facts, whose names are not listed: it sets only a name that has no other definition.
    is_for_new_names: bool = False


class Values:
    """Turns values, as Ansible has loaded them, into definitions. Each is converted and digested once."""

    def __init__(self, project: Project, portable: Portable, files: Files) -> None:
        self._project, self._portable, self._files = project, portable, files
        # Each entry keeps its value alive, so that Python gives that id to no other.
        self._plain: dict[int, tuple[object, Plain]] = {}
        self._written: dict[object, Definition] = {}
        self.in_file = functools.cache(self._in_file)

    def plain(self, value: object) -> Plain:
        if id(value) not in self._plain:
            self._plain[id(value)] = value, plain(value)
        return self._plain[id(value)][1]

    def written(self, name: str, value: object, file: str, origin: ReadOrigin = "file") -> Definition:
        key = name, id(value), file, origin
        if key not in self._written:
            converted = self.plain(value)
            meaning = meaning_of(converted.value)
            if origin == "file":
                is_secret = converted.has_vault or self._files.is_vaulted(file)
                read = read_of("variable", name, meaning, file, "vault" if is_secret else origin)
            else:
                read = self._portable.read_of("variable", name, meaning, file, origin)
            self._written[key] = Definition("written", converted.value, read)
        return self._written[key]

    def _in_file(self, path: str) -> Mapping[str, object]:
        """A file that does not load fails the task that names it, and so sets nothing."""
        try:
            variables = self._project.load(path) if os.path.isfile(path) else None
        except ParseError:
            return {}
        return {str(name): value for name, value in variables.items()} if isinstance(variables, Mapping) else {}


def placed_at(place: object, definition: Definition, step: Step | None) -> Definition:
    return Definition(definition.kind, definition.value, definition.read and definition.read.at(place), step)


class Definitions:
    """An index of the outline as it stands. It is made anew in each round in which that grows."""

    def __init__(self, project: Project, values: Values, assignments: Iterable[Assignment]) -> None:
        self._project, self._values = project, values
        self._assigned: dict[str, list[Assignment]] = {}
        self._patterned: list[Assignment] = []
        for each in assignments:
            (self._assigned.setdefault(each.pattern, []) if is_exact(each.pattern) else self._patterned).append(each)
        self._of_includers = functools.cache(self._index_includers)
        self._of_roles = functools.cache(self._index_roles)
        self.local_names = functools.cache(self._local_names)
        self._assignments_to = functools.cache(self._find_assignments)

    def of(self, name: str, scope: Scope, host: str, given: list[Definition]) -> list[Definition]:
        """The likeliest definition comes first. None hides another, except that a task's loop variable hides all."""
        if scope.loop and name in scope.loop.loop_names:
            return [_of_loop(name, scope.loop)]
        around = self._of_includers(scope.body).get(name, []) if scope.body else []
        of_roles = [] if scope.is_hostvars else self._of_roles(scope.play).get(name, [])
        roles = [
            (is_role_var, placed_at((is_role_var, place), self._values.written(name, value, file), step))
            for place, (is_role_var, step, file, value) in enumerate(of_roles)
        ]
        written = [
            *around,
            *(each for is_role_var, each in roles if is_role_var),
            *given,
            *(each for is_role_var, each in roles if not is_role_var),
        ]
        assigned = [
            definition
            for _, definition, hosts, is_for_new_names in self._assignments_to(name)
            if (hosts is None or host in hosts)
            and _lasts_until(definition, scope)
            and not (is_for_new_names and written)
        ]
        if not is_fact(name):
            return [*assigned, *written]
        gathered = Definition("gathered", WORD if harmless.ONE_WORD_FACTS.fullmatch(name) else ANY)
        assigned = [
            each._replace(value=gathered.value) if each.kind in ("gathered", "result") else each for each in assigned
        ]
        return [*assigned, *written, gathered]

    def names(self, scope: Scope) -> set[str]:
        """The names that tasks, roles and includes could define in that scope."""
        return {*self._assigned, *(() if scope.is_hostvars else self._of_roles(scope.play)), *self.local_names(scope)}

    def _local_names(self, scope: Scope) -> set[str]:
        """The names that the task's own `vars` and loop define, and those of the includes around it."""
        names = {name for layer in scope.local for name in layer} | set(scope.loop.loop_names if scope.loop else ())
        return names.union(self._of_includers(scope.body) if scope.body else ())

    def assigned_by_pattern(self, pattern: str, host: str) -> Iterator[Definition]:
        for each in self._patterned:
            if (each.hosts is None or host in each.hosts) and may_equal(pattern, each.pattern):
                yield each.definition

    def _find_assignments(self, name: str) -> list[Assignment]:
        is_open = not harmless.NEVER_A_FACT.fullmatch(name)
        others = [each for each in self._patterned if is_open or each.definition.kind == "fact"]
        return [*self._assigned.get(name, ()), *(each for each in others if may_equal(name, each.pattern))]

    def _index_includers(self, body: Body) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = {}
        for place, step in enumerate(body.ancestors()):
            for name in step.loop_names:
                found.setdefault(name, []).append(_of_loop(name, step))
            for depth, layer in enumerate(step.variables):
                for name, value in layer.items():
                    written = self._values.written(name, value, step.task.file)
                    found.setdefault(name, []).append(placed_at((place, depth), written, None))
        return found

    def _index_roles(self, play: PlayOutline) -> dict[str, list[tuple[bool, Step, str, object]]]:
        """A role's variables, and its entry's, can be seen by the whole play. The flag is false for defaults."""
        found: dict[str, list[tuple[bool, Step, str, object]]] = {}
        for step in play.steps():
            files = [(folder == "vars", path) for each in step.roles.values() for folder, path in each]
            layers = [(is_role_var, path, self._values.in_file(path)) for is_role_var, path in files]
            if step.roles and step.task.keywords.get("vars"):
                layers.append((True, step.task.file, step.variables[bool(step.task.keywords.get("parameters"))]))
            for is_role_var, path, variables in layers:
                for name, value in variables.items():
                    found.setdefault(name, []).append((is_role_var, step, path, value))
        return found


def _lasts_until(definition: Definition, scope: Scope) -> bool:
    """What tasks set stays with the host. A play's `vars_files` do not."""
    step = definition.step
    return not step or step.task.action != VARS_FILE or (step.play is scope.play and not scope.is_hostvars)


def _of_loop(name: str, step: Step) -> Definition:
    return Definition("item", step.loop, None, step) if name == step.loop_names[0] else Definition("written", WORD)


def is_fact(name: str) -> bool:
    return bool(FACT.match(name)) and not harmless.NEVER_A_FACT.fullmatch(name) and name not in MAGIC
