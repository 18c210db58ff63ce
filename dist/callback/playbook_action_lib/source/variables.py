"""What reading a variable leads to, on this host or through `hostvars`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..events.types import ReadOrigin
from ..internals import configuration
from ..internals.values import plain
from ..internals.vault import LOCKED
from . import harmless, magic, tasks, texts
from .definitions import Definition
from .graph import (
    FOR_ONE_HOST,
    READS_CHECK_MODE,
    READS_DATE_TIME,
    READS_FACTS,
    VARIES_BY_RUN,
    Findings,
    Login,
    Needs,
    Node,
    OtherHosts,
    OwnValue,
    SharedNode,
)
from .hosts import HostList, HostView
from .mentions import TABLES
from .patterns import ANY, is_exact, may_equal
from .reads import Read, digest_of, read_of
from .steps import Scope, Step


@dataclass(eq=False)
class Variable(Node):
    name: str
    scope: Scope
    login: Login = ""

    def leads_to(self, view: HostView) -> Iterator[object]:
        if self.name in TABLES:
            yield from texts.entry_of(self.name, [], self.scope, view)
        elif self.name in magic.MAGIC:
            yield from _magic(self.name, self.scope, view)
        yield from {"now": [VARIES_BY_RUN], "ansible_date_time": [VARIES_BY_RUN, READS_DATE_TIME]}.get(self.name, ())
        if self.name == "group_names":
            makers = {made.step for made in view.outline.memberships if view.name in made.hosts}
            yield from (each for step in makers for each in set_by(step, view))
        for definition in view.definitions(self.name, self.scope):
            yield from self.through(definition, view)

    def through(self, definition: Definition, view: HostView) -> list[object]:
        return [*self._value(definition, view), *self._cause(definition, view)]

    def _value(self, definition: Definition, view: HostView) -> Iterator[object]:
        kind, value, read, step = definition
        if self.login != "secret" and (read or kind == "own"):
            may_differ = self.login and read and read.origin != "file"
            yield (
                OwnValue(self.name, bool(self.login))
                if not read
                else read.ignored_by_approval()
                if may_differ
                else read
            )
        if kind == "gathered":
            yield from [READS_FACTS, _gathering(view)]
        elif kind == "written":
            yield from texts.in_value(value, self.scope, self.login)
        elif step and kind == "item":
            yield from texts.in_value(value, step.scope_of_loop)
        elif step and read and kind == "fact":
            yield from on_acting_hosts(step, [tasks.Argument(step, read.name, self.login)], view)

    def _cause(self, definition: Definition, view: HostView) -> Iterable[object]:
        kind, _, _, step = definition
        if not step or kind == "item":
            return ()
        if kind == "written" and step.task.is_includer:
            # A role's variables are there for its own tasks, and for all tasks if the role is loaded with the play.
            is_around = self.scope.body and step in view.outline.inheritance.ancestors(self.scope.body)
            if is_around or (step.task.is_static and not step.context.is_dynamic):
                return [Needs(step)]
        if kind in ("fact", "result"):
            return on_acting_hosts(
                step, [tasks.Reached(step) if kind == "fact" else tasks.Outcome(step, self.name)], view
            )
        return set_by(step, view)


def variable(name: str, scope: Scope, view: HostView, login: Login = "") -> Variable:
    """Most values are plain and the same all over a play, whose tasks can then share what is found."""
    is_local = name in magic.MAGIC or name in TABLES or name in view.hosts.definitions.local_names(scope)
    return Variable(
        name, scope if scope.is_hostvars or is_local or not view.is_plain(name, scope.play) else scope.play.scope, login
    )


@dataclass(eq=False)
class Variables(Node):
    """All the variables whose names could match a pattern."""

    pattern: str
    scope: Scope
    only_facts: bool = False

    def leads_to(self, view: HostView) -> Iterator[object]:
        if is_exact(self.pattern):
            yield Variable(self.pattern, self.scope)
            return
        names = (
            view.hosts.definitions.names(self.scope.play.hostvars_scope) if self.only_facts else view.names(self.scope)
        )
        for name in names:
            if may_equal(name, self.pattern) and not harmless.LOGIN_SECRETS.fullmatch(name):
                yield Variable(name, self.scope, "user" if harmless.LOGIN_USER.fullmatch(name) else "")
        for definition in view.hosts.definitions.assigned_by_pattern(self.pattern, view.name):
            yield from Variable(ANY, self.scope).through(definition, view)
        yield from [READS_FACTS, _gathering(view)] if may_equal(self.pattern, f"ansible_{ANY}") else ()


@dataclass(eq=False)
class LockedVaults(Node):
    """A vault that no password opens could hold any variable."""

    scope: Scope

    def leads_to(self, view: HostView) -> Iterator[object]:
        return (Variable(name, self.scope) for name in view.connection_names(self.scope) if name.startswith(LOCKED))


@dataclass(eq=False)
class OnHosts(SharedNode):
    """What a node reads on other hosts. Their values of each variable become one read."""

    hosts: HostList
    node: Node

    def __post_init__(self) -> None:
        self.is_of_a_task = self.node.is_of_a_task

    def leads_to(self, view: HostView) -> Iterator[object]:
        hosts, values, others = view.hosts, dict[str, dict[str, list[Read]]](), set[str]()

        def findings(there: HostView) -> Findings:
            return (
                frozenset([self.node]) if isinstance(self.node, SharedNode) else hosts.graph.on_host(self.node, there)
            )

        for found, alike in hosts.ask_by_kind(hosts.by_kind(self.hosts.names), findings):
            for each in found - {FOR_ONE_HOST}:
                if isinstance(each, OwnValue) or (isinstance(each, Read) and each.kind == "variable"):
                    for host in alike:
                        read = own_read(each, hosts.view(host)) if isinstance(each, OwnValue) else each
                        values.setdefault(each.name, {}).setdefault(host, []).append(read)
                elif each == READS_FACTS or isinstance(each, Needs):
                    others.update(alike)
                    yield from [Needs(each.step, is_on_another_host=True)] if isinstance(each, Needs) else ()
                else:
                    yield each
        yield from (self._joined(name, by_host) for name, by_host in values.items())
        yield from [OtherHosts(frozenset(others))] if others else ()

    def _joined(self, name: str, by_host: dict[str, list[Read]]) -> Read:
        """The hosts' names are digested only if their values differ."""

        def digest(of: Callable[[Read], str]) -> str:
            each = [sorted(map(of, by_host.get(host, ()))) for host in self.hosts.names]
            is_same = all(digests == each[0] for digests in each)
            return digest_of(name, each[0] if is_same else list(zip(self.hosts.names, each)))

        reads = [read for some in by_host.values() for read in some]
        origins: tuple[ReadOrigin, ...] = ("given", "inventory")
        origin: ReadOrigin = next((each for each in origins if any(read.origin == each for read in reads)), "file")
        portable = digest(lambda read: read.portable) if any(read.portable for read in reads) else ""
        return Read("variable", f"hostvars[].{name}", "", origin, digest(lambda read: read.digest), portable)


def on_hosts(hosts: Iterable[str], nodes: Iterable[object], view: HostView) -> list[object]:
    shared = view.hosts.list_of(hosts)
    return [OnHosts(shared, each) if isinstance(each, Node) else each for each in nodes]


def on_acting_hosts(step: Step, nodes: Iterable[object], view: HostView) -> Iterable[object]:
    acting = view.outline.hosts_acting_for_others(step)
    return on_hosts(acting, nodes, view) if acting else nodes


def set_by(step: Step, view: HostView) -> Iterable[object]:
    return on_acting_hosts(step, [tasks.Reached(step), tasks.Content(step)], view)


def own_read(own: OwnValue, view: HostView) -> Read:
    read = view.from_inventory(own.name, view.outline.plays[0].folder).read
    assert read
    return read.ignored_by_approval() if own.is_login and read.origin != "file" else read


def _gathering(view: HostView) -> Read:
    """Every play of the host counts, since facts outlast the play that gathered them."""
    plays = [play for play in view.outline.plays if view.name in play.hosts]
    return read_of("keywords", "the gathering of facts", sorted({play.gathering for play in plays} - {""}))


def _magic(name: str, scope: Scope, view: HostView) -> Iterator[object]:
    play, outline = scope.play, view.outline
    if name == "ansible_check_mode":
        yield READS_CHECK_MODE
    elif name in magic.SELECTION:
        options = [plain(configuration.command_option(each) or "").value for each in ("subset", "tags", "skip_tags")]
        yield read_of(
            "setting", name, [sorted(each) if isinstance(each, list) else each for each in options]
        ).ignored_by_approval()
    elif name in magic.PLAY_HOSTS:
        yield read_of("hosts", name, list(play.hosts))
        yield from on_hosts(play.hosts, [tasks.PlayHosts(play), *map(tasks.Reached, outline.links.ends[play])], view)
    elif name == "ansible_play_name":
        yield read_of("keywords", name, play.written.written_name or play.written.written_hosts, play.file)
    elif name in magic.PLAY_ROLES:
        yield read_of("keywords", name, [role.name for step in play.steps() for role in step.roles], play.file)
    elif name in magic.ROLE_NAMES | magic.ROLE_FOLDERS and scope.body:
        bodies = [scope.body, *(step.body for step in outline.inheritance.ancestors(scope.body))]
        yield read_of("keywords", name, [each.context.role.name for each in bodies if each.context.role], scope.file)
