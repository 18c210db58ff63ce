"""Whether a handler goes by what another task has left, which a later run would not have."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..internals.handlers import written_keywords
from ..internals.tasks import Task


def names_set_by(task: Task) -> list[str]:
    return [*task.registers, *(task.args if task.action == "set_fact" else ())]


def mentions(task: Task, names: Iterable[str]) -> bool:
    text = str(written_keywords(task, "name", "register").value)
    return any(re.search(rf"\b{re.escape(name)}\b", text) for name in names)


def needs(reader: Task, setter: Task) -> bool:
    """What an include reads is not known until it has run."""
    names = names_set_by(setter)
    return bool(names) and (reader.is_include or mentions(reader, names))
