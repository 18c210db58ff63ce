"""Reads the source of every task of the run's playbooks, in place of running them."""

from __future__ import annotations

from ..events.channel import Channel
from ..events.types import RunDetails
from ..internals.executor import Executor
from ..internals.project import Project, describe_error
from ..internals.source_probe import check_source_reading
from .play import PlayReader
from .portable import Portable
from .report import Report
from .world import World


def send_source(channel: Channel, details: RunDetails) -> None:
    try:
        project = Project(Executor.find())
        check_source_reading(project)
    except Exception:
        channel.send({"event": "probe", "missing": ["source"]})
        return
    world = World(project, Portable(details))
    report = Report(world)
    try:
        for play in project.plays():
            PlayReader(world, play, report, details["answers"]).read()
    except Exception as error:
        channel.send({"event": "fault", "message": describe_error(error)})
        return
    channel.send(report.event)
