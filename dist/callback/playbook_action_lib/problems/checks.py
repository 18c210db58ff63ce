"""The mistakes that a task can have once its arguments are rendered."""

from __future__ import annotations

import shlex
from collections.abc import Mapping

from ..internals import keywords
from ..internals.handlers import Handlers
from ..internals.origins import place_of
from ..internals.rehearsal import Rehearsal
from ..internals.tasks import listed
from ..preview.placeholders import placeholder, unknown_in, unknown_within
from ..preview.runner_files import RunnerFiles
from ..source.code import changes_no_host
from . import files
from .arguments import by_spec, refusals_of
from .findings import Mistake
from .visit import Visit

Arguments = Mapping[str, object]
SENDS = {
    "copy": "src",
    "unarchive": "src",
    "script": "cmd",
    "template": "src",
    "win_template": "src",
    "win_copy": "src",
}


def check_arguments(visit: Visit, given: Arguments) -> None:
    for refusal in refusals_of(visit.task, given):
        mistake = Mistake("arguments", refusal.message, visit.task.path, refusal.word, lambda: refusal.others)  # noqa: B023
        written = str(visit.written.get(refusal.word, ""))
        may_be_omitted = "omit" in written and bool(unknown_in(given.get(refusal.word)))
        is_of_a_name = " option `" in refusal.message
        if not may_be_omitted:
            visit.report(mistake, is_possible=bool(visit.task.conditions("failed_when")), reads_values=not is_of_a_name)


def file_sent_by(visit: Visit, given: Arguments, ansible: Rehearsal) -> tuple[str, str, str | None]:
    """The option that names a file of the runner's, that name, and where it is. No option if there is no known name."""
    action = visit.task.action.split(".")[-1]
    option, kind = SENDS.get(action, ""), "templates" if action.endswith("template") else "files"
    name, is_remote = given.get(option), given.get("remote_src", not keywords.is_true(given.get("copy", True)))
    if not isinstance(name, str) or unknown_in(name) or unknown_in(is_remote) or keywords.is_true(is_remote):
        return "", "", None
    name = next(iter(shlex.split(name, posix=False)), "").strip("'\"") if action == "script" else name
    return option, name, ansible.templating.find(visit.names.search_path, kind, name)


def check_file(visit: Visit, given: Arguments, ansible: Rehearsal, runner: RunnerFiles) -> None:
    option, name, path = file_sent_by(visit, given, ansible)
    is_template = visit.task.action.endswith("template")
    kind, search_path = "templates" if is_template else "files", visit.names.search_path
    if not option:
        return
    if path and is_template:
        visit.evaluator.file(path, given, visit.names)
    elif not path and runner.may_differ(name, search_path):
        visit.names.note(placeholder("lookup", name))
    elif not path:
        mistake = files.missing(
            "template" if is_template else "file", name, visit.place_of(option), files.folders_for(search_path, kind)
        )
        visit.report_missing(mistake, option, is_possible=runner.may_be_any and not is_template)


def check_own_checks(visit: Visit, given: Arguments) -> None:
    task = visit.task
    if (
        task.action == "fail"
        and visit.is_sure
        and not visit.is_handled
        and not task.is_handler
        and not task.conditions("failed_when")
    ):
        said = "" if unknown_within(given.get("msg")) or "msg" not in given else f": {given['msg']}"
        visit.report(Mistake("check", f"This `fail` is always reached{said}", task.path), reads_values=False)
    if task.action == "assert":
        that = given.get("that")
        that = visit.value(that) if isinstance(that, str) and that.strip().startswith("{{") else that
        for condition in [] if unknown_in(that) or task.conditions("failed_when") else listed(that):
            # One that is plainly false is a way to write `fail`.
            is_meant = str(condition).lower() == "false" and not visit.is_sure
            if visit.holds(condition) is False and not is_meant:
                place = place_of(condition) or task.path
                visit.report(Mistake("check", f"The assertion `{condition}` is false", place))
                break
    if task.action == "validate_argument_spec":
        _check_role_arguments(visit, given)


def _check_role_arguments(visit: Visit, given: Arguments) -> None:
    spec, provided, names = visit.value(given.get("argument_spec")), given.get("provided_arguments"), visit.names
    names.faults.clear()
    if not isinstance(spec, Mapping) or unknown_within(spec):
        return
    stand_ins = {name: names.stand_in(name, name in names.variables) for name in spec}
    values = {
        name: stand_ins[name] or visit.value(names.variables[name])
        for name in spec
        if stand_ins[name] or name in names.variables
    }
    for name in spec:
        names.stand_in(name, name in names.variables)
    values.update(provided if isinstance(provided, Mapping) else {})
    for refusal in by_spec(f"The role {visit.task.role}".strip(), {"argument_spec": spec}, values, True, True):
        place = visit.task.path or visit.place_of("argument_spec") or place_of(given.get("argument_spec"))
        visit.report(Mistake("arguments", refusal.message, place, refusal.word, lambda: refusal.others))  # noqa: B023


def may_change(visit: Visit) -> bool:
    task = visit.task
    conditions = task.conditions("changed_when")
    if conditions:
        return not any(each.lower() in ("false", "no") for each in conditions)
    return not changes_no_host(task.full_action, task.collections)


def check_notify(visit: Visit, handlers: Handlers, may_lack_handlers: bool) -> list[str]:
    """Returns the uuids of the handlers that it notifies."""
    found, written = [], visit.task.keyword("notify")
    for topic in listed(visit.value(written)):
        answering = [] if unknown_in(topic) else handlers.answering([topic])
        found += [each.uuid for each in answering]
        is_unknown = may_lack_handlers or unknown_in(topic) or any("{" in each.called for each in handlers.all())
        if not answering and not is_unknown and keywords.fails_on_missing_handler():
            names = [name for each in handlers.all() for name in (each.called, *each.listens)]
            place = place_of(next(iter(listed(written)), None)) or visit.task.path
            mistake = Mistake("handler", f"No handler answers to `{topic}`", place, str(topic), names.copy)
            visit.report(mistake, bool(visit.task.conditions("changed_when")), reads_values="{" in str(written))
    return found
