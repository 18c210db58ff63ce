"""The graph of what includes what. A file is in it once for each context, however many tasks include it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..internals.parsing import Role, WrittenPlay
from ..internals.tasks import listed
from ..internals.values import plain
from .written import Keywords, WrittenTask, as_mapping, is_false

LOOP_TERMS = "terms_of_the_loop"


class Context(NamedTuple):
    """What tasks inherit from the includes that lead to them. A file gets a Body for each different one."""

    role: Role | None = None
    # The role that runs or is skipped with them: the outermost one that includes them. Empty for a play's own tasks.
    owner: str = ""
    is_included_by_a_role: bool = False
    is_dynamic: bool = False
    is_handler: bool = False
    # In `pre_tasks` or `post_tasks`, or in a `rescue` or `always` of the play's own.
    is_around_roles: bool = False
    runs_once: bool = False
    # All the tags that they could inherit, and those that reach them through no dynamic include.
    tags: frozenset[str] = frozenset()
    static_tags: frozenset[str] = frozenset()


class PlayOutline:
    def __init__(self, number: int, written: WrittenPlay) -> None:
        self.number, self.written, self.folder = number, written, written.folder
        self.file = written.path.rpartition(":")[0]
        self.keywords: Keywords = as_mapping(plain(written.keywords).value)
        self.pattern = self.keywords.get("hosts", [])
        self.scope, self.hostvars_scope = Scope(self, None), Scope(self, None)
        # In the order of a run, and then the handlers.
        self.sections: list[Body] = []
        self.bodies: dict[object, Body] = {}
        # Each host that could be in the play, in Ansible's order.
        self.hosts: dict[str, None] = {}

    @cached_property
    def gathering(self) -> str:
        """The same for plays that gather the same facts, and empty for one that gathers none."""
        how = [self.keywords.get(name) for name in ("gather_facts", "gather_subset", "fact_path", "become")]
        return "" if "gather_facts" in self.keywords and is_false(how[0]) else repr(how)

    def steps(self) -> list[Step]:
        """In the order in which a run would first come to them, with the handlers last."""
        found: list[Step] = []
        seen: set[Body] = set()

        def enter(body: Body) -> None:
            seen.add(body)
            for step in body.steps:
                found.append(step)
                for inner in step.loads:
                    if inner not in seen:
                        enter(inner)

        for section in self.sections:
            enter(section)
        return sorted(found, key=lambda step: step.context.is_handler)


class Body:
    """The tasks of one file, or of one part of a play."""

    def __init__(self, play: PlayOutline, context: Context) -> None:
        self.play, self.context = play, context
        self.steps: list[Step] = []
        self.includers: list[Step] = []
        self.scope = Scope(play, self)

    def ancestors(self) -> list[Step]:
        """Every include, import and role entry that can lead here, nearest first."""
        found = list(self.includers)
        seen = set(found)
        for step in found:
            found += [each for each in step.body.includers if each not in seen]
            seen.update(step.body.includers)
        return found


class Scope:
    """The place in a play from which variables and files are looked up."""

    def __init__(
        self, play: PlayOutline, body: Body | None, local: tuple[Keywords, ...] = (), loop: Step | None = None
    ) -> None:
        self.play, self.body, self.loop = play, body, loop
        # The `vars` of a task and of its blocks, innermost first.
        self.local = local

    @property
    def file(self) -> str:
        return self.body.steps[0].task.file if self.body else self.play.file

    @property
    def is_hostvars(self) -> bool:
        """`hostvars` has only a host's own variables, and none of a play's or a role's."""
        return self is self.play.hostvars_scope


class Step:
    """A task, an include or a role's entry, in one play and one context."""

    def __init__(self, task: WrittenTask, body: Body, context: Context, is_surely_selected: bool) -> None:
        self.task, self.body, self.play, self.context = task, body, body.play, context
        self.is_surely_selected = is_surely_selected
        # What it can include, and on which hosts. None stands for all the hosts that come to it.
        self.loads: dict[Body, set[str] | None] = {}
        self.roles: dict[Role, list[tuple[str, str]]] = {}
        # Files that it names, and that hold no tasks that Ansible could load.
        self.unloadable: set[str] = set()

    @cached_property
    def variables(self) -> tuple[Keywords, ...]:
        given = (as_mapping(layer.get(key)) for layer in self.task.layers for key in ("parameters", "vars"))
        return tuple(filter(None, given))

    @cached_property
    def loop(self) -> object:
        """`with_items: x` is a call of that lookup."""
        lookup = next((key[len("with_") :] for key in self.task.keywords if key.startswith("with_")), None)
        return f"{{{{ query('{lookup}', *{LOOP_TERMS}) }}}}" if lookup else self.task.keywords.get("loop")

    @cached_property
    def loop_names(self) -> tuple[str, ...]:
        """The loop's variable, and then the variables that hold its position."""
        control = as_mapping(self.task.keywords.get("loop_control"))
        names = control.get("loop_var", "item"), control.get("index_var", "ansible_loop"), "ansible_loop"
        return tuple(map(str, names)) if self.loop is not None else ()

    @cached_property
    def scope_of_loop(self) -> Scope:
        terms = [{LOOP_TERMS: value} for key, value in self.task.keywords.items() if key.startswith("with_")]
        local = (*terms, *self.variables)
        return Scope(self.play, self.body, local) if local else self.body.scope

    @cached_property
    def scope(self) -> Scope:
        return Scope(self.play, self.body, self.variables, self) if self.loop_names else self.scope_of_loop


def tags_in(*layers: Keywords) -> Iterator[str]:
    for tag in (tag for layer in layers for tag in listed(layer.get("tags"))):
        for each in listed(tag):
            yield from [str(each)] if "{" in str(each) else (part.strip() for part in str(each).split(","))
