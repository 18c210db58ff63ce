"""The callback plugin that Ansible loads. It passes each call on to the reporter.

Ansible imports every file in a plugin folder, so the rest of the code is in a subfolder.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
from typing import Any

from ansible.plugins.callback import CallbackBase

DOCUMENTATION = """
name: playbook_action
type: notification
short_description: Sends a run's events to ansible-playbook-action
description: Writes one JSON line per event to the pipe that the action names.
"""


def _load_reporter(channel_path: str) -> Any:
    """Import the subfolder without leaving bytecode in the action or a new entry in sys.path."""
    folder = os.path.dirname(os.path.realpath(__file__))
    no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, folder)
    try:
        return importlib.import_module("playbook_action_lib.reporter").Reporter(channel_path)
    finally:
        sys.path.remove(folder)
        sys.dont_write_bytecode = no_bytecode


class CallbackModule(CallbackBase):  # type: ignore[misc]
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "playbook_action"
    CALLBACK_NEEDS_ENABLED = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._reporter: Any = None
        # A nested ansible-playbook loads this plugin too. Without the variable it stays silent.
        channel_path = os.environ.pop("PLAYBOOK_ACTION_EVENTS", None)
        if channel_path:
            try:
                self._reporter = _load_reporter(channel_path)
            except Exception as error:
                self._display.warning(f"ansible-playbook-action's plugin could not start: {error!r}")
        self.disabled = self._reporter is None

    def _report(self, name: str, *args: Any) -> None:
        """A fault in reporting must never break the deployment."""
        try:
            getattr(self._reporter, name)(*args)
        except Exception as error:
            with contextlib.suppress(Exception):
                self._reporter.fault(name, error)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        self._report("playbook_started", playbook)

    def v2_playbook_on_vars_prompt(
        self,
        varname: str,
        private: bool = True,
        prompt: Any = None,
        encrypt: Any = None,
        confirm: bool = False,
        salt_size: Any = None,
        salt: Any = None,
        default: Any = None,
        unsafe: Any = None,
    ) -> None:
        self._report("variable_prompted", varname, private, default)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._report("batch_started", play)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._report("batch_abandoned")

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        self._report("task_started", task)

    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        self._report("task_started", task)

    def v2_playbook_on_notify(self, handler: Any, host: Any) -> None:
        self._report("handler_notified", handler, host)

    def v2_playbook_on_include(self, included_file: Any) -> None:
        self._report("file_included", included_file)

    def v2_runner_on_start(self, host: Any, task: Any) -> None:
        self._report("host_started", host, task)

    def v2_runner_on_ok(self, result: Any) -> None:
        self._report("host_finished", result, "ok")

    def v2_runner_on_skipped(self, result: Any) -> None:
        self._report("host_finished", result, "skipped")

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._report("host_finished", result, "failed", ignore_errors)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._report("host_finished", result, "unreachable")

    def v2_runner_item_on_failed(self, result: Any) -> None:
        self._report("item_finished", result, "failed")

    def v2_runner_item_on_ok(self, result: Any) -> None:
        self._report("item_finished", result, "ok")

    def v2_runner_item_on_skipped(self, result: Any) -> None:
        self._report("item_finished", result, "skipped")

    def v2_runner_retry(self, result: Any) -> None:
        self._report("progressed", result)

    def v2_runner_on_async_poll(self, result: Any) -> None:
        self._report("progressed", result)

    def v2_on_file_diff(self, result: Any) -> None:
        self._report("file_changed", result)

    def v2_playbook_on_stats(self, stats: Any) -> None:
        self._report("playbook_ended", stats)
