"""What a dynamic include could bring in."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..internals.plays import Play
from ..internals.rehearsal import Block, Rehearsal
from ..internals.tasks import Task
from ..preview.placeholders import placeholder, unknown_in, unknown_within
from ..preview.runner_files import RunnerFiles
from . import files
from .visit import Turn, Undecided, Visit

Steps = list["Block | Task"]


class Included(NamedTuple):
    key: str
    load: Callable[[], Steps]
    # What decides whether it is the one.
    choice: Undecided


def included_by(
    visit: Visit, turn: Turn, play: Play, ansible: Rehearsal, runner: RunnerFiles
) -> tuple[list[Included], str]:
    """With a placeholder if nothing was found, when it could have brought anything."""
    task, given = visit.task, turn.arguments
    if task.action == "include_role" and not unknown_within({**given, "apply": None}):
        key = f"{given.get('name', given.get('role'))} {given.get('tasks_from')} {task.uuid} {given} {turn.more}"
        return [Included(key, lambda: ansible.include_role(play, task, given, turn.more), ())], ""
    option = "file" if "file" in given else "cmd"
    name, folders = str(given.get(option, unknown_within(given))).strip(), ansible.folders_of_includes(task)
    paths, unknown = files.existing(visit.evaluator.candidates_for(name), folders), unknown_in(name)
    if not paths and not unknown and not runner.may_differ(name, visit.names.search_path):
        visit.report_missing(files.missing("file", name, visit.place_of(option), folders), option)
    chosen = (
        [path for path in paths if files.could_be_chosen(path, task.path.rpartition(":")[0])] if unknown else paths[:1]
    )
    found = [
        Included(
            f"{path} {task.uuid} {turn.more}",
            partial(ansible.include_file, play, task, path, turn.more),
            ((f"the include is {os.path.basename(path)}", f"{name} {path}"),) if unknown else (),
        )
        for path in chosen
    ]
    return found, "" if paths else unknown or placeholder("problem", "")
