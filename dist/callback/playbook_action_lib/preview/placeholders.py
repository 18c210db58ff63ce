"""What is not known before a run stands as a piece of text that names it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from ..events.types import UnknownCause
from ..internals.values import opened

OPEN, CLOSE = "\u27e6", "\u27e7"
PLACEHOLDER = re.compile(f"{OPEN}(\\w+) ([^{CLOSE}]*){CLOSE}")


class Unknown(BaseException):
    """Ends an expression whose value is not known. Neither Jinja nor Ansible catches it, as they do any Exception."""


class Abandoned(BaseException):
    """Ends a template of which nothing more can be known. Its arguments are a placeholder and that template."""


def placeholder(cause: UnknownCause, name: str) -> str:
    return f"{OPEN}{cause} {name}{CLOSE}"


def unknown_in(value: object) -> str:
    """The first placeholder of a text; else empty."""
    text = opened(value)
    found = isinstance(text, str) and OPEN in text and PLACEHOLDER.search(text)
    return found[0] if found else ""


def children_of(value: object) -> list[object]:
    """Another host's variables are looked at only when they are asked for."""
    if isinstance(value, Mapping):
        return [] if "HostVars" in type(value).__name__ else [value[key] for key in value]
    return list(value) if isinstance(value, (list, tuple)) else []


def unknowns_within(value: object) -> Iterator[str]:
    if found := unknown_in(value):
        yield found
    for child in children_of(value):
        yield from unknowns_within(child)


def unknown_within(value: object) -> str:
    return next(unknowns_within(value), "")
