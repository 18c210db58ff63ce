"""Goes through a play in the order in which it would run, into every include that could be taken."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from ..internals import written
from ..internals.inventory import split_pattern
from ..internals.plays import Play
from ..internals.project import lacks_a_module
from ..internals.tasks import Task
from ..internals.values import plain
from ..internals.variables import scope_key
from .effects import Effects, bind_file, unknown_value
from .files import as_glob
from .guess import is_known, texts_in
from .includes import Included, variable_files
from .jinja import is_template, meaning_of
from .place import Place, Question, Setting
from .reads import Found, Read, digest_of, joined, reading
from .report import Report
from .scan import found_in, guess_at
from .scope import Bindings, Scope
from .task import Reading, WrittenTask
from .world import World


class Around(NamedTuple):
    """What a task has from the play and the includes around it."""

    found: Found
    is_certain: bool
    loop_variables: Bindings
    includes: tuple[Included, ...] = ()
    repeats: bool = False
    # The first time through a loop only finds what the next time would see.
    is_reported: bool = True
    # For a handler, the tasks that can notify it.
    notifiers: frozenset[int] | None = None


def alike(task: WrittenTask, setting: Setting, hosts: list[str]) -> dict[Reading, list[str]]:
    """Reads the task once for each different set of answers that hosts give to what it asks."""
    kinds: dict[object, list[str]] = {}
    for host in hosts:
        kind = setting.world.of_host(host).kind if setting.scope.is_shared else host
        kinds.setdefault((kind, id(setting.bindings.get(host))), []).append(host)
    known: dict[tuple[Question, ...], dict[object, Reading]] = {}
    readings: dict[Reading, list[str]] = {}

    def read(host: str) -> tuple[Reading, bool]:
        for questions, by_answers in known.items():
            if found := by_answers.get(tuple(setting.answer(each, host) for each in questions)):
                break
        else:
            place = Place(setting, host)
            found, questions = task.read(place), tuple(sorted(place.asked))
            known.setdefault(questions, {})[tuple(setting.answer(each, host) for each in questions)] = found
        return found, any(is_exact for _, is_exact in questions)

    for first, *others in kinds.values():
        found, is_own = read(first)
        readings.setdefault(found, []).extend([first] if is_own else [first, *others])
        for host in others if is_own else ():
            readings.setdefault(read(host)[0], []).append(host)
    return readings


def _may_set_variables(task: Task) -> bool:
    return bool(task.registers) or task.action.startswith(("set_fact", "include"))


class PlayReader:
    def __init__(self, world: World, play: Play, report: Report, answers: dict[str, str]) -> None:
        self._world, self._project, self._play, self._report = world, world.project, play, report
        self._answers = answers
        self._keywords = written.play_keywords(play)
        self._scopes: dict[object, Scope] = {}
        self._host_names: frozenset[str] = frozenset()
        self._hosts: list[str] = []
        # For each topic, the hosts on which it can be notified and the tasks that can do so.
        self._notified: dict[str, tuple[set[str], set[int]]] = {}

    def read(self) -> None:
        groups = self._targets()
        self._hosts = [host for _, hosts in groups for host in hosts]
        self._report.start_play(self._play, self._hosts)
        if not self._hosts:
            return
        self._host_names = frozenset(name for host in self._hosts for name in self._world.of_host(host).all)
        self._scopes.clear()
        self._bind_what_the_play_loads()
        for section in self._project.sections_of(self._play):
            self._handlers(is_reported=False)
            for task in section:
                for around, hosts in groups:
                    self._task(task, hosts, around)
        self._handlers()

    def _targets(self) -> list[tuple[Around, list[str]]]:
        """The hosts that it has, and then those that a template or an earlier task may give it."""
        inventory, place = self._project.inventory, Place(self._setting(None, {}), "localhost")
        pattern = plain(self._play.hosts).value
        patterns = list(texts_in(guess_at(place).value(pattern)))
        is_decided = all(map(is_known, patterns))
        with inventory.on_mismatch("ignore"):
            hosts = (
                list(dict.fromkeys(inventory.in_run(patterns if is_decided else ["all", "localhost"])))
                if patterns
                else []
            )
        doubts = Found(frozenset(), frozenset(), *found_in(place, pattern)[2:])
        groups = [(Around(doubts, is_decided, {}), hosts)]
        taken = set(hosts)
        words = [word.lstrip("&") for each in patterns for word in split_pattern(each) if not word.startswith("!")]
        for membership in (each for word in words for each in self._world.makers_of(word if is_known(word) else "*")):
            added = sorted(membership.hosts - taken)
            taken.update(added)
            groups.append((Around(membership.found, False, {}), added))
        return [(around, hosts) for around, hosts in groups if hosts]

    def _bind_what_the_play_loads(self) -> None:
        """Its prompts, and those of its vars_files that Ansible cannot name before it has facts."""
        world, setting = self._world, self._setting(None, {})
        for prompt in written.prompts(self._play):
            name = str(prompt.get("name"))
            is_hidden = str(prompt.get("private", True)).lower() not in ("false", "no")
            answer = "" if is_hidden else world.portable.text(self._answers.get(name, ""))
            read = Read(
                "variable" if answer else "prompt",
                name,
                "",
                "given" if answer else "file",
                digest_of("prompt", meaning_of(prompt), answer),
            )
            world.bind(self._hosts, name, unknown_value(reading(read), is_certain=True))
        for entry in written.vars_files(self._play):
            for host in self._hosts if any(map(is_template, texts_in([entry]))) else ():
                place = Place(setting, host)
                if (found := found_in(place, entry)).flags:
                    for file in variable_files(place, None, {"file": entry}):
                        bind_file(world, file, found, False, functools.partial(world.bind, [host]))

    def _setting(self, task: Task | None, loop_variables: Bindings, is_at_any_time: bool = False) -> Setting:
        key = task and scope_key(self._play, task)
        if key not in self._scopes:
            self._scopes[key] = Scope(self._project, self._world.of_host, self._play, task, self._host_names)
        return Setting(
            self._world, self._scopes[key], task, self._hosts, self._world.bindings, loop_variables, is_at_any_time
        )

    def _task(self, task: Task, hosts: list[str], around: Around) -> None:
        setting = self._setting(task, around.loop_variables, is_at_any_time=around.notifiers is not None)
        if around.notifiers is None and not self._project.is_selected(
            self._play, task, lambda: setting.scope.without_host
        ):
            return
        source = WrittenTask(task, self._keywords, setting)
        number = self._report.number_of(source, around.notifiers)
        readings = alike(source, setting, hosts)
        # Before any host's bindings change.
        before = setting.snapshot() if source.action.startswith(("set_fact", "include")) else setting
        is_certain = around.is_certain and not any(task.blocks())
        effects = Effects(source, number, before, around.found, is_certain, around.repeats)
        for read, some in readings.items():
            effects.leave(read, some)
        for read, some in readings.items():
            if around.is_reported and (read.runs != "never" or task.registers):
                self._report.add(number, (task, self._play), read, some, around.found)
            if read.runs == "never":
                continue
            for topic in read.notifies:
                notified = self._notified.setdefault(topic, (set(), set()))
                notified[0].update(some)
                notified[1].add(number)
            if task.is_include:
                self._include(source, number, before, read, some, around)
        if task.meta == "flush_handlers" and around.notifiers is None:
            self._handlers(is_reported=False)

    def _include(
        self, include: WrittenTask, number: int, setting: Setting, read: Reading, hosts: list[str], around: Around
    ) -> None:
        loop = include.loop_variables(setting, read.condition)
        found = joined(around.found, read.condition, read.content, Found(setters=frozenset([number])))
        for included in read.included:
            # A file that includes itself has shown all that it reads by the second time.
            if around.includes.count(included) > 1:
                continue
            is_certain = around.is_certain and read.runs == "surely" and len(read.included) == 1 and included.is_named
            repeats = bool(loop) or included in around.includes
            for is_reported in [False, around.is_reported] if loop else [around.is_reported]:
                variables, includes = {**around.loop_variables, **loop}, (*around.includes, included)
                inside = Around(
                    found,
                    is_certain and not repeats,
                    variables,
                    includes,
                    around.repeats or repeats,
                    is_reported,
                    around.notifiers,
                )
                for task in self._load(include, number, included, hosts):
                    self._task(task, hosts, inside)

    def _load(self, include: WrittenTask, number: int, included: Included, hosts: list[str]) -> list[Task]:
        try:
            if include.action != "include_role":
                return self._project.include_tasks(self._play, include.task, included.name)
            tasks = self._project.include_role(self._play, include.task, included.name, dict(included.from_files))
        except Exception as error:
            # What an unknown name only could be need not be a file of tasks at all.
            if included.is_named and lacks_a_module(error) and include.action != "include_role":
                # As a role's file for another system does. It can only fail, and is held as a file.
                held = reading(self._world.files.read(included.name))
                self._report.add(number, (include.task, self._play), Reading("maybe", Found(), held), hosts, Found())
            elif included.is_named:
                unknown = f"what it includes could not be loaded ({type(error).__name__})"
                self._report.add(
                    number, (include.task, self._play), Reading("maybe", Found(), unknown=unknown), hosts, Found()
                )
            return []
        self._world.code.forget_names()
        return tasks

    def _handlers(self, is_reported: bool = True) -> None:
        """Each on the hosts where something can notify it, which a handler can do too.

        In the middle of a play they are read only for what they set.
        """
        if not is_reported and not any(map(_may_set_variables, self._project.handlers_of(self._play))):
            return
        done: dict[object, set[str]] = {}
        is_growing = True
        while is_growing:
            is_growing = False
            for handler in self._project.handlers_of(self._play):
                notifications = list(self._notifications_of(handler))
                had = done.setdefault((handler.path, handler.written_name), set())
                wanted = {host for hosts, _ in notifications for host in hosts} - had
                if wanted:
                    had |= wanted
                    is_growing = True
                    notifiers = frozenset(number for _, numbers in notifications for number in numbers)
                    around = Around(Found(), False, {}, is_reported=is_reported, notifiers=notifiers)
                    self._task(handler, [host for host in self._hosts if host in wanted], around)

    def _notifications_of(self, handler: Task) -> Iterator[tuple[set[str], set[int]]]:
        names = written.topics_of(handler)
        for topic, notification in self._notified.items():
            if any(is_template(name) or fnmatchcase(name, as_glob(topic)) for name in names):
                yield notification
