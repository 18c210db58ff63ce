"""Hooks that stamp each placeholder with what it was computed from."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..preview.hooks import Hooks, Lazy
from ..preview.operands import lacking_in
from ..preview.placeholders import Abandoned, Unknown, placeholder, unknown_in
from ..source.code import plugin_of
from .hosts import CHOICES
from .names import StampedNames
from .stamps import Stamps, Unsure, is_whole, parts_of

# What these do is written elsewhere in the template.
OF_THE_TEMPLATE = ("Macro", "Namespace", "TemplateReference")


class Outline(NamedTuple):
    paths: tuple[Lazy, ...]
    shape: object
    template: object


class TracingHooks(Hooks):
    def __init__(self, stamps: Stamps, is_strict: bool) -> None:
        super().__init__()
        self._stamps, self._is_strict = stamps, is_strict
        self._sources: dict[object, str] = {}

    def compiled(self, template: int, source: str, place: str | None, is_file: bool) -> None:
        self._sources[template] = source
        if self.current and isinstance(self.current.names, StampedNames) and not self._is_strict:
            self.current.names.note_text(source)
        super().compiled(template, source, place, is_file)

    def resolve(self, name: str, find: Callable[[str], object]) -> object:
        value = super().resolve(name, find)
        if is_whole(value) and value == placeholder("result", name):
            choices = _value_of(lambda: super(TracingHooks, self).resolve(CHOICES + name, find))
            return self._stamps.stamped("variable", name, choices) if isinstance(choices, list) else value
        # A vault's text does not know its variable.
        return str(value).replace(" |", f" {name}|", 1) if is_whole(value) and " |" in str(value)[:9] else value

    def known(self, value: object, need: str) -> object:
        if lacking := lacking_in(value, need):
            raise Unknown(lacking if is_whole(value) else self._stamps.again(lacking, value))
        return value

    def part(
        self, get: Callable[[object, object], object], base: object, key: object, template: int, line: int
    ) -> object:
        if not (unknown := unknown_in(base) or lacking_in(key, "whole")):
            return super().part(get, base, key, template, line)
        cause, name = parts_of(unknown)
        raise Unknown(self._stamps.stamped(cause, name if unknown_in(key) else f"{name}.{key}", base, key))

    def outline(self, *parts: Lazy) -> Outline:
        return Outline(parts[:-2], *parts[-2:])

    def computed(self, value: object, outline: Outline) -> object:
        if not is_whole(value):
            return value
        return self._stamps.again(value, *self._inputs(outline), Unsure() if _has_other_inputs(value) else None)

    def skipping(self, outline: Outline) -> None:
        name = parts_of(self._last)[1]
        self._last = self._stamps.stamped("branch", f"on {name}", *self._inputs(outline))

    def last_unknown(self, name: str = "") -> str:
        return self._stamps.again(self._last, self._last, name) if name else self._last

    def abandoned(self, unknown: str, template: int) -> Abandoned:
        name = parts_of(unknown)[1].removeprefix("on ")
        return Abandoned(self._stamps.stamped("branch", f"on {name}", self._sources[template], Unsure()), template)

    def _inputs(self, outline: Outline) -> list[object]:
        values = [_value_of(path) for path in outline.paths]
        is_inner = any(type(each).__name__ in OF_THE_TEMPLATE for each in values)
        return [outline.shape, values, self._sources[outline.template] if is_inner else ""]


def _has_other_inputs(unknown: object) -> bool:
    """For the placeholder of a filter or a test that was not called, and that did not come with Ansible."""
    cause, name = parts_of(unknown)
    if cause != "lookup" or unknown != placeholder("lookup", name):
        return False
    found = (plugin_of(kind, name) for kind in ("filter", "test"))
    return any(each.reads and (each.is_given_variables or each.is_by_chance) for each in found)


def _value_of(path: Lazy) -> object:
    try:
        return path()
    except Exception as error:
        return type(error).__name__
