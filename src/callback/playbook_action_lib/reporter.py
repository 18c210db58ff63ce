"""Turns Ansible's callbacks into events. It reports, and leaves every judgement to the action."""

from __future__ import annotations

import time
from typing import Any

from ansible.release import __version__

from . import results
from .channel import Channel
from .counts import CHANGED, Counts, outcome_of, row_of
from .custom_stats import CustomStats
from .diffs import diffs_of
from .executor import Executor, apply_poll_interval, find_executor
from .printed_warnings import PrintedWarnings
from .prompts import Prompts


class Reporter:
    def __init__(self, channel_path: str) -> None:
        self._channel = Channel(channel_path)
        self._send = self._channel.send
        self._send("hello", version=__version__)
        apply_poll_interval()
        self._prompts = Prompts(self._channel)
        self._warnings = PrintedWarnings(self._channel)
        self._custom_stats = CustomStats()
        self._executor: Executor | None = None
        self._counts = Counts(None)
        self._playbooks_started = 0
        self._upcoming_plays: list[Any] = []
        self._play_uuid: str | None = None
        self._held: dict[str, list[str]] = {}
        self._task_count = 0
        self._ids_by_uuid: dict[str, int] = {}
        self._ids_by_place: dict[tuple[str, str], int] = {}
        self._in_no_log_task = False
        self._failed_items: dict[str, list[Any]] = {}

    def fault(self, during: str, error: Exception) -> None:
        # The error's text could quote a no_log value.
        self._send("fault", message=f"{type(error).__name__} in {during}")

    def playbook_started(self, playbook: Any) -> None:
        self._playbooks_started += 1
        self._play_uuid = None
        if self._playbooks_started == 1:
            self._attach()
        self._warnings.settle(no_log=False)
        self._upcoming_plays = list(playbook.get_plays())
        if self._executor:
            self._send("upcoming", plays=[self._executor.upcoming(play, render=False) for play in self._upcoming_plays])

    def _attach(self) -> None:
        try:
            self._executor = find_executor()
        finally:
            if not self._executor:
                self._send("degraded")
        if self._executor:
            self._counts = Counts(self._executor.stats)
            self._custom_stats.watch(self._executor.stats)

    def variable_prompted(self, name: str, private: Any, default: Any) -> None:
        self._prompts.expect_variable(str(name), bool(private), default is not None)

    def batch_started(self, play: Any) -> None:
        """Ansible announces a play once for each `serial` batch."""
        self._send_held()
        if play._uuid != self._play_uuid:
            self._play_started(play)
        if self._executor:
            self._send("batch", hosts=self._executor.hosts(play.hosts))

    def _play_started(self, play: Any) -> None:
        self._play_uuid = play._uuid
        self._upcoming_plays = self._upcoming_plays[1:]
        self._ids_by_uuid, self._ids_by_place = {}, {}
        hosts: list[str] = []
        outside: list[str] = []
        if self._executor:
            hosts = self._executor.hosts(play.hosts, ignore_restrictions=True)
            if not hosts:
                outside = self._executor.hosts(play.hosts, ignore_restrictions=True, ignore_limits=True)
        self._send("play", time=time.time(), name=str(play.get_name()), hosts=hosts, outsideLimit=outside)

    def _send_held(self) -> None:
        held = self._executor.held() if self._executor else {}
        if held != self._held:
            self._held = held
            self._send("held", **held)

    def batch_abandoned(self) -> None:
        self._send("abandoned")

    def task_started(self, task: Any) -> None:
        if self._channel.stop_requested():
            # 2.19 can outlive the signal, and would deploy on.
            raise KeyboardInterrupt
        self._warnings.settle(self._in_no_log_task)
        self._in_no_log_task = results.may_be_no_log(task)
        self._send("begin", time=time.time(), task=self._id_of(task))
        if results.clears_errors(task):
            self._send("clearing")

    def _id_of(self, task: Any) -> int:
        """One id for a task in a play, though each batch and each include makes a new copy of it."""
        if task._uuid not in self._ids_by_uuid:
            place = path, name = str(task.get_path() or ""), results.name_of(task)
            if place not in self._ids_by_place:
                task_id = self._ids_by_place[place] = self._task_count
                self._task_count += 1
                role, pause = results.role_of(task), results.pause_kind(task)
                self._send("task", id=task_id, name=name, role=role, path=path, pause=pause)
            self._ids_by_uuid[task._uuid] = self._ids_by_place[place]
        return self._ids_by_uuid[task._uuid]

    def host_started(self, host: Any, task: Any) -> None:
        self._send("start", task=self._id_of(task), host=str(host.get_name()))

    def file_included(self, included_file: Any) -> None:
        """An include is counted when its file loads, after its result."""
        for host in included_file._hosts if self._counts.is_live else ():
            self._send("counts", host=str(host.name), counts=self._counts.read(str(host.name)))

    def progressed(self, result: Any) -> None:
        self._settle_no_log(result)
        self._send("alive")

    def item_failed(self, result: Any) -> None:
        """Kept here, because the stdout callback deletes the items from the task's own result."""
        items = self._failed_items.setdefault(results.host_of(result), [])
        if len(items) < results.MAX_FAILED_ITEMS:
            items.append(results.values_of(result))
        self.progressed(result)

    def file_changed(self, result: Any) -> None:
        task, host = self._id_of(results.task_of(result)), results.host_of(result)
        for diff in diffs_of(results.values_of(result)):
            self._send("diff", task=task, host=host, **diff)

    def host_finished(self, result: Any, status: str, ignore_errors: bool = False) -> None:
        task, host = results.task_of(result), results.host_of(result)
        place = {"task": self._id_of(task), "host": host}
        failed_items = self._failed_items.pop(host, [])
        before = self._counts.last(host)
        after = self._count(result, status, ignore_errors)
        event: dict[str, Any] = {"time": time.time(), "counts": after, **place}
        if status == "skipped":
            event["skipped"] = True
        elif status != "ok":
            self._held = {}  # Sent again even if unchanged, since this failure may be cleared by then.
            event["failure"] = {"kind": status, "outcome": outcome_of(before, after)}
            event["failure"].update(self._describe_failure(result, failed_items))
        self._send("result", **event)
        self._settle_no_log(result)
        if after[CHANGED] > before[CHANGED] and task.diff and results.is_censored(results.values_of(result)):
            self._send("diff", path="", text="", omitted="no_log", **place)

    def _count(self, result: Any, status: str, ignore_errors: bool) -> list[int]:
        host = results.host_of(result)
        if self._counts.is_live:
            return self._counts.read(host)
        task, changed = results.task_of(result), bool(results.values_of(result).get("changed"))
        ignored = bool(task.ignore_unreachable if status == "unreachable" else ignore_errors)
        return self._counts.estimate(host, status, changed, ignored, results.is_rescuable(task))

    def _describe_failure(self, result: Any, failed_items: list[Any]) -> dict[str, Any]:
        """The failure is reported even if its details cannot be read."""
        try:
            details = results.describe_failure(results.values_of(result), failed_items)
            return {"rescuable": results.is_rescuable(results.task_of(result)), **details}
        except Exception as error:
            self.fault("describe_failure", error)
            return {"rescuable": False, "noLog": False, "message": "", "stderr": "", "rc": None}

    def _settle_no_log(self, result: Any) -> None:
        """Ansible's no_log covers neither set_stats values nor, since 2.19, warnings."""
        if self._warnings.waiting or self._custom_stats.just_set:
            no_log = results.is_censored(results.values_of(result))
            self._warnings.settle(no_log or self._in_no_log_task)
            self._custom_stats.settle(no_log)

    def playbook_ended(self, stats: Any) -> None:
        self._warnings.settle(self._in_no_log_task)
        self._in_no_log_task = False
        if self._executor:
            self._send_held()
            plays = [self._executor.upcoming(play, render=True) for play in self._upcoming_plays]
            if any(self._held.values()):
                plays += self._executor.upcoming_playbooks(self._playbooks_started)
            self._send("upcoming", plays=plays)
        self._send(
            "stats",
            hosts=[[str(host), row_of(stats, host)] for host in stats.processed],
            custom=self._custom_stats.values(stats),
            aggregated=sorted(self._custom_stats.aggregated),
        )
