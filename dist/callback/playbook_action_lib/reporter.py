"""Turns Ansible's callbacks into events. It reports, and leaves every judgement to the action."""

from __future__ import annotations

import time
from typing import Any

from ansible.release import __version__

from ansible import context

from . import results, tasks
from .channel import Channel
from .counts import CHANGED, Counts, outcome_of, row_of
from .custom_stats import CustomStats
from .executor import Executor, apply_poll_interval, find_executor
from .loops import Loop
from .masking import masked
from .orders import Orders
from .printed_warnings import PrintedWarnings
from .prompts import Prompts
from .secrecy import Secrecy
from .stalls import guard_against_stalls
from .unmatched import Unmatched


class Reporter:
    def __init__(self, channel_path: str) -> None:
        self._orders = Orders(channel_path)
        self._channel = Channel(channel_path)
        self._send = self._channel.send
        self._is_check = bool(context.CLIARGS.get("check"))
        self._send("hello", version=__version__, check=self._is_check, diff=bool(context.CLIARGS.get("diff")))
        apply_poll_interval()
        guard_against_stalls(self._channel)
        self._orders.carry_out()
        self._secrecy = Secrecy(self._orders.vault_feed)
        self._prompts = Prompts(self._channel)
        self._warnings = PrintedWarnings(self._channel)
        self._custom_stats = CustomStats()
        self._executor: Executor | None = None
        self._counts = Counts(None)
        self._playbooks_started = 0
        # Each with its pattern as written, which Ansible renders in place.
        self._upcoming_plays: list[tuple[Any, str]] = []
        self._play: Any = None
        self._held: dict[str, list[str]] = {}
        self._task_ids = tasks.TaskIds(self._channel)
        self._unmatched = Unmatched(self._orders.limit)
        self._in_no_log_task = False
        self._loops: dict[str, Loop] = {}
        self._hosts_that_failed: set[str] = set()

    def fault(self, during: str, error: Exception) -> None:
        # The error's text could quote a no_log value.
        self._send("fault", message=f"{type(error).__name__} in {during}")

    def playbook_started(self, playbook: Any) -> None:
        self._playbooks_started += 1
        self._play = None
        if self._playbooks_started == 1:
            self._attach()
        self._warnings.settle(no_log=False)
        plays = playbook.get_plays()
        self._upcoming_plays = [(play, str(play.hosts)) for play in plays]
        self._unmatched.add_plays(plays)
        if self._executor:
            self._send("upcoming", plays=[self._executor.upcoming(play, render=False) for play in plays])

    def _attach(self) -> None:
        try:
            self._executor = find_executor(self._orders)
        finally:
            if self._secrecy.has_missed(self._executor):
                self._send("unguarded")
            if not self._executor:
                self._send("degraded")
                if self._orders.leave_out:
                    raise SystemExit(1)  # It would run on hosts that it was told to leave alone.
        if self._executor:
            if self._orders.leave_out:
                self._executor.hosts.leave_out_the_settled()
            self._secrecy.name_hosts(self._executor.hosts.in_inventory("all"))
            self._counts = Counts(self._executor.stats)
            self._custom_stats.watch(self._executor.stats)
            if self._orders.stand_ins:
                self._executor.repoint_inventory(self._orders.stand_ins)

    def variable_prompted(self, name: str, private: Any, default: Any) -> None:
        self._prompts.expect_variable(str(name), bool(private), default is not None)

    def batch_started(self, play: Any) -> None:
        """Ansible announces a play once for each `serial` batch."""
        self._send_held()
        previous, self._play = self._play, play
        if previous is None or play._uuid != previous._uuid:
            self._play_started(play)
        if self._executor:
            self._send("batch", time=time.time(), hosts=self._executor.hosts.in_batch(play.hosts))

    def _play_started(self, play: Any) -> None:
        _, written = self._upcoming_plays.pop(0)
        self._task_ids.start_play(play)
        written_name = str(getattr(play, "_ds", {}).get("name") or written)
        targets: dict[str, list[str]] = {"hosts": [], "outsideLimit": [], "passedOn": []}
        if self._executor:
            hosts = self._executor.hosts
            own = targets["hosts"] = hosts.in_run(play.hosts)
            self._secrecy.name_hosts(own)
            targets["outsideLimit"] = [] if own else hosts.in_inventory(play.hosts)
            targets["passedOn"] = hosts.passed_on(play.hosts, own, is_template="{" in written)
            if not own and not targets["outsideLimit"]:
                self._unmatched.note_empty_play(play, written, hosts)
        self._send("play", time=time.time(), name=masked(str(play.get_name())), written=written_name, **targets)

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
        self._in_no_log_task = tasks.may_be_no_log(task)
        task_id = self._task_ids.of(task)
        self._send("begin", time=time.time(), task=task_id)
        self._unmatched.note_task(task)
        meta = tasks.meta_of(task)
        if self._hosts_that_failed and (meta or tasks.runs_once(task)) and (rescuing := tasks.blocks_around(task)[1]):
            self._send("rescuing", host=None, blocks=rescuing)
        if meta:
            self._send("meta", task=task_id, action=meta)

    def host_started(self, host: Any, task: Any) -> None:
        name = str(host.get_name())
        if name in self._hosts_that_failed and (rescuing := tasks.blocks_around(task)[1]):
            self._send("rescuing", host=name, blocks=rescuing)
        self._send("start", task=self._task_ids.of(task), host=name)

    def handler_notified(self, handler: Any, host: Any) -> None:
        # A meta handler has no result, so nothing would show that it ran.
        if not tasks.meta_of(handler):
            self._send("notified", task=self._task_ids.of(handler), host=str(host))

    def file_included(self, included_file: Any) -> None:
        """An include is counted when its file loads, after its result."""
        for host in included_file._hosts if self._counts.is_live else ():
            self._send("counts", host=str(host.name), counts=self._counts.read(str(host.name)))

    def progressed(self, result: Any) -> None:
        self._settle_warnings(result)
        self._send("alive")

    def item_finished(self, result: Any, status: str) -> None:
        self._loops.setdefault(results.host_of(result), Loop()).add(result, status)
        if status == "failed":
            self._diff_of_failure(result)
        self._preview(result, status)
        self.progressed(result)

    def _preview(self, result: Any, status: str) -> None:
        if not self._is_check:
            return
        from .previews import preview_of

        if preview := preview_of(result, status):
            task = self._task_ids.of(results.task_of(result))
            self._send("preview", task=task, host=results.host_of(result), **preview)

    def file_changed(self, result: Any) -> None:
        from .diffs import diffs_of

        task, host = self._task_ids.of(results.task_of(result)), results.host_of(result)
        for diff in diffs_of(results.values_of(result), results.task_of(result).args):
            self._send("diff", task=task, host=host, **diff)

    def _diff_of_failure(self, result: Any) -> None:
        """Ansible shows no diff for a task that changed a file and then failed."""
        if results.task_of(result).diff:
            self.file_changed(result)

    def host_finished(self, result: Any, status: str, ignore_errors: bool = False) -> None:
        task, host = results.task_of(result), results.host_of(result)
        place = {"task": self._task_ids.of(task), "host": host}
        loop = self._loops.pop(host, None)
        before = self._counts.last(host)
        after = self._count(result, status, ignore_errors)
        event: dict[str, Any] = {"time": time.time(), "counts": after, **place}
        changed = after[CHANGED] > before[CHANGED]
        outcome = outcome_of(before, after)
        if status == "skipped":
            event["skipped"] = True
        elif status != "ok":
            self._held = {}  # Sent again even if unchanged, since this failure may be cleared by then.
            self._hosts_that_failed.add(host)
            event["failure"] = {"kind": status, "outcome": outcome, **self._describe_failure(result, loop or Loop())}
            if loop.changers if loop else results.changed_before_failing(result):
                changed = event["changed"] = True
            self._diff_of_failure(result)
        if loop and loop.skipped and status != "skipped":
            event["skippedItems"] = loop.skipped
        try:
            if not loop:
                self._preview(result, status)
        finally:
            self._send("result", **event)
        self._settle(result)
        if changed and task.diff and results.is_censored(results.values_of(result)):
            self._send("diff", path="", text="", omitted="no_log", attributes="", **place)
        # A fatal failure notifies nobody, but what it changed is still owed its handlers.
        if changed and (status == "ok" or outcome == "fatal"):
            for changer in loop.changers.values() if loop else [task]:
                for handler in tasks.handlers_notified_by(changer, self._play) if changer.notify else ():
                    self.handler_notified(handler, host)

    def _count(self, result: Any, status: str, ignore_errors: bool) -> list[int]:
        host = results.host_of(result)
        if self._counts.is_live:
            return self._counts.read(host)
        task, changed = results.task_of(result), bool(results.values_of(result).get("changed"))
        ignored = bool(task.ignore_unreachable if status == "unreachable" else ignore_errors)
        return self._counts.estimate(host, status, changed, ignored, bool(tasks.blocks_around(task)[0]))

    def _describe_failure(self, result: Any, loop: Loop) -> dict[str, Any]:
        """The failure is reported even if its details cannot be read."""
        try:
            from .failures import describe_failure

            task = results.task_of(result)
            guarding, rescuing = tasks.blocks_around(task)
            details = describe_failure(task, results.values_of(result), loop.failures)
            details["address"] = results.address_of(result)
        except Exception as error:
            self.fault("describe_failure", error)
            guarding, rescuing, details = [], [], {"noLog": False, "message": "", "stderr": "", "rc": None}
        return {"guarding": guarding, "rescuing": rescuing, "items": loop.failed, **details}

    def _settle_warnings(self, result: Any) -> None:
        """Since 2.19, Ansible's no_log does not cover warnings."""
        if self._warnings.waiting:
            self._warnings.settle(self._in_no_log_task or results.is_censored(results.values_of(result)))

    def _settle(self, result: Any) -> None:
        """Nor does it cover set_stats values."""
        self._settle_warnings(result)
        if self._custom_stats.just_set:
            no_log = results.is_censored(results.values_of(result))
            self._custom_stats.settle(no_log, run_once=bool(results.task_of(result).run_once))

    def playbook_ended(self, stats: Any) -> None:
        self._warnings.settle(self._in_no_log_task)
        self._in_no_log_task = False
        if self._executor:
            self._send_held()
            plays = [self._executor.upcoming(play, render=True) for play, _ in self._upcoming_plays]
            if any(self._held.values()):
                plays += self._executor.upcoming_playbooks(self._playbooks_started)
            self._send("upcoming", plays=plays)
        hosts = [[str(host), row_of(stats, host)] for host in stats.processed]
        self._send("stats", hosts=hosts, custom=self._custom_stats.report(stats))
        if self._executor and self._executor.is_last(self._playbooks_started):
            words = self._unmatched.found(self._executor.hosts)
            self._send("unmatched", words=words, start=self._executor.unreached_start())
