"""The least that the plugin reports. It needs none of Ansible's internals."""

from __future__ import annotations

import time
from collections.abc import Iterable

from ..internals.frames import type_and_place_of
from ..internals.plays import Play
from ..internals.results import TaskResult
from ..internals.stats import Stats
from ..internals.tasks import Task
from ..prompts.announcer import PromptAnnouncer
from .channel import Channel
from .custom_stats import plain_report
from .types import CustomStatsReport


class RecapReporter:
    """Sends the plays and the final stats, and no message or diff, so no_log holds without the internals."""

    def __init__(self, channel: Channel, prompts: PromptAnnouncer) -> None:
        self._channel = channel
        self._send = channel.send
        self._prompts = prompts
        self._saw_no_log = False

    def fault(self, error: Exception) -> None:
        self._send({"event": "fault", "message": type_and_place_of(error)})

    def variable_prompted(self, name: str, hidden: bool, has_default: bool) -> None:
        self._prompts.expect_variable(name, hidden, has_default)

    def batch_started(self, play: Play) -> None:
        self._send_play(play.name, "", [], [], [])

    def _send_play(self, name: str, written: str, hosts: list[str], outside: list[str], passed_on: list[str]) -> None:
        self._send(
            {
                "event": "play",
                "time": time.time(),
                "name": name,
                "written": written,
                "hosts": hosts,
                "outsideLimit": outside,
                "passedOn": passed_on,
            }
        )

    def task_started(self, task: Task) -> None:
        if self._channel.stop_requested():
            # ansible-core 2.19 can outlive the signal, and would go on to deploy.
            raise KeyboardInterrupt
        self._saw_no_log |= task.may_be_no_log

    def playbook_ended(self, stats: Stats) -> None:
        # Which task set which value is not known here.
        self._send_stats(stats, plain_report(stats, lambda _: self._saw_no_log))

    def _send_stats(self, stats: Stats, custom: CustomStatsReport) -> None:
        self._send(
            {"event": "stats", "hosts": [(host, stats.counts(host)) for host in stats.hosts()], "custom": custom}
        )

    def progressed(self, result: TaskResult) -> None:
        self._send({"event": "alive"})

    def playbook_started(self, plays: list[Play]) -> None: ...
    def batch_abandoned(self) -> None: ...
    def host_started(self, host: str, task: Task) -> None: ...
    def handler_notified(self, handler: Task, host: str) -> None: ...
    def file_included(self, hosts: Iterable[str]) -> None: ...
    def item_finished(self, result: TaskResult) -> None: ...
    def file_changed(self, result: TaskResult) -> None: ...
    def host_finished(self, result: TaskResult) -> None: ...
