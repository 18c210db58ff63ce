"""What a task leaves for those after it: variables, results, facts and groups."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable
from fnmatch import fnmatchcase

from .files import UNKNOWN, as_glob
from .guess import is_known, texts_in
from .includes import Included
from .names import ANY_FACT, ANY_NAME, fact_family
from .other_hosts import as_seen_from_elsewhere
from .place import Place, Setting
from .reads import Found, digest_of, joined, reading
from .scan import guess_at
from .scope import Binding
from .task import Reading, WrittenTask, remembered
from .world import Membership, World

# Stands for the hosts that add_host makes, where the source does not decide their names.
ADDED_HOST = "(added hosts)"
UNDECIDED = Found(flags=frozenset(["undecided"]))
RETURNS_FACTS = re.compile(r"(\.load_vars|_facts)$")
GATHERING = {"setup": ANY_FACT, "gather_facts": ANY_FACT, "getent": fact_family("getent_")}
GATHERING |= {"package_facts": fact_family("packages"), "service_facts": fact_family("services")}


def unknown_value(found: Found, is_certain: bool = False) -> Binding:
    digest = digest_of(sorted(read.digest for read in found.reads))
    return Binding(joined(found, UNDECIDED), lambda _: [UNKNOWN], None, is_certain, digest=digest)


class Effects:
    """Of one task, on hosts that read it alike. `around` is what the includes around it read."""

    def __init__(
        self, task: WrittenTask, number: int, setting: Setting, around: Found, is_certain: bool, repeats: bool
    ) -> None:
        self._task, self._setting, self._world = task, setting, setting.world
        self._number = frozenset([number])
        self._around = joined(around, Found(setters=self._number))
        self._is_certain = is_certain
        # It may run several times, and read what it set the time before.
        self._repeats = repeats or "loop" in task.keywords

    def leave(self, read: Reading, hosts: list[str]) -> None:
        task = self._task
        whole = joined(self._around, read.condition, read.content, read.how)
        may_fail = bool(task.keywords.get("ignore_errors") or task.task.conditions("failed_when"))
        is_certain = self._is_certain and read.runs == "surely" and not self._repeats and not may_fail
        for name in task.task.registers:
            self._bind(hosts, name, unknown_value(joined(whole, Found(results=self._number)), self._is_certain))
        if read.runs == "never":
            return
        deciding = joined(self._around, read.condition)
        for name, key, found in read.facts:
            self._set_fact(hosts, name, key, joined(deciding, found), is_certain)
        if task.action == "include_vars":
            self._include_vars(read, hosts, joined(deciding, read.content), is_certain)
        if family := GATHERING.get(task.action) or (ANY_FACT if self._may_return_facts() else ""):
            # Earlier changes seldom alter what `setup` finds, but they do alter packages, services and users.
            results = Found(results=self._number if family != ANY_FACT else frozenset())
            self._bind(hosts, family, unknown_value(joined(whole, results)))
        for name in self._facts_in_its_code():
            self._bind(hosts, name, unknown_value(joined(whole, Found(results=self._number))))
        if read.groups or read.new_hosts:
            self._make_groups(read, hosts, joined(deciding, read.content))

    def _may_return_facts(self) -> bool:
        return "ansible_facts" in self._task.code[2] or bool(RETURNS_FACTS.search(self._task.action))

    def _facts_in_its_code(self) -> list[str]:
        """A fact outranks a role's default and the inventory, so a name with a value there is open again."""
        words = self._task.code[2] if "ansible_facts" in self._task.code[2] else frozenset()
        hosts, scope = self._setting.play_hosts, self._setting.scope
        kinds = {self._world.of_host(host).kind: host for host in hosts} if words else {}
        defined = {name for host in kinds.values() for name in scope.names(host)}
        return sorted(name for name in words & defined if not name.startswith(("ansible_", "inventory_", "group")))

    def _bind(self, hosts: list[str], name: str, binding: Binding) -> None:
        keywords = self._task.keywords
        self._world.bind(hosts, name, binding)
        if not self._task.task.run_once and not keywords.get("delegate_facts"):
            return
        # Other hosts get it too, from whichever of these ran it.
        senders = hosts if binding.found.own else hosts[:1]
        found = joined(*(as_seen_from_elsewhere(Place(self._setting, host), binding.found, name) for host in senders))
        everyone = [*self._world.project.variables.groups()["all"], "localhost"]
        others = everyone if keywords.get("delegate_facts") else self._setting.play_hosts
        if others != hosts or binding.found.own:
            self._world.bind(others, name, unknown_value(found if binding.found.own else binding.found))

    def _set_fact(self, hosts: list[str], name: str, key: str, found: Found, is_certain: bool) -> None:
        if not is_known(name):
            self._bind(hosts, ANY_NAME, unknown_value(found))
            return
        setting, task = self._setting, self._task

        def values(host: str) -> list[object]:
            place, _ = task.enter_loop(Place(setting, host))
            return [*guess_at(place).value(task.arguments[key]), *[UNKNOWN] * self._repeats]

        digest = digest_of(sorted(read.digest for read in found.reads))
        found = joined(found, UNDECIDED) if self._repeats else found
        is_here = is_certain and not task.keywords.get("delegate_facts")
        self._bind(hosts, name, Binding(found, remembered(values, found), None, is_here, digest=digest))

    def _include_vars(self, read: Reading, hosts: list[str], found: Found, is_certain: bool) -> None:
        under = list(texts_in(guess_at(Place(self._setting, hosts[0])).value(self._task.arguments.get("name"))))
        is_certain &= len(read.included) == 1 and "hash_behaviour" not in self._task.arguments
        for included in read.included:
            if not under:
                bind_file(
                    self._world, included, found, is_certain, lambda name, binding: self._bind(hosts, name, binding)
                )
            for name in under:
                unrendered = _variables_in(self._world, included)
                binding = Binding(
                    found,
                    lambda _: [],
                    None,
                    is_certain and included.is_named,
                    unrendered,
                    digest_of(os.path.basename(included.name)),
                )
                self._bind(hosts, name if is_known(name) else ANY_NAME, binding)

    def _make_groups(self, read: Reading, hosts: list[str], found: Found) -> None:
        world, members = self._world, hosts
        if read.new_hosts:
            found = as_seen_from_elsewhere(Place(self._setting, hosts[0]), found, "add_host")
            members = [name if is_known(name) else ADDED_HOST for name in read.new_hosts]
            if ADDED_HOST in members:
                folders = [os.path.join(folder, "host_vars") for folder in world.project.variables.folders()]
                found = joined(found, reading(*map(world.files.read, filter(os.path.isdir, folders))))
            for name in members:
                world.project.variables.add_host(name)
            for name in ["ansible_host", *self._task.arguments]:
                world.bind(members, name, unknown_value(found))
        for group in [*read.groups, *["all"] * bool(read.new_hosts)]:
            _join_group(world, members, as_glob(group.replace(" ", "-")), found)


def _join_group(world: World, hosts: list[str], pattern: str, found: Found) -> None:
    """Each variable of each group that it could be may now be the host's."""
    source = world.project.variables
    folders = [os.path.join(folder, "group_vars") for folder in source.folders()]
    files = [name for folder in filter(os.path.isdir, folders) for name in os.listdir(folder)]
    names = {
        *source.groups(),
        *(name.removesuffix(".yml").removesuffix(".yaml").removesuffix(".json") for name in files),
    }
    matching = [
        name for name in sorted(names) if fnmatchcase(name, pattern) or fnmatchcase(name, pattern.replace("-", "_"))
    ]
    groups = dict.fromkeys(each for name in matching for each in source.group_with_ancestors(name) if each != "all")
    world.memberships.extend(Membership(each, frozenset(hosts), found) for each in dict.fromkeys([pattern, *groups]))
    for group in groups:
        for name, value in source.of_group(group).items():
            world.bind(
                hosts,
                name,
                Binding(
                    found,
                    lambda _: [],
                    None,
                    False,
                    value,
                    digest_of(group, world.variable_read(name, (), value, hosts[0]).digest),
                ),
            )


def _variables_in(world: World, included: Included) -> dict[str, object]:
    """A file that does not load fails the task that names it, and so sets nothing."""
    with contextlib.suppress(Exception):
        if isinstance(variables := world.project.variables.load(included.name), dict):
            return variables
    return {}


def bind_file(
    world: World, included: Included, found: Found, is_certain: bool, bind: Callable[[str, Binding], None]
) -> None:
    is_certain &= included.is_named
    for name, value in _variables_in(world, included).items():
        digest = digest_of(os.path.basename(included.name), world.variable_read(name, (), value, "localhost").digest)
        bind(str(name), Binding(found, lambda _: [], None, is_certain, value, digest))
