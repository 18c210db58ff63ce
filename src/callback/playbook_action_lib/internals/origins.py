"""Finds the lines that pulled a task in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .plays import Play
from .tasks import Task, ancestors_of


def origins_of(task: Task, play: Play) -> list[str]:
    """Each as `file:line`, innermost first: includes and imports, the entry under `roles`, and the play."""
    paths = [parent.get_path() for parent in ancestors_of(task.raw) if hasattr(parent, "action")]
    paths += [_role_entry(task.raw._role, play.raw), play.path]
    return [str(path) for path in paths if path]


def _role_entry(role: Any, play: Any) -> str | None:
    """A role that is another's dependency has that one's entry."""
    entries = play._ds.get("roles") or []
    while role is not None:
        for entry in entries:
            name = (entry.get("role") or entry.get("name")) if isinstance(entry, Mapping) else entry
            if str(name).rstrip("/").split("/")[-1] == str(role.get_name()).split("/")[-1]:
                return place_of(entry)
        role = next(iter(getattr(role, "_parents", ())), None)
    return None


def place_of(value: Any) -> str | None:
    try:
        from ansible._internal._datatag._tags import Origin
    except ImportError:  # Before 2.19.
        path, line, _ = getattr(value, "ansible_pos", (None, 0, 0))
        return f"{path}:{line}" if path else None
    origin = Origin.get_tag(value)
    return f"{origin.path}:{origin.line_num or 1}" if origin and origin.path else None
