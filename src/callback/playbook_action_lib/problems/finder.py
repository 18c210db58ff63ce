"""Looks for problems in the run's playbooks, in place of running them."""

from __future__ import annotations

import os
import time

from ..events.channel import Channel
from ..events.types import ProblemsRequest
from ..internals import processes, vault
from ..internals.executor import Executor
from ..internals.project import describe_error
from ..internals.rehearsal import Rehearsal
from ..preview.placeholders import placeholder
from .walker import Walker


def send_problems(channel: Channel, request: ProblemsRequest, playbooks: list[str]) -> None:
    last = [time.monotonic()]

    def progress() -> None:
        if time.monotonic() > last[0] + 1:
            last[0] = time.monotonic()
            channel.send({"event": "alive"})

    try:
        executor = Executor.find()
        vault.stand_in_for_locked_texts(placeholder("vault", ""))
        walker = Walker(executor, Rehearsal(executor, playbooks), request["root"], progress)
        walker.walk()
        channel.send(walker.findings.event())
    except Exception as error:
        channel.send({"event": "unchecked", "why": describe_error(error)})


def send_problems_aside(channel: Channel, request: ProblemsRequest, playbooks: list[str]) -> None:
    """In a process of its own, since it leaves Ansible unfit for reading the source."""
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        send_problems(channel, request, playbooks)
    finally:
        processes.end_at_once()
