"""Reads the source of every task of the run's playbooks, in place of running them."""

from __future__ import annotations

import gc

from ..events.channel import Channel
from ..events.types import SourceRequest
from ..internals.executor import Executor
from ..internals.project import Project, describe_error
from ..internals.source_probe import check_source_reading
from .code import plugin_of
from .mentions import is_template
from .outline import Outline
from .report import Describe, Report


def send_source(channel: Channel, request: SourceRequest, describe: Describe) -> None:
    try:
        project = Project(Executor.find())
        check_source_reading(project)
    except Exception:
        channel.send({"event": "probe", "missing": ["source"]})
        return
    # Nearly all that is made from here on lasts until the process ends.
    gc.disable()
    try:
        outline = Outline(project, request)
        if _may_not_load(outline):
            project.load_as_a_run_would()
        event = Report(outline, describe).event()
    except Exception as error:
        channel.send({"event": "fault", "message": describe_error(error)})
        return
    channel.send(event)


def _may_not_load(outline: Outline) -> bool:
    """Whether a role, a file or a module seems to be missing that Ansible wants before the first task."""
    steps = (step for steps in outline.links.steps.values() for step in steps if not step.context.is_dynamic)
    named = (
        step for step in steps if not (step.task.is_static or step.task.is_includer or is_template(step.task.action))
    )
    return bool(outline.unloadable_imports) or not all(
        any(
            plugin_of(kind, step.task.full_action, outline.inheritance.collections(step)).exists
            for kind in ("module", "action")
        )
        for step in named
    )
