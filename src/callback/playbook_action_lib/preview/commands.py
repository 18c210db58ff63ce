"""The words for a task that check mode may not render. What is not decided stays as it is written."""

from __future__ import annotations

import contextlib

from ..internals.masking import masked
from ..source.bounds import Bounds
from ..source.definitions import Definition
from ..source.hosts import HostView
from ..source.possible import UndecidedError, decided
from ..source.steps import Scope, Step
from .shown import KEYWORDS, OF_A_COMMAND, TELLING, VARIABLES, runs_command, short_name, shown


class Likeliest(Bounds):
    """Takes the first definition of each name. A host's own values are left open, so that hosts share the words."""

    def definitions(self, name: str, scope: Scope) -> list[Definition]:
        found = self.view.definitions(name, scope)[:1]
        return [each if each.kind in ("written", "item") else Definition("result") for each in found]


def describe(step: Step, view: HostView) -> str:
    task, inheritance = step.task, view.outline.inheritance
    if task.is_includer or inheritance.may_be_on(step, "no_log"):
        return ""

    def rendered(value: object) -> object:
        with contextlib.suppress(UndecidedError, ValueError):
            (only,) = Likeliest(view).value(value, step.scope)
            return decided(only)
        return value

    action = short_name(task.action)
    names = OF_A_COMMAND if runs_command(action) else ("cmd", "argv")
    arguments = {name: task.arguments[name] for name in (*TELLING, "stdin") if name in task.arguments}
    arguments.update({name: rendered(task.arguments[name]) for name in names if name in task.arguments})
    if not runs_command(action):
        return masked(shown(action, arguments, {}))
    how = {name: next(iter(inheritance.values(step, name)), None) for name in KEYWORDS}
    how.update({word: f"{{{{ {name} }}}}" for word, name in VARIABLES.items() if view.given(name, step.scope)})
    keywords = {name: rendered(value) for name, value in how.items()}
    return masked(shown(action, arguments, {**keywords, "environment": inheritance.values(step, "environment")}))
