"""check_errors: continue. A host that has a change pending goes on after a failure that the change may explain."""

from __future__ import annotations

import re

from ..events.types import PreviewEvent
from ..internals.results import TaskResult
from ..internals.tasks import Task

# No change on a host could put these right.
MISTAKE = re.compile(
    r"is undefined|has no attribute|undefined variable|has no element|template error|templating|No filter named"
    r"|Syntax error in|Unsupported parameters|missing required arguments|must be one of|mutually exclusive"
    r"|of the following (is required|are missing)|required together|unable to convert|Invalid options|is required"
    r"|are required|has extra params|on the Ansible Controller|Error while resolving|Conditionals must",
    re.I,
)
# Worded like a missing argument, but an earlier task may install it.
MISSING_SOFTWARE = re.compile(
    r"Failed to import the required Python library.*|\b(module|library|package|binary|bindings)s? (is|are) required",
    re.I,
)
MISSING_PART = re.compile(r"has no (attribute|element)")


class CheckErrors:
    def __init__(self) -> None:
        # For each host with a change pending: the registered names whose results check mode has left incomplete.
        self._pending: dict[str, set[str]] = {}
        self._written: dict[str, object] = {}
        self._going_on: set[str] = set()

    def note(self, preview: PreviewEvent, task: Task) -> None:
        if preview["kind"] in ("change", "unchecked"):
            self._pending.setdefault(preview["host"], set())
        if preview["host"] in self._pending:
            self._pending[preview["host"]].update(task.registers)

    def before(self, task: Task, host: str) -> None:
        written = self._written.setdefault(task.uuid, task.set_ignore_errors(True))
        # What an include ignores, all of its tasks would.
        if host in self._pending and not written and not task.action.startswith("include"):
            self._going_on.add(host)
        else:
            self._going_on.discard(host)
            task.set_ignore_errors(written)

    def is_mistake(self, result: TaskResult, failed_items: list[TaskResult]) -> bool:
        """Whether Ansible went on only because it was told to here, after a failure that has to stay one."""
        if result.host not in self._going_on or result.status != "failed":
            return False
        text = " ".join(str(each.uncensored_values().get("msg")) for each in [result, *failed_items])
        text = MISSING_SOFTWARE.sub("", text)
        names = self._pending[result.host]
        reads_a_result = any(re.search(rf"\b{re.escape(name)}\b", result.task.written_text) for name in names)
        return bool(MISTAKE.search(text)) and not (reads_a_result and MISSING_PART.search(text))
