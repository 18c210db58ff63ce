"""Says why a task failed, from wherever its module or Ansible put the reason."""

from __future__ import annotations

from ..internals.results import TaskResult, Values
from ..internals.tasks import Task
from .channel import long_text
from .json_values import as_line
from .module_output import commands_in, errors_in, powershell_streams
from .types import FailureReport

# What Ansible says when a module gave no reason.
NO_REASON = ("Unknown error.", "Action failed.", "Task failed: Action failed: Unknown error.")


def add_details(report: FailureReport, result: TaskResult, failed_items: list[TaskResult]) -> None:
    task, values = result.task, result.values
    report["guarding"], report["rescuing"] = task.blocks()
    report["address"] = result.address
    if any(each.is_censored for each in [result, *failed_items]):
        report["noLog"] = True
        return
    lines = [_reason(values) if failed_items else _message(task, values)]
    lines += [f"item {as_line(item.item_label)}: {_message(task, item.values)}" for item in failed_items]
    first = failed_items[0].values if failed_items else values
    source = {**powershell_streams(first), **first}
    # Over SSH with a terminal, and in many scripts, the error is on stdout.
    streams = [
        as_line(source[name]) for name in ("stderr", "module_stdout", "module_stderr", "stdout") if source.get(name)
    ]
    rc = source.get("rc")
    report["message"] = long_text("\n".join(lines))
    report["stderr"] = long_text(streams[0] if streams else "")
    report["stdout"] = long_text(as_line(source.get("stdout")) if source.get("stderr") else "")
    report["rc"] = rc if isinstance(rc, int) else None


def _reason(values: Values) -> str:
    reason = as_line(values.get("msg") or values.get("reason"))
    # include_vars has a key of its own.
    return reason if reason and reason not in NO_REASON else as_line(values.get("message"))


def _message(task: Task, values: Values) -> str:
    reason = _reason(values)
    errors = errors_in(values)
    facts = ["" if errors in reason else errors, *_conditions(task, values, reason), *_module_facts(task, values)]
    return "\n".join(filter(None, [reason, *facts]))


def _conditions(task: Task, values: Values, reason: str) -> list[str]:
    """A condition's result is true or false, or the error that evaluating it gave."""
    errors = [
        f"{name} is itself an error: {error}"
        for name, key in (("changed_when", "changed_when_result"), ("failed_when", "failed_when_result"))
        if isinstance(error := values.get(key), str) and error not in reason
    ]
    if errors:
        return errors
    if values.get("failed_when_result") is True:
        return [f"The failed_when condition was met: {_joined(task, 'failed_when')}"]
    attempts = values.get("attempts")
    if not isinstance(attempts, int):
        return []
    until = f" Until: {_joined(task, 'until')}" if task.conditions("until") else ""
    return [f"Gave up after {attempts} attempt{'' if attempts == 1 else 's'}.{until}"]


def _joined(task: Task, keyword: str) -> str:
    return " and ".join(task.conditions(keyword))


def _module_facts(task: Task, values: Values) -> list[str]:
    action = task.action
    never_began = action in ("command", "shell") and not values.get("start")
    facts = {
        "Condition": values.get("assertion") if action == "assert" else None,
        "Template": task.args.get("src") if action == "template" else None,
        "Command": values.get("cmd") if never_began else None,
        "Response": values.get("response") if action == "get_url" else None,
        "Body": (values.get("content") or values.get("json")) if action == "uri" else None,
        "Commands": commands_in(values) if values.get("commands") or isinstance(values.get("updates"), list) else None,
        "Failures": values.get("failures") if action in ("dnf", "dnf5", "yum", "package") else None,
    }
    return [f"{label}: {as_line(value)}" for label, value in facts.items() if value not in (None, "", [])]
