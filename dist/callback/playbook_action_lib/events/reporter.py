"""Turns Ansible's callbacks into events. It reports, and leaves every judgement to the action."""

from __future__ import annotations

import time
from collections.abc import Iterable
from functools import partial

from ..handlers.owed import OwedHandlers
from ..internals.executor import Executor
from ..internals.plays import Play
from ..internals.results import TaskResult
from ..internals.stats import Stats
from ..internals.tasks import Task
from ..narrow.narrower import Narrower
from ..plan.check_errors import check_errors_for
from ..plan.previews import Previews
from ..prompts.announcer import PromptAnnouncer
from ..secrets.watch import SecretWatch
from ..source.portable import Portable
from .changes import changed_before_failing
from .channel import Channel
from .counts import LiveCounts, outcome_of
from .custom_stats import CustomStats
from .diffs import diffs_of, stand_in_for_diff
from .failures import add_details
from .hosts import PlayHosts
from .loops import Loop
from .printed_warnings import PrintedWarnings
from .recap_reporter import RecapReporter
from .task_ids import TaskIds
from .types import FailureReport, Outcome, PluginSettings, ResultEvent
from .unmatched import Unmatched


class Reporter(RecapReporter):
    """Follows each task on each host."""

    def __init__(
        self,
        channel: Channel,
        prompts: PromptAnnouncer,
        secrets: SecretWatch,
        executor: Executor,
        settings: PluginSettings,
        narrower: Narrower,
    ) -> None:
        super().__init__(channel, prompts)
        self._secrets = secrets
        self._executor = executor
        self._narrower = narrower
        if narrowed := settings["narrowed"]:
            executor.inventory.note_idle(frozenset(narrowed["idle"]))
        previews = settings["previews"]
        self._previews = Previews(previews, Portable(previews["details"])) if previews else None
        self._check_errors = check_errors_for(previews)
        self._warnings = PrintedWarnings(channel)
        self._custom_stats = CustomStats(executor.stats)
        self._counts = LiveCounts(executor.stats)
        self._hosts = PlayHosts(executor, settings)
        self._task_ids = TaskIds(channel)
        self._unmatched = Unmatched(executor.inventory, settings["limit"])
        self._playbooks_to_come = executor.playbooks
        self._upcoming_plays: list[Play] = []
        self._play: Play | None = None
        self._held: tuple[list[str], list[str]] | None = None
        self._in_no_log_task = False
        self._loops: dict[str, Loop] = {}
        self._hosts_that_failed: set[str] = set()
        self.owed = OwedHandlers(channel, executor, settings["debts"], self._send_notified)
        if settings["leaveOut"]:
            executor.inventory.leave_out(frozenset(settings["leaveOut"]))
        secrets.name_hosts(executor.inventory.in_inventory("all"))

    def playbook_started(self, plays: list[Play]) -> None:
        del self._playbooks_to_come[:1]
        self._play = None
        self._warnings.settle(no_log=False)
        self._upcoming_plays = list(plays)
        self._unmatched.add_plays(plays)
        self._send({"event": "upcoming", "plays": [self._hosts.upcoming(play, render=False) for play in plays]})

    def batch_started(self, play: Play) -> None:
        """Ansible announces a play once for each `serial` batch."""
        self._send_held()
        self.owed.batch_ended()
        previous, self._play = self._play, play
        if previous is None or play.uuid != previous.uuid:
            self._play_started(play)
        self.owed.batch_started(play)
        self._send({"event": "batch", "time": time.time(), "hosts": self._executor.inventory.in_batch(play.hosts)})

    def _play_started(self, play: Play) -> None:
        self._narrower.next_play()
        self.owed.play_started()
        written, inventory = self._upcoming_plays.pop(0).written_hosts, self._executor.inventory
        self._task_ids.start_play(play)
        own = inventory.in_run(play.hosts)
        self._secrets.name_hosts(own)
        outside_limit = [] if own else inventory.in_inventory(play.hosts)
        passed_on = self._hosts.passed_on(play.hosts, own, is_template="{" in written)
        if not own and not outside_limit:
            self._unmatched.note_empty_play(play, written)
        self._send_play(play.name, play.written_name or written, own, outside_limit, passed_on)

    def _send_held(self) -> None:
        held = self._executor.held()
        if held != self._held:
            self._held = held
            failed, unreachable = map(self._executor.inventory.not_idle, held)
            self._send({"event": "held", "failed": failed, "unreachable": unreachable})

    def batch_abandoned(self) -> None:
        self._send({"event": "abandoned"})

    def task_started(self, task: Task) -> None:
        super().task_started(task)
        self._warnings.settle(self._in_no_log_task)
        self._in_no_log_task = task.may_be_no_log
        meta = task.meta
        self._task_ids.begin(task)
        self._unmatched.note_task(task)
        if self._hosts_that_failed and (meta or task.runs_on_one_host):
            self._send_rescuing(task, None)
        if meta:
            self._send({"event": "meta", "task": self._task_ids.of(task), "action": meta})

    def host_started(self, host: str, task: Task) -> None:
        if host in self._hosts_that_failed:
            self._send_rescuing(task, host)
        if self._check_errors:
            self._check_errors.before(task, host)
        if self._play:
            variables_of = partial(self._executor.variables_of, self._play, task)
            self._task_ids.start(task, host, variables_of)
            if self._previews:
                self._previews.note_start(task, host, variables_of)
        self._send({"event": "start", "task": self._task_ids.of(task, host), "host": host})
        self.owed.task_started(task, host)

    def _send_rescuing(self, task: Task, host: str | None) -> None:
        if blocks := task.blocks().rescuing:
            self._send({"event": "rescuing", "host": host, "blocks": blocks})

    def handler_notified(self, handler: Task, host: str) -> None:
        self._send_notified(handler, host)
        self.owed.notified_by_ansible(handler, host)

    def _send_notified(self, handler: Task, host: str) -> None:
        # A meta handler has no result, so nothing would show that it ran.
        if not handler.meta:
            self._send({"event": "notified", "task": self._task_ids.of(handler), "host": host})

    def file_included(self, hosts: Iterable[str]) -> None:
        """An include is counted when its file loads, after its result."""
        for host in hosts:
            self._send({"event": "counts", "host": host, "counts": self._counts.read(host)[1]})

    def progressed(self, result: TaskResult) -> None:
        self._settle_warnings(result)
        super().progressed(result)

    def item_finished(self, result: TaskResult) -> None:
        self._loops.setdefault(result.host, Loop()).add(result)
        if result.status == "failed":
            self._diff_of_failure(result)
        self.owed.item_finished(result)
        self._send_stand_in(result)
        self._preview(result)
        self.progressed(result)

    def _preview(self, result: TaskResult) -> None:
        if not self._previews:
            return
        is_tolerated = bool(self._check_errors and self._check_errors.goes_on_after(result))
        if preview := self._previews.of(result, self._task_ids.of(result.task, result.host), is_tolerated):
            self._send(preview)
        if self._check_errors:
            self._check_errors.note(result, preview)

    def file_changed(self, result: TaskResult) -> None:
        for diff in diffs_of(result, self._task_ids.of(result.task, result.host)):
            self._send(diff)

    def _send_stand_in(self, result: TaskResult) -> None:
        if stand_in := stand_in_for_diff(result, self._task_ids.of(result.task, result.host)):
            self._send(stand_in)

    def _diff_of_failure(self, result: TaskResult) -> None:
        """Ansible shows no diff for a task that changed a file and then failed."""
        if result.task.diff:
            self.file_changed(result)

    def host_finished(self, result: TaskResult) -> None:
        task, host, status = result.task, result.host, result.status
        task_id, loop = self._task_ids.of(task, host), self._loops.pop(host, None)
        before, after = self._counts.read(host)
        event: ResultEvent = {"event": "result", "time": time.time(), "counts": after, "task": task_id, "host": host}
        changed, outcome = after.changed > before.changed, outcome_of(before, after)
        if status == "skipped":
            event["skipped"] = True
        elif status != "ok":
            self._held = None  # Sent again even if unchanged, since this failure may be cleared by then.
            self._hosts_that_failed.add(host)
            if self._check_errors and self._check_errors.is_mistake(result, loop.failures if loop else []):
                outcome = "fatal"
            if self._check_errors and self._check_errors.would_help(result, loop.failures if loop else []):
                event["couldGoOn"] = True
            event["failure"] = self._failure_report(result, outcome, loop or Loop())
            if loop.changers if loop else changed_before_failing(result):
                changed = event["changed"] = True
            self._diff_of_failure(result)
        if loop and loop.skipped and status != "skipped":
            event["skippedItems"] = loop.skipped
        try:
            if not loop:
                self._send_stand_in(result)
                self._preview(result)
        finally:
            self._send(event)
        self._settle(result)
        if changed and task.diff and result.is_censored:
            self._send(
                {
                    "event": "diff",
                    "task": task_id,
                    "host": host,
                    "path": "",
                    "text": "",
                    "omitted": "no_log",
                    "attributes": "",
                    "isStandIn": False,
                }
            )
        changers = list(loop.changers.values()) if loop else [task]
        self.owed.task_finished(result, outcome if "failure" in event else None, changers if changed else [])

    def _failure_report(self, result: TaskResult, outcome: Outcome, loop: Loop) -> FailureReport:
        """The failure is reported even if its details cannot be read."""
        report: FailureReport = {
            "kind": "unreachable" if result.status == "unreachable" else "failed",
            "outcome": outcome,
            "guarding": [],
            "rescuing": [],
            "items": loop.failed,
            "noLog": False,
            "message": "",
            "stderr": "",
            "rc": None,
        }
        try:
            add_details(report, result, loop.failures)
        except Exception as error:
            self.fault(error)
        return report

    def _settle_warnings(self, result: TaskResult) -> None:
        """Since 2.19, Ansible's no_log does not cover warnings."""
        if self._warnings.waiting:
            self._warnings.settle(self._in_no_log_task or result.is_censored)

    def _settle(self, result: TaskResult) -> None:
        """Nor does it cover set_stats values."""
        self._settle_warnings(result)
        if self._custom_stats.just_set:
            self._custom_stats.settle(result.is_censored, result.task.run_once)

    def playbook_ended(self, stats: Stats) -> None:
        self._warnings.settle(self._in_no_log_task)
        self._in_no_log_task = False
        self._send_held()
        self.owed.batch_ended()
        plays = [self._hosts.upcoming(play, render=True) for play in self._upcoming_plays]
        if any(self._executor.held()):
            plays += [play for path in self._playbooks_to_come for play in self._hosts.upcoming_in(path)]
        self._send({"event": "upcoming", "plays": plays})
        self._send_stats(stats, self._custom_stats.report(stats))
        if not self._playbooks_to_come:
            start = self._executor.unreached_start()
            self._send({"event": "unmatched", "words": self._unmatched.found(), "start": start})
