"""What a rewritten template calls. It carries placeholders through, and goes on after the outermost text's errors."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ..internals.jinja_hooks import MISSING, is_undefined
from ..internals.templating import error_in, message_of, syntax_error_line
from .operands import lacking_in
from .placeholders import Abandoned, Unknown, placeholder, unknown_in

Lazy = Callable[[], object]
FAILED = placeholder("problem", "")
UNDEFINED = re.compile(r"'([^']*)' is undefined|has no (?:attribute|element) '?([^']*)|hostvars\['([^']*)'\]")


class Names(Protocol):
    """What is known of the names that a host has."""

    def stand_in(self, name: str, is_there: bool) -> str: ...
    def stand_in_on(self, host: str, name: str, is_there: bool) -> str: ...
    def stand_in_part(self, base: object, key: object) -> str: ...
    def known_names(self) -> Iterable[str]: ...


class Fault(NamedTuple):
    message: str
    # Of the text that holds it, as `file:line`, and the line in that text.
    place: str | None
    line: int
    # The variables that led there, outermost first.
    via: tuple[str, ...] = ()
    # The name or key that is not there, and those that are.
    word: str | None = None
    others: Callable[[], Iterable[object]] = tuple
    is_key: bool = False
    host: str = ""


@dataclass
class Evaluation:
    """One text of a task, with all that it leads to."""

    names: Names
    place: str | None
    # Its own errors are left for Ansible to raise.
    is_quiet: bool = False
    outermost: set[int] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)
    # What went wrong further in. It counts only if it comes to the surface, which a `default` can prevent.
    suspects: list[Fault] = field(default_factory=list)
    via: list[str] = field(default_factory=list)
    # The placeholders that the outermost text came to.
    unknowns: list[str] = field(default_factory=list)

    def suspect_for(self, message: str) -> Fault | None:
        found = UNDEFINED.search(message)
        word = found and (found[1] or found[2] or found[3])
        return next((each for each in self.suspects if (each.word == word if word else not each.word)), None)


class Hooks:
    def __init__(self) -> None:
        self.current: Evaluation | None = None
        # Of the text that was last compiled, and of the last statement that was begun.
        self.last_place: str | None = None
        self.last_statement: tuple[str | None, int] = None, 1
        self._places: dict[int, str | None] = {}
        self._branch, self._last = False, ""

    def start(self, evaluation: Evaluation | None) -> None:
        self.current, self._branch = evaluation, False
        self.last_place = evaluation.place if evaluation else None
        self.last_statement = self.last_place, 1

    def compiling(self, place: str | None, is_file: bool) -> None:
        is_outermost = self.current and not self.current.outermost
        self.last_place = self.current.place if self.current and is_outermost else place

    def compiled(self, template: int, source: str, place: str | None, is_file: bool) -> None:
        now = self.current
        if now and not now.outermost:
            place = now.place
        if now and (not now.outermost or (is_file and not now.via)):
            now.outermost.add(template)
        self._places[template] = place

    def resolve(self, name: str, find: Callable[[str], object]) -> object:
        if not (now := self.current):
            return find(name)
        if now.via.count(name) > 2:
            raise RecursionError(f"{name} is defined in terms of itself")
        now.via.append(name)
        try:
            value = find(name)
        except (Abandoned, Unknown) as stop:
            value = stop.args[0]
        finally:
            now.via.pop()
        return now.names.stand_in(name, value is not MISSING) or value

    def of_host(self, host: str, name: str, is_there: bool) -> str:
        return self.current.names.stand_in_on(host, name, is_there) if self.current else ""

    def name(self, value: object, name: str, template: int, line: int) -> object:
        if (now := self.current) and is_undefined(value):
            now.suspects.append(Fault("", self._places[template], line, tuple(now.via), name, now.names.known_names))
        return value

    def part(
        self, get: Callable[[object, object], object], base: object, key: object, template: int, line: int
    ) -> object:
        value = get(self.known(base, "itself"), self.known(key, "whole"))
        if not (now := self.current) or not is_undefined(value) or is_undefined(base) or is_undefined(key):
            return value
        if stand_in := now.names.stand_in_part(base, key):
            return stand_in
        keys = list(base) if isinstance(base, Mapping) else []
        host = str(base["inventory_hostname"]) if isinstance(base, Mapping) and "inventory_hostname" in keys else ""
        now.suspects.append(Fault("", self._places[template], line, tuple(now.via), str(key), lambda: keys, True, host))
        return value

    def known(self, value: object, need: str) -> object:
        if lacking := lacking_in(value, need):
            raise Unknown(lacking)
        return value

    def operation(self, work: Lazy, template: int, *strict: object) -> object:
        try:
            return work()
        except (Unknown, Abandoned) as stop:
            if stop.args[1:] == (template,):
                raise
            return next(filter(is_undefined, strict), stop.args[0])

    def change(self, work: Lazy, template: int) -> object:
        try:
            return work()
        except Unknown as unknown:
            raise self.abandoned(unknown.args[0], template) from None

    def instead(self, value: object, stand_in: str, is_strict: bool) -> object:
        return value if is_strict and is_undefined(value) else unknown_in(value) or stand_in

    def either(self, left: Lazy, right: Lazy, ends_on: bool) -> object:
        first = left()
        if not (unknown := unknown_in(first)):
            return first if bool(first) == ends_on else right()
        try:
            return ends_on if right() is ends_on else unknown
        except Exception:
            return unknown

    def _statement(self, work: Lazy, template: int, line: int, use: Callable[[object], object]) -> object:
        """`use` does with the value what the statement would, so that Jinja's own error is raised here."""
        now, place = self.current, self._places[template]
        self.last_statement = place, line
        if now is None:
            return work()
        is_outermost = template in now.outermost and not now.via
        try:
            value = work()
            if error := is_undefined(value) and not is_outermost and error_in(value):
                now.suspects.append(Fault(message_of(error), place, line, tuple(now.via)))
            if is_outermost and (unknown := unknown_in(value)):
                now.unknowns.append(unknown)
            elif is_outermost:
                use(value)
        except Exception as error:
            inner = syntax_error_line(error)
            at = (self.last_place, inner) if inner and self.last_place else (place, line)
            fault = Fault(message_of(error), *at, tuple(now.via))
            if not is_outermost or now.is_quiet:
                now.suspects.append(fault)
                raise
            now.faults.append((now.suspect_for(fault.message) or fault)._replace(message=fault.message))
            now.suspects[:] = [each for each in now.suspects if each.via]
            return FAILED
        return value

    def output(self, work: Lazy, template: int, line: int) -> object:
        return self._statement(work, template, line, lambda value: is_undefined(value) and str(value))

    def value(self, work: Lazy, template: int, line: int) -> object:
        return self._statement(work, template, line, lambda _: None)

    def needed(self, work: Lazy, template: int, line: int) -> object:
        if unknown := unknown_in(value := self.output(work, template, line)):
            raise self.abandoned(unknown, template)
        return value

    def branch(self, work: Lazy, template: int, line: int) -> object:
        return self._unless_unknown(self._statement(work, template, line, bool), False)

    def items(self, work: Lazy, template: int, line: int) -> object:
        return self._unless_unknown(self._statement(work, template, line, _start_loop), [])

    def _unless_unknown(self, value: object, nothing: object) -> object:
        unknown = unknown_in(value)
        self._branch, self._last = bool(unknown), unknown or self._last
        return nothing if unknown else value

    def was_unknown(self) -> bool:
        was, self._branch = self._branch, False
        return was

    def last_unknown(self, name: str = "") -> str:
        return self._last

    def abandon(self, template: int) -> None:
        raise self.abandoned(self._last, template)

    def abandoned(self, unknown: str, template: int) -> Abandoned:
        return Abandoned(unknown, template)


def _start_loop(value: object) -> object:
    return iter(value)  # type: ignore[call-overload]
