"""The run's plays with all that they could include and set. It grows until nothing more is found."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ..events.types import SourceRequest
from ..internals.inventory import split_pattern
from ..internals.project import Project
from ..internals.tasks import listed
from ..internals.values import plain
from . import harmless
from .assignments import assignments_of
from .bounds import Bounds
from .code import changes_no_host, plugin_of
from .definitions import Assignment, Definition, Definitions, Values
from .files import Files
from .hosts import THE_RUNNER, Hosts, Inventory
from .keywords import Inheritance
from .links import Links
from .loading import Loader
from .mentions import is_template, meaning_of
from .patterns import ANY, WORD, from_glob, is_exact, may_equal
from .portable import Portable
from .possible import UndecidedError, UnorderedList, decided, texts
from .steps import Body, PlayOutline, Step
from .targets import Target, depends_on_hosts, has_targets, targets_of
from .written import as_mapping, is_false

# Stands for the hosts that add_host makes, where the source does not decide their names.
ADDED_HOSTS = "(added hosts)"
# Each level of includes with computed names takes two rounds.
MAX_ROUNDS = 100


class Membership(NamedTuple):
    """A step could put these hosts into the groups that match the pattern."""

    pattern: str
    hosts: frozenset[str]
    step: Step


class Outline:
    def __init__(self, project: Project, request: SourceRequest) -> None:
        self.project, self.portable, self._answers = project, Portable(request), request["answers"]
        self.files = Files(project, self.portable, request)
        self.values = Values(project, self.portable, self.files)
        self.plays = [PlayOutline(number, each) for number, each in enumerate(project.plays())]
        asked = (str(play.pattern) for play in self.plays if play.pattern in THE_RUNNER)
        self.localhost = project.variables.name_of_the_runner(next(asked, THE_RUNNER[0]))
        self.inventory = Inventory(project, self.values, list(dict.fromkeys(play.folder for play in self.plays)))
        # For each step, the hosts on which it could have each target.
        self.targets: dict[Step, dict[Target, set[str]]] = {}
        self.memberships: list[Membership] = []
        # The plays whose hosts are not known for sure until they start.
        self.open_plays: set[PlayOutline] = set()
        # The values that are being bounded on other hosts just now, so that a cycle through hostvars ends.
        self.being_bounded: set[object] = set()
        self.variables_of = functools.cache(self._variables_of)
        self._loader = Loader(project)
        for play in self.plays:
            entries = listed(plain(play.written.variable_files).value)
            self._loader.load_play(play, [entry for entry in entries if not self._only_file(entry, play)])
        if all(self._grow() for _ in range(MAX_ROUNDS)):
            raise RecursionError
        self.links = Links(self)

    @property
    def unloadable_imports(self) -> list[Step]:
        return self._loader.unloadable_imports

    def _size(self) -> int:
        found = sum(len(hosts) + 1 for targets in self.targets.values() for hosts in targets.values())
        return self._loader.changes + found + sum(len(play.hosts) for play in self.plays) + len(self.open_plays)

    def _grow(self) -> bool:
        """One round, with what the rounds before it have found. Says whether it found more."""
        before = self._size()
        plugin_of.cache_clear()
        self.inheritance = Inheritance(self.project)
        self.search_path = functools.cache(self._search_path)
        self.groups = functools.cache(self._groups)
        steps = [step for play in self.plays for step in play.steps()]
        self.memberships = [each for step in self.targets for each in self._memberships_by(step)]
        assignments = [*self._prompts(), *(each for step in steps for each in assignments_of(step, self))]
        sets = [*(play.hosts for play in self.plays), *(hosts for _, hosts, _ in self.memberships)]
        sets += [hosts for targets in self.targets.values() for hosts in targets.values() if hosts]
        self.hosts = Hosts(self, Definitions(self.project, self.values, assignments), sets)
        self._loader.new_steps[:] = steps
        # Names with no template come first, since a role's variables can be part of any computed name.
        for step in self._loader.new_steps:
            if has_targets(step) and not depends_on_hosts(step):
                self._add(step, targets_of(step, Bounds(self.hosts.view(self.localhost))), None)
        for grow in (self._find_hosts, self._find_targets):
            for play in self.plays if self._size() == before else ():
                grow(play)
        return self._size() > before

    def _find_targets(self, play: PlayOutline) -> None:
        for step in filter(depends_on_hosts, filter(has_targets, play.steps())):
            question = functools.partial(lambda step, view: list(targets_of(step, Bounds(view))), step)
            for targets, hosts in self.hosts.ask_by_kind(self.hosts.kinds_in(play), question):
                self._add(step, targets, hosts)

    def _add(self, step: Step, targets: Iterable[Target], hosts: list[str] | None) -> None:
        for target in (self._widened(step, each) for each in targets):
            self.targets.setdefault(step, {}).setdefault(target, set()).update(hosts or ())
            if target.role:
                self.files.role_names[target.role.folder] = target.name
                self._loader.include_role(step, target.role, dict(target.files), hosts)
            elif target.kind == "missing" or (
                target.kind == "tasks" and not self._loader.include_file(step, target.name, hosts) and target.detail
            ):
                self._loader.note_unloadable(step, target.name)

    def _widened(self, step: Step, target: Target) -> Target:
        """A new host can be named after one that the same task could add, and so on for ever."""
        known = self.targets.get(step, {})
        if target.kind != "host" or target in known:
            return target
        inventory = self.project.variables.groups()["all"]
        added = (each.name for each in known if each.kind == "host" and each.name in self.hosts.all)
        return Target("host", ANY) if any(name in target.name and name not in inventory for name in added) else target

    def _find_hosts(self, play: PlayOutline) -> None:
        bounds, inventory = Bounds(self.hosts.view(self.localhost)), self.project.inventory
        try:
            patterns = [list(texts([decided(each)])) for each in bounds.value(play.pattern, play.scope)]
        except UndecidedError:
            patterns = []
        if len(patterns) != 1 or bounds.saw_a_setter:
            self.open_plays.add(play)
        for pattern in patterns or [["all", self.localhost]]:
            with inventory.on_mismatch("ignore"):
                play.hosts.update(dict.fromkeys(inventory.in_run(pattern) if pattern else ()))
            for word in (word for each in pattern for word in split_pattern(each)):
                name = re.sub(r"\[[-\d:]+\]$", "", word.lstrip("&!"))
                # A play's hosts are chosen before it starts.
                makers = self.memberships_in(ANY if name[:1] == "~" else from_glob(name))
                for membership in (each for each in makers if each.step.play.number < play.number):
                    self.open_plays.add(play)
                    play.hosts.update(dict.fromkeys(() if word[0] == "!" else sorted(membership.hosts)))

    def memberships_in(self, group: str) -> list[Membership]:
        return [each for each in self.memberships if may_equal(group, each.pattern)]

    def members_of(self, step: Step, target: Target) -> frozenset[str]:
        """The hosts that group_by or add_host could give a group, or a name."""
        if step.task.action != "add_host":
            return frozenset(self.targets[step][target])
        names = (
            [target.name]
            if target.kind == "host"
            else [each.name for each in self.targets[step] if each.kind == "host"]
        )
        return frozenset(re.sub(r"^([^:]*):\d+$", r"\1", name) if is_exact(name) else ADDED_HOSTS for name in names)

    def _memberships_by(self, step: Step) -> Iterator[Membership]:
        for target in self.targets[step]:
            if target.kind in ("group", "host"):
                parents = self.project.variables.group_with_ancestors(target.name)
                names = [target.name, "all"] if target.kind == "host" else [name for name in parents if name != "all"]
                # A host's name that could be anything is not taken for every group's.
                names = [name for name in names if target.kind == "group" or name.strip(ANY + WORD)]
                yield from (Membership(name, self.members_of(step, target), step) for name in names)

    def hosts_acting_for_others(self, step: Step) -> tuple[str, ...]:
        """The hosts on which it could act for others, as with run_once. Empty if each host acts for itself."""
        is_for_others = step.context.runs_once or step.task.meta in ("end_play", "end_batch")
        is_for_others = is_for_others or any(
            self.inheritance.may_be_on(step, key) for key in ("run_once", "delegate_facts")
        )
        return tuple(step.play.hosts) if is_for_others else ()

    def is_read_only(self, step: Step) -> bool:
        """Whether it is sure to change no host."""
        task = step.task
        if task.is_static or task.meta:
            return task.is_static or task.meta in harmless.META_WITH_NO_EFFECT
        return changes_no_host(task.full_action, self.inheritance.collections(step))

    def _groups(self) -> dict[object, object]:
        def grown(hosts: list[str], name: str) -> object:
            added = [
                ANY if host == ADDED_HOSTS else host
                for each in self.memberships_in(name)
                for host in sorted(each.hosts)
            ]
            return UnorderedList(lambda: [*hosts, *added]) if added else hosts

        known = {**{each.pattern: [] for each in self.memberships}, **self.project.variables.groups()}
        return {name: grown(list(map(str, hosts)), name) for name, hosts in known.items()}

    def _prompts(self) -> Iterator[Assignment]:
        for play in self.plays:
            for prompt in map(as_mapping, listed(plain(play.written.prompts).value)):
                name = str(prompt.get("name"))
                answer = self._answers.get(name, "") if is_false(prompt.get("private", True)) else ""
                content = [meaning_of(prompt), answer]
                read = self.portable.read_of("variable" if answer else "prompt", name, content, "", "given")
                yield Assignment(name, Definition("written", ANY, read), play.hosts)
                yield Assignment(name, Definition("written", prompt.get("default")), play.hosts)

    def _only_file(self, entry: object, play: PlayOutline) -> str:
        """The path of an entry of `vars_files`, if it can name only one file. Else empty."""
        is_plain = isinstance(entry, str) and not is_template(entry)
        found = self.files.find(str(entry), (os.path.join(play.folder, "vars"), play.folder)) if is_plain else []
        return found[0] if len(found) == 1 and os.path.isfile(found[0]) else ""

    def _variables_of(self, play: PlayOutline) -> list[tuple[str, Mapping[str, object]]]:
        """The play's `vars_files` and `vars`, each with its file, from the highest precedence down."""
        files = filter(None, (self._only_file(entry, play) for entry in play.written.variable_files[::-1]))
        return [*((file, self.values.in_file(file)) for file in files), (play.file, play.written.variables)]

    def variable_files(self, kind: str, play: PlayOutline) -> list[str]:
        """The entries of each `group_vars` or `host_vars` folder, whichever `kind` names."""
        sources = [each for each in self.project.variables.sources() if os.path.exists(each)]
        folders = [each if os.path.isdir(each) else os.path.dirname(each) for each in sources]
        return self.files.find(f"{kind}/{WORD}", (*map(os.path.abspath, folders), play.folder))

    def _search_path(self, play: PlayOutline, body: Body | None, subfolders: tuple[str, ...]) -> tuple[str, ...]:
        bodies = [body, *(step.body for step in self.inheritance.ancestors(body))] if body else []
        roles = [each.context.role.folder for each in bodies if each.context.role]
        files = [os.path.dirname(each.steps[0].task.file) for each in bodies if each.steps and each.steps[0].task.file]
        folders = dict.fromkeys([*roles, *(f"{role}/tasks" for role in roles), *files, play.folder, os.getcwd()])
        return tuple(os.path.join(folder, each) for folder in folders for each in (*subfolders, ""))
