"""Whether a handler reads another task's result or a role's parameters, which a later run would not have."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..internals.handlers import written_keywords
from ..internals.tasks import Task
from ..internals.values import plain


def names_set_by(task: Task) -> list[str]:
    return [*task.registers, *(task.args if task.action == "set_fact" else ())]


def words_in(task: Task, variables: Mapping[str, object]) -> set[str]:
    """All that could be the name of a variable that it reads, also through these variables."""
    texts, words = [f"{written_keywords(task, 'name', 'register').value} {task.conditions('when')}"], set[str]()
    for text in texts:
        fresh = set(re.findall(r"\w+", text)) - words - {"vars", "hostvars", "groups"}
        words |= fresh
        values = (str(plain(variables[word]).value) for word in fresh if word in variables)
        texts += [value for value in values if "{{" in value or "{%" in value]
    return words


def reads_result_of(reader: Task, setter: Task) -> bool:
    """What an include reads is not known until it has run."""
    names = names_set_by(setter)
    return bool(names) and (reader.is_include or not words_in(reader, {}).isdisjoint(names))


def has_no_parameters(handler: Task) -> bool:
    return not handler.is_include and "{{" not in str(written_keywords(handler, "name").value)
