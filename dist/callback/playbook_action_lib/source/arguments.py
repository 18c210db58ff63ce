"""What a task's arguments could be, with `module_defaults`."""

from __future__ import annotations

from ..events.changes import COMMANDS
from .bounds import Bounds
from .possible import members, texts
from .steps import Step
from .written import is_false, is_true


def argument(step: Step, bounds: Bounds, *names: str) -> list[str]:
    """All that the arguments of these names could be, also where a template gives the arguments as a whole."""
    written = [value for name in names for value in bounds.view.outline.inheritance.arguments(step, name)]
    is_packed = step.task.module not in (*COMMANDS, "meta") and "cmd" not in names
    packs = [step.task.arguments[name] for name in ("args", "cmd")[: 1 + is_packed] if name in step.task.arguments]
    packed = [each for pack in packs for each in members(bounds.value(pack, step.scope), list(names))]
    return list(dict.fromkeys([*(bounds.texts(written, step.scope) if written else ()), *texts(packed)]))


def has_remote_source(step: Step, bounds: Bounds) -> bool:
    # `copy: false` is the older form of `remote_src: true`.
    if step.task.module == "unarchive" and is_false(step.task.arguments.get("copy", True)):
        return True
    given = argument(step, bounds, "remote_src") or [str(step.task.module == "assemble")]
    is_written = "remote_src" in step.task.arguments or step.task.module == "assemble"
    return (is_written and all(map(is_true, given))) or step.task.arguments.get("mode") == "pull"
