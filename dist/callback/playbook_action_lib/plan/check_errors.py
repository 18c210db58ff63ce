"""check_errors: continue. A host that has a change pending goes on after a failure that the change may explain."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..events.types import PreviewEvent, PreviewSettings
from ..internals import options
from ..internals.results import TaskResult
from ..internals.skipping import skip_key_of
from ..internals.tasks import Task

# No change on a host could put these right.
MISTAKE = re.compile(
    r"No filter named|No test named|Syntax error in|template error|Unsupported parameters|missing required arguments"
    r"|mutually exclusive|of the following (is required|are missing)|required together|Invalid options|is required"
    r"|are required|has extra params",
    re.I,
)
# Nor these, unless the task reads a result that check mode has left incomplete.
BAD_VALUE = re.compile(
    r"is undefined|has no attribute|undefined variable|has no element|templating|must be one of|unable to convert"
    r"|on the Ansible Controller|Error while resolving|Conditionals must",
    re.I,
)
UNDEFINED_NAME = re.compile(r"'(\w+)' is undefined")
# Worded like a missing argument, but an earlier task may install it.
MISSING_SOFTWARE = re.compile(
    r"Failed to import the required Python library.*|\b(module|library|package|binary|bindings)s? (is|are) required",
    re.I,
)


def check_errors_for(settings: PreviewSettings | None) -> CheckErrors | None:
    return CheckErrors(settings["givers"], settings["continueOnErrors"]) if settings and options.check() else None


class CheckErrors:
    """If it is off, it changes nothing, and only tells where it would have helped."""

    def __init__(self, givers: Mapping[str, list[str]], is_on: bool = True) -> None:
        self._is_on = is_on
        self._givers = givers
        # For each host with a change pending: the tasks whose results check mode has left incomplete.
        self._pending: dict[str, set[str]] = {}
        # What set_fact was to set on such hosts, and may not have.
        self._facts: set[str] = set()
        self._written: dict[str, object] = {}
        self._going_on: set[str] = set()

    def note(self, result: TaskResult, preview: PreviewEvent | None) -> None:
        task, host = result.task, result.host
        if preview and preview["kind"] in ("change", "unchecked"):
            self._pending.setdefault(host, set())
        if host in self._pending and (preview or task.registers):
            self._pending[host].add(skip_key_of(task))
        if self._is_on and task.is_include and host in self._going_on:
            # What an include ignores, all of its tasks would.
            task.set_ignore_errors(self._written[task.uuid])

    def before(self, task: Task, host: str) -> None:
        written = self._written.setdefault(task.uuid, task.keyword("ignore_errors"))
        if host in self._pending and task.action == "set_fact":
            self._facts.update(task.args)
        if host in self._pending and not written and (not task.is_include or self._reads_incomplete(task, host)):
            self._going_on.add(host)
        else:
            self._going_on.discard(host)
        if self._is_on:
            task.set_ignore_errors(host in self._going_on or written)

    def goes_on_after(self, result: TaskResult) -> bool:
        """Whether it failed, and Ansible went on only because it was told to here."""
        return self._is_on and self._failed_with_a_change_pending(result)

    def is_mistake(self, result: TaskResult, failed_items: list[TaskResult]) -> bool:
        """Whether such a failure has to stay one."""
        return self.goes_on_after(result) and self._cannot_be_put_right(result, failed_items)

    def would_help(self, result: TaskResult, failed_items: list[TaskResult]) -> bool:
        is_candidate = not self._is_on and self._failed_with_a_change_pending(result)
        return is_candidate and not self._cannot_be_put_right(result, failed_items)

    def _failed_with_a_change_pending(self, result: TaskResult) -> bool:
        return result.host in self._going_on and result.status == "failed"

    def _cannot_be_put_right(self, result: TaskResult, failed_items: list[TaskResult]) -> bool:
        text = " ".join(str(each.uncensored_values().get("msg")) for each in [result, *failed_items])
        text = MISSING_SOFTWARE.sub("", text)
        if MISTAKE.search(text) or not self._facts.issuperset(UNDEFINED_NAME.findall(text)):
            return True
        return bool(BAD_VALUE.search(text)) and not self._reads_incomplete(result.task, result.host)

    def _reads_incomplete(self, task: Task, host: str) -> bool:
        return not self._pending[host].isdisjoint(self._givers.get(skip_key_of(task), ()))
