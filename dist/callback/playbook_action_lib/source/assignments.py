"""What each step could set while the play runs."""

from __future__ import annotations

import os
from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from . import harmless
from .code import module_and_action
from .definitions import Assignment, Definition, placed_at
from .magic import HOST_NAMES
from .mentions import TABLES, meaning_of, strings_in
from .patterns import ANY, from_glob, may_equal
from .reads import read_of
from .steps import Step
from .targets import NOT_VARIABLES_OF_A_HOST, Target, has_targets

if TYPE_CHECKING:
    from .outline import Outline

GATHERED = ("ansible_", "facter_", "ohai_")


def assignments_of(step: Step, outline: Outline) -> Iterator[Assignment]:
    task = step.task
    hosts = None if outline.inheritance.may_be_on(step, "delegate_facts") else step.play.hosts
    result = Definition("result", step=step)
    yield from (Assignment(name, result, hosts) for name in [*task.registers, *_facts_that_are_results(step)])
    if task.module in ("setup", "gather_facts") or task.meta == "clear_facts":
        yield from (Assignment(prefix + ANY, Definition("gathered", step=step), hosts) for prefix in GATHERED)
    elif task.action == "set_fact" and not has_targets(step):
        yield from (Assignment(key, _fact(step, key), hosts) for key in task.arguments if key != "cacheable")
    elif not task.is_includer:
        yield from (Assignment(name, result, hosts, name == ANY) for name in _facts_of_its_module(step, outline))
    for target, some in outline.targets.get(step, {}).items():
        # With run_once or delegate_facts, any host of the play can get what one host has worked out.
        yield from _by_target(step, target, hosts if outline.hosts_acting_for_others(step) else some, outline)


def _facts_that_are_results(step: Step) -> Iterator[str]:
    yield from map(from_glob, harmless.FACTS_OF_MODULES.get(step.task.action, ()))
    # Local facts come from files that a task can write.
    if any("facts.d" in text or text.endswith(".fact") for text in strings_in(step.task.arguments)):
        yield "ansible_local"


def _facts_of_its_module(step: Step, outline: Outline) -> set[str]:
    """The names that its code or its arguments spell out. The user's own module, or a facts module, can set any."""
    task, collections = step.task, outline.inheritance.collections(step)
    returning = [each for each in module_and_action(task.full_action, collections) if each.fact_words]
    names = {word for each in returning for word in each.fact_words}
    if any(each.is_own for each in returning):
        names.update([ANY, *filter(str.isidentifier, strings_in(task.arguments))])
    is_for_facts = task.module.split("_")[-1] == "facts" and task.action not in harmless.FACTS_OF_MODULES
    return (names | {ANY} if is_for_facts else names) - {*TABLES, *HOST_NAMES}


def _fact(step: Step, key: str) -> Definition:
    value = step.task.arguments[key]
    read = read_of("variable", key, [meaning_of(value), step.task.arguments.get("cacheable")], step.task.file)
    return Definition("fact", ANY if key in ("args", "cmd") else value, read, step)


def _by_target(step: Step, target: Target, hosts: Container[str] | None, outline: Outline) -> Iterator[Assignment]:
    values, name = outline.values, target.name
    if target.kind == "fact" and name != "cacheable":
        is_packed = target.detail in ("args", "cmd")
        yield Assignment(name, Definition("result", step=step) if is_packed else _fact(step, str(target.detail)), hosts)
    elif target.kind == "unbounded":
        yield Assignment(ANY, Definition("result", step=step), hosts, is_for_new_names=True)
    elif target.kind == "variables":
        variables, place = values.in_file(name), outline.files.place_of(name)
        for key, value in ({str(target.detail): variables} if target.detail else variables).items():
            yield Assignment(key, placed_at(place, values.written(key, value, name), step), hosts)
    elif target.kind == "host":
        for key in step.task.arguments.keys() - {*NOT_VARIABLES_OF_A_HOST, "args"}:
            yield Assignment(key, _fact(step, key), outline.members_of(step, target))
    elif target.kind == "group":
        for group in _groups_like(name, step, outline):
            for key, value in outline.project.variables.of_group(group, step.play.folder).items():
                written = values.written(key, value, outline.project.variables.file_of(key, value))
                yield Assignment(key, placed_at(group, written, step), outline.members_of(step, target))


def _groups_like(pattern: str, step: Step, outline: Outline) -> list[str]:
    """The matching groups and their ancestors. A group that so far has only a file in group_vars counts too."""
    source = outline.project.variables
    files = [os.path.basename(path) for path in outline.variable_files("group_vars", step.play)]
    names = sorted({*source.groups(), *files, *(os.path.splitext(name)[0] for name in files)})
    found = (each for name in names if may_equal(name, pattern) for each in source.group_with_ancestors(name))
    return [name for name in dict.fromkeys(found) if name != "all"]
