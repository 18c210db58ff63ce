"""What lasts while the source is read: the inventory, the files, and what tasks have set so far."""

from __future__ import annotations

from fnmatch import fnmatchcase
from typing import NamedTuple

from ..events.types import ReadOrigin
from ..internals.project import Project
from ..internals.values import Plain, plain
from .code import Code
from .files import Files
from .jinja import holds_template, meaning_of
from .names import HOST_NAMES, OF_THE_RUN, PLACES, is_connection_setting
from .portable import Portable
from .reads import Found, Read, digest_of
from .scope import MISSING, Binding, Bindings, HostVariables, Scope

SAME_IN_A_KIND = PLACES | OF_THE_RUN | {"group_names", "groups"}


class Membership(NamedTuple):
    """A task may put these hosts into the groups that match the pattern."""

    pattern: str
    hosts: frozenset[str]
    found: Found


class World:
    def __init__(self, project: Project, portable: Portable) -> None:
        self.project = project
        self.portable = portable
        self.files = Files(project, portable)
        self.code = Code()
        self.memberships: list[Membership] = []
        # Each host's are replaced and never changed, so a copy of this is a snapshot.
        self.bindings: dict[str, Bindings] = {}
        self.hostvars_scope = Scope(project, self.of_host)
        # What other hosts' variables read, for as long as no task has set anything.
        self.foreign: dict[object, Found] = {}
        self._of_host: dict[tuple[str, str], HostVariables] = {}
        self._kinds: dict[object, int] = {}
        # With each value itself, so that no other gets its id.
        self._plain: dict[int, tuple[object, Plain]] = {}
        self._reads: dict[object, tuple[object, Read]] = {}
        self._rendered: dict[object, tuple[object, object]] = {}

    def of_host(self, host: str) -> HostVariables:
        key = self.project.folder, host
        if key not in self._of_host:
            variables = self.project.variables.of_host(host)
            written = self.project.variables.own_of_host(host)
            own = {name for name, value in written.items() if value is variables.get(name) and self._is_plain(value)}
            connection = tuple(sorted(filter(is_connection_setting, variables)))
            own = own - PLACES | HOST_NAMES
            shared = [
                (name, name in own or id(value)) for name, value in variables.items() if name not in SAME_IN_A_KIND
            ]
            kind = self._kinds.setdefault((repr(variables.get("group_names")), *shared), len(self._kinds))
            self._of_host[key] = HostVariables(variables, frozenset(own), connection, kind)
        return self._of_host[key]

    def _is_plain(self, value: object) -> bool:
        return not self.plain(value).has_vault and not holds_template(self.plain(value).value)

    def plain(self, value: object) -> Plain:
        if id(value) not in self._plain:
            self._plain[id(value)] = value, plain(value)
        return self._plain[id(value)][1]

    def render(self, text: str, variables: dict[str, object], fixed: dict[str, object]) -> object:
        """Ansible compiles a template anew each time, and hosts mostly ask the same."""
        values = [(name, type(each), each if isinstance(each, str) else id(each)) for name, each in variables.items()]
        key = text, self.project.folder, repr(fixed["ansible_search_path"]), *values
        if key not in self._rendered:
            self._rendered[key] = variables, self.project.render(text, {**variables, **fixed})
        return self._rendered[key][1]

    def part_of(self, value: object, keys: tuple[object, ...]) -> tuple[tuple[object, ...], object]:
        """The keys that lead on through mappings, and what they lead to."""
        for taken, key in enumerate(keys):
            if not isinstance(value, dict) or key not in value:
                return keys[:taken], value
            value = value[key]
        return keys, value

    def variable_read(self, name: str, keys: tuple[object, ...], value: object, host: str) -> Read:
        """`value` is the whole variable's."""
        memo = name, keys, id(value)
        if memo not in self._reads:
            part = self.plain(self.part_of(value, keys)[1])
            file, origin = self._origin_of(name, value, host)
            meaning = meaning_of(part.value if origin in ("file", "vault") else self.portable.value(part.value))
            label = ".".join(map(str, [name, *keys]))
            origin = "vault" if part.has_vault and origin != "given" else origin
            self._reads[memo] = value, Read("variable", label, file, origin, digest_of("variable", label, [meaning]))
        return self._reads[memo][1]

    def _origin_of(self, name: str, value: object, host: str) -> tuple[str, ReadOrigin]:
        source = self.project.variables
        if name in source.extra:
            return "", "given"
        if definition := source.definition_of(name, value):
            return definition.file, "vault" if definition.is_vaulted else "file"
        variables = self.of_host(host).all
        return "", "inventory" if variables.get(name, MISSING) is value and name != "group_names" else "file"

    def own_read(self, name: str, host: str) -> Read:
        return self.variable_read(name, (), self.of_host(host).all[name], host)

    def makers_of(self, group: str) -> list[Membership]:
        """`group` is a name or a pattern."""
        return [
            each for each in self.memberships if fnmatchcase(group, each.pattern) or fnmatchcase(each.pattern, group)
        ]

    def bind(self, hosts: list[str], name: str, binding: Binding) -> None:
        """Hosts that shared their bindings still do afterwards."""
        self.foreign.clear()
        updated: dict[int, tuple[Bindings | None, Bindings]] = {}
        chained: dict[int, Binding] = {}
        for host in hosts:
            before = self.bindings.get(host)
            if id(before) not in updated:
                earlier = before.get(name) if before else None
                if id(earlier) not in chained:
                    chained[id(earlier)] = _after(earlier, binding)
                updated[id(before)] = before, {**(before or {}), name: chained[id(earlier)]}
            self.bindings[host] = updated[id(before)][1]


def _after(earlier: Binding | None, binding: Binding) -> Binding:
    found, values, _, is_certain, unrendered, digest = binding
    # include_vars does not override set_fact.
    if earlier and unrendered is not MISSING and earlier.unrendered is MISSING:
        is_certain = False
    chain = digest_of(digest, earlier.digest if earlier and not is_certain else "")
    return Binding(found, values, earlier, is_certain, unrendered, chain)
