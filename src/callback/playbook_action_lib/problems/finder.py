"""Looks for problems in the run's playbooks, in place of running them."""

from __future__ import annotations

import os

from ..events.channel import Channel
from ..events.types import ProblemsRequest
from ..internals import processes, vault
from ..internals.executor import Executor
from ..internals.project import describe_error
from ..internals.rehearsal import Rehearsal
from ..preview.evaluator import Evaluator
from ..preview.hooks import Hooks
from ..preview.placeholders import placeholder
from .hosts import Hosts
from .walker import Walker


def send_problems(channel: Channel, request: ProblemsRequest, playbooks: list[str]) -> None:
    try:
        executor = Executor.find()
        vault.stand_in_for_locked_texts(placeholder("vault", ""))
        ansible = Rehearsal(executor, playbooks)
        evaluator, hosts = Evaluator(ansible.templating, Hooks()), Hosts(ansible, request["root"])
        walker = Walker(executor, ansible, evaluator, hosts, channel.show_life)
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
