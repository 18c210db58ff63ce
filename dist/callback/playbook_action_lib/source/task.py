"""Reads one task on one host."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from ..internals import written
from ..internals.masking import masked
from ..internals.tasks import Task
from ..internals.values import plain, rendering_settings
from . import includes
from .actions import CHANGES_NO_HOST, short_name
from .files import UNKNOWN
from .guess import is_known, members_of, texts_in
from .jinja import as_template, is_template, meaning_of
from .names import is_connection_setting
from .other_hosts import scan_hostvars
from .place import CONNECTION, Place, Setting
from .reads import Found, Read, digest_of, joined, reading
from .scan import Scan, found_in, guess_at
from .scope import Binding, Bindings
from .sent_files import scan_sent_files
from .shown import KEYWORDS, OF_A_COMMAND, TELLING, VARIABLES, runs_command, shown

CONDITIONS = ("when", "changed_when", "failed_when", "until")
# What these do shows in what check mode reports. The other keywords say where, as whom and with what consequences.
SHOWN_BY_A_CHECK = ("when", "loop", "loop_with", "loop_control", "changed_when", "failed_when", "until", "register")
LOOP_TERMS = "terms_of_the_loop"


class Reading(NamedTuple):
    """Hosts with equal readings go on together."""

    runs: Literal["never", "maybe", "surely"]
    # Whether and how often it runs.
    condition: Found
    content: Found = Found()
    how: Found = Found()
    shown: str = ""
    # What it includes, the groups or hosts that it makes, or the names that it sets.
    included: tuple[includes.Included, ...] = ()
    groups: tuple[str, ...] = ()
    new_hosts: tuple[str, ...] = ()
    facts: tuple[tuple[str, str, Found], ...] = ()
    notifies: tuple[str, ...] = ()
    unknown: str = ""
    paths: tuple[str, ...] = ()


class WrittenTask:
    """All that is the same on every host."""

    def __init__(self, task: Task, play_keywords: dict[str, object], setting: Setting) -> None:
        self.task, self._world = task, setting.world
        self.action = task.action
        converted = plain(written.task_arguments(task))
        self.arguments: dict[str, object] = converted.value if isinstance(converted.value, dict) else {}
        self.keywords = written.task_keywords(task)
        self._collections = written.collections_of(task)
        self._conditions = {name: [_as_expression(each) for each in task.conditions(name)] for name in CONDITIONS}
        keywords = {**self.keywords, **self._conditions}
        self._how = {name: value for name, value in keywords.items() if name not in SHOWN_BY_A_CHECK}
        self._how["play"] = play_keywords
        file, blocks = task.path.rpartition(":")[0], [len(each) for each in task.blocks()]
        what = [self.action, self.arguments, [keywords.get(name) for name in SHOWN_BY_A_CHECK]]
        origin: Literal["vault", "file"] = "vault" if converted.has_vault or self._is_in_vault(file) else "file"
        self._what_read = Read("task", "", file, origin, digest_of("task", meaning_of(what)))
        how = [meaning_of(self._how), blocks, rendering_settings()]
        self._how_read = Read(
            "keywords", "", file, "vault" if task.has_vaulted_keywords else "file", digest_of("keywords", how)
        )

    def _is_in_vault(self, file: str) -> bool:
        return bool(file) and self._world.files.is_vaulted(file)

    @cached_property
    def code(self) -> tuple[bool, bool, frozenset[str]]:
        """Whether it came with Ansible, whether it has an action plugin, and the words in its own code."""
        module, action = (
            self._world.code.of(kind, self.task.full_action, self._collections) for kind in ("module", "action")
        )
        is_builtin = not module.reads and not action.reads and "." not in self.action and not is_template(self.action)
        return is_builtin, action.exists, module.words | action.words

    @property
    def changes_no_host(self) -> bool:
        is_ansibles = self.code[0]
        is_idle_meta = self.task.meta in ("noop", "reset_connection")
        return is_ansibles and (is_idle_meta or bool(CHANGES_NO_HOST.fullmatch(short_name(self.action))))

    def loop_variables(self, setting: Setting, found: Found) -> Bindings:
        if "loop" not in self.keywords:
            return {}
        control = self.keywords.get("loop_control")
        names = control if isinstance(control, dict) else {}

        def items(host: str) -> list[object]:
            place, loop = self._loop_at(Place(setting, host))
            return members_of([[value] if isinstance(value, dict) else value for value in guess_at(place).value(loop)])

        position = Binding(Found(flags=frozenset(["undecided"])), lambda _: [UNKNOWN])
        item = Binding(found, remembered(items, found))
        return {str(names.get("index_var", "ansible_loop")): position, str(names.get("loop_var", "item")): item}

    def _loop_at(self, place: Place) -> tuple[Place, object]:
        """`with_items: x` is a call of that lookup."""
        loop, lookup = self.keywords.get("loop"), self.keywords.get("loop_with")
        if not lookup:
            return place, loop
        terms = Binding(Found(), lambda _: [], unrendered=self.task.written_loop)
        is_list = f"{LOOP_TERMS} is iterable and {LOOP_TERMS} is not string and {LOOP_TERMS} is not mapping"
        call = as_template(f"query('{lookup}', *({LOOP_TERMS} if {is_list} else [{LOOP_TERMS}]))")
        return Place(place.setting.with_loop({LOOP_TERMS: terms}), place.host, place.asked), call

    def enter_loop(self, place: Place) -> tuple[Place, Found]:
        if "loop" not in self.keywords:
            return place, Found()
        scanned = found_in(*self._loop_at(place))
        # The task's own text has the terms.
        loop = Found(frozenset(read for read in scanned.reads if read.name != LOOP_TERMS), *scanned[1:])
        loop = joined(loop, reading(self._what_read))
        return Place(place.setting.with_loop(self.loop_variables(place.setting, loop)), place.host, place.asked), loop

    def read(self, outside: Place) -> Reading:
        try:
            return self._read(outside)
        except Exception as error:
            # Its text could quote a secret.
            unknown = f"its source could not be read ({type(error).__name__})"
            return Reading("maybe", Found(), reading(self._what_read), reading(self._how_read), unknown=unknown)

    def _read(self, outside: Place) -> Reading:
        place, loop = self.enter_loop(outside)
        condition = joined(loop, found_in(place, self._conditions["when"]))
        outcomes = [_outcomes_of(place, each) for each in self._conditions["when"]]
        if {False} in outcomes:
            return Reading("never", condition)
        runs: Literal["maybe", "surely"] = "surely" if all(each == {True} for each in outcomes) else "maybe"
        guess = guess_at(place)

        def texts(*names: str) -> tuple[str, ...]:
            given = [self.arguments[name] for name in names if name in self.arguments]
            return tuple(
                dict.fromkeys(part.strip() for text in texts_in(guess.value(given)) for part in text.split(","))
            )

        is_adding = self.action == "add_host"
        return Reading(
            runs,
            condition,
            self._content(place),
            self._how_it_runs(place),
            self._shown(place),
            tuple(self._included(place)),
            texts("groups", "group", "groupname")
            if is_adding
            else texts("key", "parents") * (self.action == "group_by"),
            texts("name", "host", "hostname") if is_adding else (),
            tuple(self._facts(place)),
            tuple(texts_in(guess.value(self.keywords.get("notify")))),
            paths=self._paths(place),
        )

    def _paths(self, place: Place) -> tuple[str, ...]:
        """Two roles that write one file must run together."""
        given = [self.arguments[name] for name in ("dest", "path") if name in self.arguments]
        texts = texts_in(guess_at(place, is_exact=False).value(given)) if given and not self.changes_no_host else ()
        return tuple(
            digest_of(os.path.normpath(text.replace(UNKNOWN, "*"))) for text in texts if text.strip(f"/{UNKNOWN}")
        )

    def _content(self, place: Place) -> Found:
        scan = Scan(place)
        scan.findings.reads.add(self._what_read)
        bare = [self.arguments.get("that"), self.arguments.get("var")] if self.action in ("assert", "debug") else []
        scan.value([self.action, self.arguments, [_as_expression(text) for text in texts_in(bare)]])
        # A task's own result is no part of its source.
        own_result = dict.fromkeys(self.task.registers, Binding(Found(), lambda _: [UNKNOWN]))
        register = self.keywords.get("register")
        parts = [as_template(part) for part in register.values()] if isinstance(register, dict) else []
        afterwards = Place(place.setting.with_loop(own_result), place.host, place.asked)
        scan.findings.add(found_in(afterwards, [self._conditions[name] for name in CONDITIONS[1:]], parts))
        for name in texts_in(guess_at(place).value(self.task.full_action)):
            if not is_known(name):
                raise LookupError
            for kind in ("module", "action"):
                scan.code(kind, name, self._collections)
        scan_sent_files(scan, self.action, self.arguments, *self.code[:2])
        return scan.found()

    def _how_it_runs(self, place: Place) -> Found:
        scan, guess, setting = Scan(place), guess_at(place), place.setting
        scan.findings.reads.add(self._how_read)
        scan.value(self._how)
        place.asked.add((CONNECTION, False))
        names = {
            *setting.scope.ansible_names,
            *self._world.of_host(place.host).connection,
            *setting.bindings.get(place.host, ()),
        }
        for name in sorted(filter(is_connection_setting, names)):
            if place.is_defined(name):
                scan.variable(name)
        for kind, keyword, variable in (
            ("connection", "connection", "ansible_connection"),
            ("become", "become_method", "ansible_become_method"),
        ):
            chosen = [
                *guess.value(self.keywords.get(keyword)),
                *(guess.variable(variable) if place.is_defined(variable) else ()),
            ]
            for name in filter(is_known, texts_in(chosen)):
                scan.code(kind, name, self._collections)
        if "delegate_to" in self.keywords:
            scan_hostvars(scan, guess.value(self.keywords["delegate_to"]), [CONNECTION])
        return scan.found()

    def _shown(self, place: Place) -> str:
        """For a task that check mode may not render. What the source does not decide stays as it is written."""
        if self.task.may_be_no_log or self.changes_no_host:
            return ""
        guess = guess_at(place, is_exact=False)

        def rendered(value: object) -> object:
            values = guess.value(value)
            return values[0] if len(values) == 1 and is_known(values[0]) else value

        action = short_name(self.action)
        names = OF_A_COMMAND if runs_command(action) else ("cmd", "argv")
        arguments = {name: self.arguments[name] for name in (*TELLING, "stdin") if name in self.arguments}
        arguments.update({name: rendered(self.arguments[name]) for name in names if name in self.arguments})
        if not runs_command(action):
            return masked(shown(action, arguments, {}))
        how = {name: self.keywords.get(name) for name in KEYWORDS}
        how.update({keyword: as_template(name) for keyword, name in VARIABLES.items() if place.is_defined(name)})
        keywords = {name: rendered(value) for name, value in how.items()}
        return masked(shown(action, arguments, {**keywords, "environment": self.keywords.get("environment")}))

    def _included(self, place: Place) -> list[includes.Included]:
        if self.action == "include_role":
            return includes.roles(place, self.arguments)
        if self.action == "include_vars":
            return includes.variable_files(place, self.task, self.arguments)
        return includes.task_files(place, self.task, self.arguments) if self.task.is_include else []

    def _facts(self, place: Place) -> list[tuple[str, str, Found]]:
        """Each name that it can set, with the argument that sets it and what that reads."""
        if self.action != "set_fact":
            return []
        facts = []
        for key, value in self.arguments.items():
            for name in texts_in(guess_at(place).value(key)) if key not in ("args", "cmd") else [UNKNOWN]:
                text = digest_of("set_fact", meaning_of([key, value, self._conditions["when"]]))
                own = Read("variable", name.replace(UNKNOWN, "*"), self._what_read.file, self._what_read.origin, text)
                facts.append((name, key, joined(reading(own), found_in(place, key, value))))
        return facts


def remembered(values: Callable[[str], list[object]], found: Found) -> Callable[[str], list[object]]:
    """Where no host's own value is read, all hosts have the same."""
    known: dict[str, list[object]] = {}

    def once(host: str) -> list[object]:
        key = host if found.own else ""
        if key not in known:
            known[key] = values(host)
        return known[key]

    return once


def _as_expression(condition: str) -> str:
    """One that is a template gives an expression, whose names are not known until then."""
    return condition if is_template(condition) else as_template(condition)


def _outcomes_of(place: Place, expression: str) -> set[bool]:
    values = guess_at(place).rendered(expression, if_all_defined=True)
    # Before 2.19 the value is text, and text can be an expression in turn.
    words = {str(value) for value in values or [""]}
    return {word == "True" for word in words} if words <= {"True", "False"} else {True, False}
