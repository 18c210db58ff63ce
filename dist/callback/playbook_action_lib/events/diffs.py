"""Turns the `diff` of a result into unified diffs."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterator, Mapping

from ..internals.masking import masked
from ..internals.results import TaskResult, Values
from .module_output import commands_in, without_credentials
from .types import DiffEvent, Omitted

MAX_FILE_CHARACTERS = 500_000
ATTRIBUTES = ("state", "mode", "owner", "group")


def diffs_of(result: TaskResult, task_id: int) -> Iterator[DiffEvent]:
    if result.is_censored or not result.values.get("changed"):
        return
    for diff in diffs_in(result.values):
        omitted = omission_in(diff)
        text = "" if omitted else unified(*map(masked, texts_of(diff)))
        if diff.get("is_plain"):
            text = without_credentials(text)
        if text or omitted:
            yield {
                "event": "diff",
                "task": task_id,
                "host": result.host,
                "path": path_of(diff, result.values, result.task.args),
                "text": text,
                "omitted": omitted,
                "attributes": masked(_attributes(diff)),
                "isStandIn": False,
            }


def stand_in_for_diff(result: TaskResult, task_id: int) -> DiffEvent | None:
    """A module's commands are as telling as a diff, so they too are shown only in diff mode."""
    if not result.task.diff or not result.is_changed or result.is_censored:
        return None
    commands = commands_in(result.values)
    if not commands or any(diffs_of(result, task_id)):
        return None
    is_large = len(commands) > MAX_FILE_CHARACTERS
    return {
        "event": "diff",
        "task": task_id,
        "host": result.host,
        "path": "",
        "text": "" if is_large else masked(commands) + "\n",
        "omitted": "large" if is_large else None,
        "attributes": "",
        "isStandIn": True,
    }


def path_of(diff: Values, values: Values, arguments: Values) -> str:
    """Not after_header: that is often a temporary file, whose name would make equal diffs differ."""
    given = values.get("invocation")
    invocation = given if isinstance(given, Mapping) else {}
    # Since 2.21 a result has no invocation, unless the user asks for it.
    places = [values, invocation.get("module_args") or invocation, arguments]
    paths = [diff.get("before_header"), *(place.get(name) for place in places for name in ("dest", "path"))]
    return next((masked(str(path)) for path in paths if path), "")


def omission_in(diff: Values) -> Omitted | None:
    before, after = as_text(diff.get("before")), as_text(diff.get("after"))
    if "src_binary" in diff or "dst_binary" in diff or "\0" in before or "\0" in after:
        return "binary"
    is_large = "src_larger" in diff or "dst_larger" in diff or max(len(before), len(after)) > MAX_FILE_CHARACTERS
    return "large" if is_large else None


def diffs_in(values: Values) -> list[Values]:
    """A plain string, as some network modules give, is taken for a diff that the module has prepared."""
    given = values.get("diff") or []
    diffs = given if isinstance(given, list) else [given]
    plain = "".join(diff.rstrip("\n") + "\n" for diff in diffs if isinstance(diff, str) and diff.strip())
    mappings: list[Values] = [diff for diff in diffs if isinstance(diff, Mapping)]
    return [*mappings, {"prepared": plain, "is_plain": True}] if plain else mappings


def texts_of(diff: Values) -> tuple[str, str, str]:
    return as_text(diff.get("before")), as_text(diff.get("after")), str(diff.get("prepared") or "")


def unified(before: str, after: str, prepared: str) -> str:
    return "".join(list(difflib.unified_diff(_lines(before), _lines(after)))[2:]) + prepared


def _attributes(diff: Values) -> str:
    """One line for a diff of nothing but a file's state, mode or owner."""
    before, after = diff.get("before"), diff.get("after")
    if not isinstance(before, Mapping) or not isinstance(after, Mapping):
        return ""
    names = [name for name in {**before, **after} if before.get(name) != after.get(name)]
    if not set(names) <= set(ATTRIBUTES):
        return ""
    return ", ".join(
        f"{name} {before.get(name, 'unset')} \u2192 {after.get(name)}" for name in ATTRIBUTES if name in names
    )


def as_text(side: object) -> str:
    if isinstance(side, (Mapping, list)):
        return json.dumps(side, indent=2, sort_keys=True, default=str, ensure_ascii=False) + "\n"
    if isinstance(side, bytes):
        return side.decode("utf-8", "replace")
    return "" if side is None else str(side)


def _lines(text: str) -> list[str]:
    *whole, last = text.split("\n")
    lines = [f"{line}\n" for line in whole]
    return [*lines, f"{last}\n\\ No newline at end of file\n"] if last else lines
