"""Joins what each part of the source mentions into all that a task could read."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from .components import components

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .hosts import HostView
    from .steps import Step


class Interned(type):
    """Equal arguments give the same object, which is then quick to compare."""

    @functools.cache  # noqa: B019 (they last as long as the process does)
    def __call__(cls, *arguments: object, **named: object) -> object:
        return super().__call__(*arguments, **named)


class Node(metaclass=Interned):
    """A part of the source."""

    # It is a part of some task, as opposed to a text, a variable or a file.
    is_of_a_task = False

    def leads_to(self, view: HostView) -> Iterable[object]:
        """Gives the next nodes, its own reads, and any of the findings below."""
        raise NotImplementedError


class SharedNode(Node):
    """A node that leads to the same findings on every host, and so is followed only once."""


@dataclass(eq=False)
class OwnValue(metaclass=Interned):
    """A host's own plain value. Hosts that differ only in those share all that is found."""

    name: str
    is_login: bool = False


@dataclass(eq=False)
class Needs(metaclass=Interned):
    """A task that sets something that is read, or that leads to the reader."""

    step: Step
    is_on_another_host: bool = False


@dataclass(eq=False)
class ReadsOutcome(metaclass=Interned):
    """A task whose outcome is read, under a name if it has one."""

    step: Step
    name: str


@dataclass(frozen=True)
class OtherHosts:
    """Hosts of which it reads facts, or values that tasks set."""

    hosts: frozenset[str]


class Wide(NamedTuple):
    scope: Literal["checkout", "variables", "role"]
    why: str


READS_CHECK_MODE = "It asks whether the run is in check mode."
RUNS_COMMAND = "Rendering it runs a command on the runner."
VARIES_BY_RUN = "It can be another in each run."
READS_DATE_TIME = "It reads the time at which the facts were gathered."
READS_FACTS = "It reads a fact."
FOR_ONE_HOST = "It was found with one of a host's own values, and so holds for that host alone."
# Says that a variable is read only to log in, as the user or as a secret.
Login = Literal["", "user", "secret"]
Findings = frozenset[object]


class Graph:
    def __init__(self) -> None:
        self._direct: dict[tuple[Node, object], tuple[list[Node], Findings]] = {}
        self._closures: dict[tuple[Node, object], Findings] = {}
        self._distinct_closures: dict[Findings, Findings] = {}
        self._shared: dict[Node, Findings] = {}
        self._with_shared: dict[Findings, Findings] = {}

    def _direct_findings(self, node: Node, view: HostView) -> tuple[list[Node], Findings]:
        known = self._direct.get((node, view.kind)) or self._direct.get((node, view.name))
        if known is None:
            found, is_own = view.answer(lambda _: set(node.leads_to(view)))
            edges = [each for each in found if isinstance(each, Node) and not isinstance(each, SharedNode)]
            known = edges, frozenset(found.difference(edges).union([FOR_ONE_HOST] * is_own))
            self._direct[node, view.name if is_own else view.kind] = known
        return known

    def on_host(self, root: Node, view: HostView) -> Findings:
        """All that the root leads to on this host. Shared nodes are listed, and not followed."""
        for cycle in components(root, lambda node: self._unclosed_edges(node, view)):
            self._close(cycle, view)
        found = self._closure(root, view) or frozenset()
        if FOR_ONE_HOST in found:
            view.note_own_use()
        return found

    def _closure(self, node: Node, view: HostView) -> Findings | None:
        found = self._closures.get((node, view.kind))
        return self._closures.get((node, view.name)) if found is None else found

    def _unclosed_edges(self, node: Node, view: HostView) -> list[Node]:
        edges = self._direct_findings(node, view)[0] if self._closure(node, view) is None else ()
        return [each for each in edges if self._closure(each, view) is None]

    def _close(self, cycle: list[Node], view: HostView) -> None:
        """Nodes that lead to each other lead to the same. All else that they lead to is closed by now."""
        if self._closure(cycle[0], view) is not None:
            return
        direct = [self._direct_findings(node, view) for node in cycle]
        further = {self._closure(each, view) or frozenset() for edges, _ in direct for each in edges}
        found = frozenset().union(*further, *(findings for _, findings in direct))
        found = self._distinct_closures.setdefault(found, found)
        self._closures.update({(node, view.name if FOR_ONE_HOST in found else view.kind): found for node in cycle})

    def wide_answers(self, roots: list[Node], view: HostView) -> set[Wide]:
        """Leaves out the wide answers of the other tasks that these nodes lead to."""
        found: set[object] = set()
        waiting = list(roots)
        for node in waiting:
            is_shared = isinstance(node, SharedNode)
            edges, findings = ([], self._shared[node]) if is_shared else self._direct_findings(node, view)
            new = [each for each in (*edges, *findings) if each not in found]
            waiting += [each for each in new if isinstance(each, Node) and not each.is_of_a_task]
            found.update(new)
        return {each for each in found if isinstance(each, Wide)}

    def all_of(self, root: Node, view: HostView) -> Findings:
        found = self.on_host(root, view)
        if found not in self._with_shared:
            shared = frozenset(each for each in found if isinstance(each, SharedNode))
            if shared not in self._with_shared:
                self._with_shared[shared] = self._follow(shared, view)
            self._with_shared[found] = found | self._with_shared[shared]
        return self._with_shared[found]

    def _follow(self, shared: frozenset[SharedNode], view: HostView) -> Findings:
        waiting, seen = list(shared), set(shared)
        for node in waiting:
            if node not in self._shared:
                # A new view, so that the host's own values that it takes do not count against the caller's.
                self._shared[node] = frozenset(node.leads_to(view.hosts.view(view.name)))
            waiting += [each for each in self._shared[node] if isinstance(each, SharedNode) and each not in seen]
            seen.update(waiting)
        return frozenset().union(shared, *(self._shared[node] for node in waiting))
