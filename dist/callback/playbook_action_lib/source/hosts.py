"""A host's view of the source: its values, by Ansible's own precedence, beside all that the play could set."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..internals.project import Project
from ..internals.variables import Variables, merges_mappings
from .definitions import Definition, Definitions, Values
from .graph import Graph
from .magic import HOST_NAMES, MAGIC
from .mentions import is_template, strings_in
from .patterns import is_exact, may_equal
from .reads import Read, read_of
from .steps import PlayOutline, Scope

if TYPE_CHECKING:
    from .outline import Outline

T = TypeVar("T")
THE_RUNNER = ("localhost", "127.0.0.1", "::1")


class HostVariables(NamedTuple):
    # By a playbook's folder, since group_vars and host_vars can be there too.
    by_folder: dict[str, Variables]
    # Those that are the host's own, and hold no template.
    own: frozenset[str]
    # Hosts that differ only in their own values are of one kind. A kind is read once, which keeps the work linear.
    kind: int


class HostList:
    """Equal lists share one object, so that long ones are quick to compare."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names


class Inventory:
    """Asks Ansible once for each host."""

    def __init__(self, project: Project, values: Values, folders: list[str]) -> None:
        self._source, self._values, self._folders = project.variables, values, folders
        self._kinds: dict[object, int] = {}
        self.of = functools.cache(self._ask)

    def _without_magic(self, host: str, folder: str) -> Variables:
        return {name: value for name, value in self._source.of_host(host, folder).items() if name not in MAGIC}

    def _ask(self, host: str) -> HostVariables:
        by_folder = {folder: self._without_magic(host, folder) for folder in self._folders}
        own = HOST_NAMES | {
            name
            for name, value in self._source.own_of_host(host, self._folders[0]).items()
            if name not in ("inventory_dir", "inventory_file")
            and all(variables.get(name) is value for variables in by_folder.values())
            and not any(map(is_template, strings_in(self._values.plain(value).value)))
        }
        shared = tuple(
            (name, name in own or (str(value) if name.startswith(("group_names", "inventory_")) else id(value)))
            for variables in by_folder.values()
            for name, value in variables.items()
        )
        return HostVariables(by_folder, frozenset(own), self._kinds.setdefault(shared, len(self._kinds)))


class Hosts:
    """The hosts of the outline as it stands. It is made anew in each round in which that grows."""

    def __init__(self, outline: Outline, definitions: Definitions, sets: Iterable[Iterable[str]]) -> None:
        """`sets` are all the sets of hosts that the graph tells apart."""
        self.outline, self.definitions = outline, definitions
        self._memberships: dict[str, list[int]] = {}
        for number, hosts in enumerate(sets):
            for host in hosts:
                self._memberships.setdefault(host, []).append(number)
        self._kinds: dict[object, int] = {}
        self.all = dict.fromkeys([*outline.project.variables.groups()["all"], outline.localhost, *self._memberships])
        self.graph = Graph()
        self.plain_names: dict[tuple[int, PlayOutline, str], bool] = {}
        self.group_read = functools.cache(self._group_read)
        self._lists = functools.cache(HostList)
        self.connection_names: dict[tuple[int, Scope], set[str]] = {}
        self.kinds_in = functools.cache(self._kinds_in)

    def view(self, host: str) -> HostView:
        """Each view is new, since it counts how often the host's own values are used through it."""
        variables = self.outline.inventory.of(host)
        key = variables.kind, *self._memberships.get(host, ())
        return HostView(self, host, variables, self._kinds.setdefault(key, len(self._kinds)))

    def _group_read(self, name: str) -> Read:
        return read_of("hosts", f"groups.{name}", list(map(str, self.outline.project.variables.groups()[name])))

    def list_of(self, hosts: Iterable[str]) -> HostList:
        return self._lists(tuple(hosts))

    def _kinds_in(self, play: PlayOutline) -> list[list[str]]:
        return self.by_kind(play.hosts)

    def by_kind(self, hosts: Iterable[str]) -> list[list[str]]:
        kinds: dict[int, list[str]] = {}
        for host in hosts:
            kinds.setdefault(self.view(host).kind, []).append(host)
        return list(kinds.values())

    def ask_by_kind(self, kinds: list[list[str]], question: Callable[[HostView], T]) -> Iterator[tuple[T, list[str]]]:
        """One host answers for its kind, unless the answer took one of its own values."""
        for hosts in kinds:
            answer, is_own = self.view(hosts[0]).answer(question)
            yield answer, hosts[:1] if is_own else hosts
            yield from ((question(self.view(host)), [host]) for host in (hosts[1:] if is_own else ()))

    def _name_of(self, host: str) -> str:
        return self.outline.localhost if host in THE_RUNNER and host not in self.all else host

    def matching(self, patterns: Iterable[str]) -> list[str]:
        found = (
            [self._name_of(pattern)] if is_exact(pattern) else [host for host in self.all if may_equal(host, pattern)]
            for pattern in dict.fromkeys(patterns)
        )
        return list(dict.fromkeys(host for hosts in found for host in hosts))


class HostView:
    def __init__(self, hosts: Hosts, name: str, variables: HostVariables, kind: int) -> None:
        self.hosts, self.outline, self.name, self.kind = hosts, hosts.outline, name, kind
        self._variables = variables
        self._own_uses = 0

    def note_own_use(self) -> None:
        self._own_uses += 1

    def answer(self, question: Callable[[HostView], T]) -> tuple[T, bool]:
        """Also says whether the answer used one of the host's own values."""
        before = self._own_uses
        return question(self), self._own_uses > before

    def definitions(self, name: str, scope: Scope) -> list[Definition]:
        return self.hosts.definitions.of(name, scope, self.name, self.given(name, scope))

    def given(self, name: str, scope: Scope) -> list[Definition]:
        """What `extra_vars`, the task, the play and the inventory give it. Of these the first hides the others."""
        found = self._layers(name, scope)
        return list(found) if merges_mappings() else [each for each in [next(found, None)] if each]

    def _layers(self, name: str, scope: Scope) -> Iterator[Definition]:
        outline = self.outline
        values, source, play = outline.values, outline.project.variables, scope.play
        if name in source.extra:
            yield values.written(name, source.extra[name], "", "given")
        layers: list[tuple[str, Mapping[str, object]]] = [(scope.file, layer) for layer in scope.local]
        for file, layer in layers + ([] if scope.is_hostvars else outline.variables_of(play)):
            if name in layer:
                yield values.written(name, layer[name], file)
        variables = self._variables.by_folder[play.folder]
        if name in self._variables.own:
            yield Definition("own", values.plain(variables[name]).value)
        elif name in variables:
            yield self.from_inventory(name, play.folder)

    def from_inventory(self, name: str, folder: str) -> Definition:
        value = self._variables.by_folder[folder][name]
        file = self.outline.project.variables.file_of(name, value)
        return self.outline.values.written(name, value, file, "file" if file else "inventory")

    def names(self, scope: Scope) -> set[str]:
        layers = [] if scope.is_hostvars else self.outline.variables_of(scope.play)
        names = {*self._variables.by_folder[scope.play.folder], *(name for _, layer in layers for name in layer)}
        return (names | self.hosts.definitions.names(scope)) - MAGIC

    def is_plain(self, name: str, play: PlayOutline) -> bool:
        """Whether no definition of it has a template, or depends on whether a task runs."""
        key = self.kind, play, name
        if key not in self.hosts.plain_names:
            self.hosts.plain_names[key] = not any(
                (step and (step.context.is_dynamic or not step.task.is_static))
                or any(map(is_template, strings_in(value)))
                for _, value, _, step in self.definitions(name, play.scope)
            )
        return self.hosts.plain_names[key]

    def connection_names(self, scope: Scope) -> set[str]:
        """Any plugin can define connection variables, so each `ansible_*` name counts that is not just a fact."""
        outer = scope if scope.is_hostvars else scope.play.scope
        known, key = self.hosts.connection_names, (self.kind, outer)
        if key not in known:
            names = (name for name in self.names(outer) if name.startswith("ansible_"))
            known[key] = {
                name
                for name in names
                if any(each.kind in ("written", "own", "fact") for each in self.definitions(name, outer))
            }
        local = (name for name in self.hosts.definitions.local_names(scope) - MAGIC if name.startswith("ansible_"))
        # Only a template that names it reads that one.
        return known[key].union(local) - {"ansible_managed"}

    def search_path(self, scope: Scope, *subfolders: str) -> tuple[str, ...]:
        """Each folder in which Ansible might look for a file that is named there."""
        return self.outline.search_path(scope.play, scope.body, subfolders)
