"""The callback plugin that Ansible loads. It puts a type around each argument, and passes the call on.

Ansible imports every file in a plugin folder, so the rest of the code is in a subfolder.
"""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable

from ansible.plugins.callback import CallbackBase

# The action's folder is not ours to write bytecode to, and under sudo nobody could remove it.
_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
try:
    from playbook_action_lib.events.recap_reporter import RecapReporter
    from playbook_action_lib.internals.inventory import host_name, included_hosts
    from playbook_action_lib.internals.plays import Play, plays_of
    from playbook_action_lib.internals.results import TaskResult
    from playbook_action_lib.internals.stats import Stats
    from playbook_action_lib.internals.tasks import Task
    from playbook_action_lib.start import start
finally:
    del sys.path[0]
    sys.dont_write_bytecode = _no_bytecode

DOCUMENTATION = """
name: playbook_action
type: notification
short_description: Sends a run's events to ansible-playbook-action
description: Writes one JSON line per event to the pipe that the action names.
"""


class CallbackModule(CallbackBase):  # type: ignore[misc]
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "playbook_action"
    CALLBACK_NEEDS_ENABLED = False
    ANSIBLE_SUPPORTS_MASKING = True

    def __init__(self, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        self._reporter: RecapReporter | None = None
        # A nested ansible-playbook loads this plugin too. Without the variable it stays silent.
        self._channel_path = os.environ.pop("PLAYBOOK_ACTION_EVENTS", "")
        self.disabled = not self._channel_path

    def _report(self, call: Callable[[RecapReporter], None]) -> None:
        """A fault in reporting must never break the deployment."""
        if self._reporter:
            try:
                call(self._reporter)
            except Exception as error:
                with contextlib.suppress(Exception):
                    self._reporter.fault(error)

    def v2_playbook_on_start(self, playbook: object) -> None:
        if self._reporter is None:
            try:
                self._reporter = start(self._channel_path)
            except Exception as error:
                # Ansible would only warn, and deploy unseen, even in a run that was to read the source.
                raise SystemExit(f"ansible-playbook-action's plugin could not start: {error!r}") from None
        self._report(lambda to: to.playbook_started(plays_of(playbook)))

    def v2_playbook_on_vars_prompt(
        self,
        varname: str,
        private: bool = True,
        prompt: object = None,
        encrypt: object = None,
        confirm: bool = False,
        salt_size: object = None,
        salt: object = None,
        default: object = None,
        unsafe: object = None,
    ) -> None:
        self._report(lambda to: to.variable_prompted(str(varname), bool(private), default is not None))

    def v2_playbook_on_play_start(self, play: object) -> None:
        self._report(lambda to: to.batch_started(Play(play)))

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._report(lambda to: to.batch_abandoned())

    def v2_playbook_on_task_start(self, task: object, is_conditional: bool) -> None:
        self._report(lambda to: to.task_started(Task(task)))

    def v2_playbook_on_handler_task_start(self, task: object) -> None:
        self._report(lambda to: to.task_started(Task(task)))

    def v2_playbook_on_notify(self, handler: object, host: object) -> None:
        self._report(lambda to: to.handler_notified(Task(handler), host_name(host)))

    def v2_playbook_on_include(self, included_file: object) -> None:
        self._report(lambda to: to.file_included(included_hosts(included_file)))

    def v2_runner_on_start(self, host: object, task: object) -> None:
        self._report(lambda to: to.host_started(host_name(host), Task(task)))

    def v2_runner_on_ok(self, result: object) -> None:
        self._report(lambda to: to.host_finished(TaskResult(result, "ok")))

    def v2_runner_on_skipped(self, result: object) -> None:
        self._report(lambda to: to.host_finished(TaskResult(result, "skipped")))

    def v2_runner_on_failed(self, result: object, ignore_errors: bool = False) -> None:
        self._report(lambda to: to.host_finished(TaskResult(result, "failed")))

    def v2_runner_on_unreachable(self, result: object) -> None:
        self._report(lambda to: to.host_finished(TaskResult(result, "unreachable")))

    def v2_runner_item_on_failed(self, result: object) -> None:
        self._report(lambda to: to.item_finished(TaskResult(result, "failed")))

    def v2_runner_item_on_ok(self, result: object) -> None:
        self._report(lambda to: to.item_finished(TaskResult(result, "ok")))

    def v2_runner_item_on_skipped(self, result: object) -> None:
        self._report(lambda to: to.item_finished(TaskResult(result, "skipped")))

    def v2_runner_retry(self, result: object) -> None:
        self._report(lambda to: to.progressed(TaskResult(result, "ok")))

    def v2_runner_on_async_poll(self, result: object) -> None:
        self._report(lambda to: to.progressed(TaskResult(result, "ok")))

    def v2_on_file_diff(self, result: object) -> None:
        self._report(lambda to: to.file_changed(TaskResult(result, "ok")))

    def v2_playbook_on_stats(self, stats: object) -> None:
        self._report(lambda to: to.playbook_ended(Stats(stats)))
