"""Ansible's own reading of one play, task or role entry, with nothing else loaded."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from ansible.errors import AnsibleError

from ansible import context

from .plays import Play

ParseError = AnsibleError
SECTIONS = ("pre_tasks", "roles", "tasks", "post_tasks", "handlers")


class Role(NamedTuple):
    name: str
    folder: str
    collection: str


class WrittenPlay(NamedTuple):
    name: str
    written_name: str
    written_hosts: str
    # As `file:line`.
    path: str
    # The folder of its playbook, and the position of that among the run's.
    folder: str
    playbook: int
    # With the `when` of each import_playbook that leads to it.
    keywords: dict[str, object]
    tags: list[str]
    collections: list[str]
    variables: Mapping[str, object]
    variable_files: list[object]
    prompts: list[object]
    sections: dict[str, object]


def written_play(play: Play, folder: str, playbook: int) -> WrittenPlay:
    """For a play that was loaded by `Project.plays`, whose only block has just the conditions of its imports."""
    raw = play.raw
    keywords = {str(name): value for name, value in raw._ds.items() if name not in (*SECTIONS, "vars")}
    keywords["when"] = list(raw.pre_tasks[0].when)
    return WrittenPlay(
        *(play.name, play.written_name, play.written_hosts, play.path, folder, playbook, keywords),
        [str(tag) for tag in raw.tags],
        [str(name) for name in raw.collections or ()],
        raw.vars,
        list(raw.get_vars_files()),
        list(raw.vars_prompt or ()),
        {name: raw._ds.get(name) for name in SECTIONS},
    )


def split_task(written: Mapping[str, object]) -> tuple[str, dict[str, object], dict[str, object]]:
    """Its action, arguments and keywords. A free-form argument is under `cmd`, and a template for them all `args`."""
    from ansible.parsing.mod_args import ModuleArgsParser

    action, arguments, _ = ModuleArgsParser(task_ds=written).parse(skip_action_validation=True)
    names = {"_raw_params": "cmd", "_variable_params": "args"}
    keywords = {name: value for name, value in written.items() if name not in (action, "action", "args")}
    if keywords.pop("local_action", None):
        keywords["delegate_to"] = "localhost"
    return str(action), {names.get(name, name): value for name, value in arguments.items()}, keywords


def split_role_entry(written: Any) -> tuple[object, dict[str, object], dict[str, object]]:
    """The role's name, the keywords and the parameters."""
    from ansible.playbook.role.include import RoleInclude
    from ansible.playbook.role.requirement import RoleRequirement

    if not isinstance(written, Mapping):
        return written, {}, {}
    name = written.get("role") or written.get("name") or RoleRequirement.role_yaml_parse(dict(written))["name"]
    rest = {key: value for key, value in written.items() if key != "role"}
    keywords = {key: value for key, value in rest.items() if key in RoleInclude.fattributes}
    return name, keywords, {key: value for key, value in rest.items() if key not in keywords}


@functools.cache
def is_selected(tags: frozenset[str]) -> bool:
    """By --tags and --skip-tags."""
    from ansible.playbook.block import Block
    from ansible.playbook.play import Play as AnsiblePlay
    from ansible.playbook.task import Task

    task = Task(block=Block(play=AnsiblePlay()))
    task.tags = list(tags)
    return bool(task.evaluate_tags(set(context.CLIARGS.get("tags") or ["all"]), set(context.CLIARGS["skip_tags"]), {}))
